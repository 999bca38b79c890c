//! What there is in a mods folder, and which of it is a whole game.

use std::path::{Path, PathBuf};

use skoolyard_content::{Diagnostic, Package, store};

use super::Names;
use crate::Manifest;
use crate::adventures::holds_adventure;
use crate::load::id_of;
use crate::manifest::is_same_name;
use crate::package::{self, has_extension, is_litter, is_pack, is_text};
use crate::stack::Stack;

pub(crate) struct Found {
    pub id: String,
    pub path: PathBuf,
    pub package: Result<Package, Diagnostic>,
    pub manifest: Manifest,
    pub is_game: bool,
}

impl Found {
    /// Problems are passed over here. They come up again when the package is laid over a game.
    pub fn new(path: PathBuf, package: Result<Package, Diagnostic>) -> Self {
        let mut alone = Stack::default();
        let (opened, manifest) = alone.open(package.clone()).unzip();
        let mut manifest = manifest.unwrap_or_default();
        if let Some(opened) = opened.filter(|_| manifest.base.is_none() && manifest.games.is_empty()) {
            alone.lay(opened);
        }
        let is_whole = alone.is_whole_game();
        if is_whole {
            manifest.name = manifest.name.or(alone.layer.title.map(|title| title.value.to_string()));
        }
        Self { id: id_of(&path), path, package, is_game: is_whole || manifest.base.is_some(), manifest }
    }

    pub fn names(&self) -> Names {
        Names::new(&self.id, self.package.as_ref().map_or("", |package| &package.name), &self.manifest)
    }

    pub fn name(&self) -> String {
        self.manifest.name.as_ref().unwrap_or(&self.id).clone()
    }

    /// Whether it calls itself this, whatever its folder is called.
    pub fn is_titled(&self, name: &str) -> bool {
        self.manifest.name.iter().chain(&self.manifest.id).any(|own| is_same_name(own, name))
    }
}

/// The games and mods in a folder, in alphabetical order.
pub(crate) fn list(folder: &Path) -> Vec<Found> {
    let found = paths_in(folder).into_iter().flat_map(|path| {
        let games = games_inside(&path);
        if !games.is_empty() {
            return games;
        }
        let package = package::read(&path);
        if package.as_ref().is_ok_and(holds_adventure) { Vec::new() } else { vec![Found::new(path, package)] }
    });
    found.collect()
}

/// The games in Pyskool's own folder, which keeps each in a folder under `ini/`, or in a copy of that `ini/`.
pub(crate) fn games_inside(folder: &Path) -> Vec<Found> {
    let holds = |folder: &Path, extension| {
        paths_in(folder).iter().any(|path| has_extension(&path.to_string_lossy(), extension))
    };
    let shelves = [Some(folder.join("ini")).filter(|it| !it.is_symlink()), Some(folder.to_owned())];
    let is_shelf = |shelf: &&PathBuf| !holds(folder, "ron") && !holds(shelf, "ini");
    let folders = shelves.iter().flatten().filter(is_shelf).flat_map(|shelf| paths_in(shelf));
    let found = folders.filter(|path| !path.is_symlink() && holds(path, "ini")).map(|path| {
        let package = package::read(&path);
        Found::new(path, package)
    });
    found.filter(|found| found.is_game).collect()
}

/// Whatever in a folder may be a game, a mod or an adventure, in alphabetical order.
pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = store().list(folder);
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !is_litter(&name) && (path.is_dir() || is_text(&name) || is_pack(path))
    });
    paths.sort_by_cached_key(|path| (path.as_os_str().to_ascii_lowercase(), path.clone()));
    paths
}
