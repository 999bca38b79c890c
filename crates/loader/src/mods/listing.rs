//! What there is in a mods folder, and which of it is a whole game.

use std::path::{Path, PathBuf};
use std::{fs, slice};

use skoolyard_content::{Diagnostic, Merge, Package};

use super::Names;
use crate::adventures::holds_adventure;
use crate::load::id_of;
use crate::package::{self, is_litter, is_pack, is_text};
use crate::stack::Stack;
use crate::{Assets, Manifest, Origin};

/// A game that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEntry {
    pub origin: Origin,
    pub name: String,
    pub description: String,
}

/// The built-in games, and then the whole games in the mods folder.
pub fn games(assets: &Assets, mods_folder: Option<&Path>) -> Vec<GameEntry> {
    let built_in = assets.games().into_iter().map(|name| {
        let package = Origin::from(&name).read(assets);
        Found::new(name.into(), package)
    });
    let dropped_in = mods_folder.into_iter().flat_map(list).filter(|found| found.is_game);
    let entry = |found: Found| GameEntry {
        name: found.name(),
        origin: Origin(found.path),
        description: found.manifest.description,
    };
    built_in.chain(dropped_in).map(entry).collect()
}

/// Whether a package is a game or a mod.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Game,
    /// A mod that names its games, of which these are built in.
    ModOf(Vec<Origin>),
    /// A mod that does not say what it is for.
    ModOfAny,
}

impl Role {
    pub fn of(assets: &Assets, path: &Path) -> Self {
        let Found { manifest, is_game, .. } = Found::new(path.to_owned(), package::read(path));
        if is_game {
            Self::Game
        } else if manifest.games.is_empty() {
            Self::ModOfAny
        } else {
            let fitting = assets.games().into_iter().filter(|game| manifest.fits(slice::from_ref(game)));
            Self::ModOf(fitting.map(Origin::from).collect())
        }
    }
}

pub(super) struct Found {
    pub id: String,
    pub path: PathBuf,
    pub package: Result<Package, Diagnostic>,
    pub manifest: Manifest,
    pub is_game: bool,
}

impl Found {
    /// Problems are passed over here. They come up again when the package is laid over a game.
    fn new(path: PathBuf, package: Result<Package, Diagnostic>) -> Self {
        let mut alone = Stack::default();
        let (opened, manifest) = alone.open(package.clone()).unzip();
        let mut manifest = manifest.unwrap_or_default();
        if let Some(opened) = opened.filter(|_| manifest.base.is_none() && manifest.games.is_empty()) {
            alone.lay(opened);
        }
        let layer = alone.layer;
        let is_whole = layer.hero.rows().values().any(|hero| hero.value.sprites.is_some())
            && !(layer.floors.is_unset() || layer.timetable.is_unset());
        if is_whole {
            manifest.name = manifest.name.or(layer.title.map(|title| title.value.to_string()));
        }
        Self { id: id_of(&path), path, package, is_game: is_whole || manifest.base.is_some(), manifest }
    }

    pub fn names(&self) -> Names {
        Names::new(&self.id, self.package.as_ref().map_or("", |package| &package.name), &self.manifest)
    }

    pub fn name(&self) -> String {
        self.manifest.name.as_ref().unwrap_or(&self.id).clone()
    }
}

/// The games and mods in a folder, in alphabetical order.
pub(super) fn list(folder: &Path) -> Vec<Found> {
    let packages = paths_in(folder).into_iter().map(|path| (package::read(&path), path));
    let packages = packages.filter(|(package, _)| !package.as_ref().is_ok_and(holds_adventure));
    packages.map(|(package, path)| Found::new(path, package)).collect()
}

/// Whatever in a folder may be a game, a mod or an adventure, in alphabetical order.
pub(crate) fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().filter(|entry| {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        !is_litter(&name) && (path.is_dir() || is_text(&name) || is_pack(&path))
    });
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| (path.as_os_str().to_ascii_lowercase(), path.clone()));
    paths
}
