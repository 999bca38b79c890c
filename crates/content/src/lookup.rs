//! Finds the file that a path in a game or mod means.

use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::{Diagnostic, FileId, Package, Sources};

/// What a path is meant to name.
pub(crate) struct FileKind {
    pub noun: &'static str,
    pub extensions: &'static [&'static str],
    /// What to save it as.
    pub formats: &'static str,
}

/// Text with each accent joined to its letter, as it is typed. macOS parts them in the names of files.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Whether a file or folder with this name is hidden, or was left by an editor or a file manager.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
        || name.ends_with('~')
        || ["__MACOSX", "desktop.ini"].iter().any(|litter| name.eq_ignore_ascii_case(litter))
}

/// The file at `path` in the package of the file where that path was written.
///
/// A path that opens a file on its author's system finds it on every system. It starts from the top of the
/// package, or failing that from the folder of the file that names it, or from one between the two.
pub(crate) fn find<'a>(sources: &'a Sources, written_in: FileId, path: &str) -> Option<&'a Arc<[u8]>> {
    let package = sources.package(sources.package_of(written_in));
    package.files.get(path).or_else(|| {
        let inside = Path::new(sources.path(written_in)).strip_prefix(&package.name).unwrap_or(Path::new(""));
        let folders = Vec::from_iter(inside.ancestors().map(Path::to_string_lossy));
        let wanted = folders.iter().rev().map(|folder| folded(&format!("{folder}/{path}")));
        let wanted = Vec::from_iter(wanted.filter(|_| !leads_out(path)));
        let ranked = package.files.iter().filter_map(|(name, bytes)| {
            let name = folded(name);
            Some((wanted.iter().position(|wanted| *wanted == name)?, bytes))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(_, bytes)| bytes)
    })
}

/// Why nothing was found at `path`. There may well be such a file, which was not read.
pub(crate) fn explain(package: &Package, path: &str, kind: &FileKind) -> Diagnostic {
    let FileKind { noun, extensions, formats } = kind;
    let is_of_kind = |path: &&str| {
        path.rsplit_once('.').is_some_and(|(_, it)| extensions.contains(&it.to_lowercase().as_str()))
    };
    let missing = Diagnostic::error(format!("there is no file `{path}` in {}", package.name));
    let others = package.files.keys().map(String::as_str).filter(is_of_kind);
    let stem = |path: &str| Path::new(&folded(path)).file_stem().map(ToOwned::to_owned);
    let namesake = others.clone().find(|other| stem(other) == stem(path));
    if leads_out(path) {
        missing.help("a mod cannot reach outside itself, so copy the file in, and give its path from there")
    } else if package.files.keys().all(|only| Path::new(&package.name).ends_with(only)) {
        Diagnostic::error(format!("a mod that is a single file cannot bring a {noun}"))
            .help(format!("put it in a folder with `{path}`, and use the folder as the mod"))
    } else if let Some(hidden) = parts(path).find(|part| is_litter(part)) {
        Diagnostic::error(format!("`{path}` is not read"))
            .help(format!("rename `{hidden}`, which looks like something hidden or left by an editor"))
    } else if !is_of_kind(&path) {
        let help = namesake.map_or(format!("save it as {formats}"), |it| format!("did you mean `{it}`?"));
        Diagnostic::error(format!("`{path}` is not a kind of {noun} that can be read")).help(help)
    } else if let Some(namesake) = namesake {
        missing.help(format!("did you mean `{namesake}`?"))
    } else {
        missing.help(format!("name the {noun} by its path inside the mod's own folder")).suggest(path, others)
    }
}

fn parts(path: &str) -> impl Iterator<Item = &str> {
    path.split(['/', '\\']).filter(|part| !["", "."].contains(part))
}

fn leads_out(path: &str) -> bool {
    path.starts_with(['/', '\\']) || parts(path).any(|part| part == ".." || part.ends_with(':'))
}

/// A path without the differences that Windows or macOS overlooks.
fn folded(path: &str) -> String {
    let path = Vec::from_iter(parts(path)).join("/").to_lowercase();
    if path.is_ascii() { path } else { composed(&path) }
}
