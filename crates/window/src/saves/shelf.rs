//! The saves folder, and what is in it.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use image::RgbaImage;
use jiff::Timestamp;
use skoolyard_content::{Game, store};
use skoolyard_loader::Assets;

use super::slots::{SaveFile, Slot, picture_of};
use crate::loading::Stage;

/// A file in the saves folder.
#[derive(Clone, Debug)]
pub struct Listed {
    pub path: PathBuf,
    pub slot: Option<Slot>,
    pub file: Result<SaveFile, String>,
}

impl Listed {
    pub fn saved(&self) -> Option<Timestamp> {
        Some(self.file.as_ref().ok()?.details.as_ref()?.saved)
    }

    pub fn picture(&self) -> Option<RgbaImage> {
        Some(image::load_from_memory(&store().read(&picture_of(&self.path)).ok()?).ok()?.into_rgba8())
    }
}

/// The saves folder, unless the player has no home.
#[derive(Resource)]
pub struct Shelf(Option<PathBuf>);

impl Shelf {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self(data_folder.map(|folder| folder.join("saves")))
    }

    /// A mod chooses the name, so only its letters and digits go in the path.
    pub fn folder_of(&self, game: &Game) -> Option<PathBuf> {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
        let name: String =
            game.id.unwrap_or(game.title).as_str().to_lowercase().chars().take(50).map(safe).collect();
        Some(self.0.as_ref()?.join(format!("{name}_saves")))
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let entries = |folder: PathBuf| store().list(&folder);
        let files = self.0.clone().into_iter().flat_map(entries).flat_map(entries);
        files.filter(|path| path.extension().is_some_and(|it| it == "json"))
    }

    pub fn is_empty(&self) -> bool {
        self.paths().next().is_none()
    }

    /// Every save, the latest first.
    pub fn list(&self) -> Vec<Listed> {
        let listed = |path: PathBuf| Listed { slot: Slot::of(&path), file: SaveFile::read(&path), path };
        let mut saves = Vec::from_iter(self.paths().map(listed));
        saves.sort_by_key(|listed| (Reverse(listed.saved()), listed.path.clone()));
        saves
    }

    /// Those of one game, wherever an old title has put them, and whatever in its folder cannot be read.
    pub fn list_of(&self, stage: &Stage, assets: &Assets) -> Vec<Listed> {
        let (mut saves, folder) = (self.list(), self.folder_of(&stage.game));
        saves.retain(|listed| match &listed.file {
            Ok(file) => file.belongs_to(stage, assets),
            Err(_) => listed.path.parent() == folder.as_deref(),
        });
        saves
    }
}
