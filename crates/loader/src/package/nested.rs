//! Finds a game or mod that unzipping has left in a folder of its own.

use std::path::Path;

use skoolyard_content::{Diagnostic, Package};

use super::{has_extension, is_text};
use crate::adventures::is_in_quests;
use crate::manifest::is_manifest;
use crate::stack::is_ini;

/// The package as seen from its real top. Notes that lie beside that folder stay with it.
pub(super) fn unwrapped(package: Package) -> Package {
    let Some(top) = top_of(&package) else { return package };
    let (inside, beside): (Vec<_>, Vec<_>) =
        package.files.into_iter().partition(|(path, _)| Path::new(path).starts_with(&top));
    let inside = inside.into_iter().map(|(path, bytes)| (path[top.len() + 1..].to_owned(), bytes));
    let name = Path::new(&package.name).join(&top).display().to_string();
    Package { name, files: beside.into_iter().chain(inside).collect() }
}

/// The folder that holds all the content, if some of that would be misread from anywhere else.
fn top_of(package: &Package) -> Option<String> {
    let paths = package.files.keys().map(String::as_str);
    let mut content = Vec::from_iter(paths.filter(|path| is_text(path) || has_extension(path, "rhai")));
    let mut folders = Vec::new();
    while !content.iter().any(|path| is_manifest(path) || is_ini(path) || is_in_quests(path)) {
        let (folder, _) = content.first()?.split_once('/')?;
        let inside = content.iter().map(|path| path.strip_prefix(folder)?.strip_prefix('/'));
        content = inside.collect::<Option<_>>()?;
        folders.push(folder);
    }
    (!folders.is_empty()).then(|| folders.join("/"))
}

/// Explains a manifest that is not at the top of its package, as when one download holds several mods.
pub(crate) fn stray_manifest(path: &str) -> Option<Diagnostic> {
    let (folder, _) = path.rsplit_once(['/', '\\']).filter(|(_, name)| is_manifest(name))?;
    let problem = Diagnostic::error(format!("{folder} is a mod of its own, inside the folder of another"));
    Some(problem.help("move that folder out, and use it as a mod by itself"))
}
