//! The save files on disk: a folder for each game, and in it a JSON file and a picture for each slot.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use image::RgbaImage;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skoolyard_content::Game;
use skoolyard_content::staging::stage_bytes;
use skoolyard_sim::Save;

use crate::guidance::Notes;
use crate::records::Run;
use crate::screenshot::write_png;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Auto,
    /// The autosave of the game before.
    Previous,
    Quick,
    Numbered(u8),
}

impl Slot {
    pub const NUMBERED: [Self; 5] =
        [Self::Numbered(1), Self::Numbered(2), Self::Numbered(3), Self::Numbered(4), Self::Numbered(5)];

    pub fn label(self) -> String {
        match self {
            Self::Auto => "Autosave".into(),
            Self::Previous => "Older autosave".into(),
            Self::Quick => "Quick save".into(),
            Self::Numbered(number) => format!("Slot {number}"),
        }
    }

    fn stem(self) -> String {
        self.label().to_lowercase().replace(' ', "_")
    }

    fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?.split('-').next()?;
        [Self::Auto, Self::Previous, Self::Quick]
            .into_iter()
            .chain(Self::NUMBERED)
            .find(|slot| slot.stem() == stem)
    }

    /// A file that cannot be read may be a newer version's, so the slot moves to a name beside it.
    fn path_in(self, folder: &Path) -> PathBuf {
        let spares = (2..).map(|number| format!("{}-{number}.json", self.stem()));
        let mut paths =
            [format!("{}.json", self.stem())].into_iter().chain(spares).map(|name| folder.join(name));
        paths.find(|path| !path.exists() || SaveFile::read(path).is_ok()).unwrap_or_default()
    }
}

/// What the window keeps in a save, beside the school.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Details {
    /// The game's name, or its path.
    pub origin: PathBuf,
    pub saved: Timestamp,
    pub run: Run,
    #[serde(default)]
    pub notes: Notes,
    #[serde(default)]
    pub has_cheated: bool,
    /// Whether there is next to nothing to lose with it.
    #[serde(default)]
    pub is_barely_begun: bool,
}

#[derive(Clone, Debug)]
pub struct SaveFile {
    pub save: Save,
    /// A save that `sim` made has none.
    pub details: Option<Details>,
}

impl SaveFile {
    fn read(path: &Path) -> Result<Self, String> {
        let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
        let save = Save::from_json(&text).map_err(|error| error.to_string())?;
        Ok(Self { details: Details::deserialize(&save.details).ok(), save })
    }
}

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
        Some(image::open(picture_of(&self.path)).ok()?.into_rgba8())
    }
}

/// The saves folder, unless the player has no home.
#[derive(Resource)]
pub struct Shelf(Option<PathBuf>);

impl Shelf {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self(data_folder.map(|folder| folder.join("saves")))
    }

    /// A mod chooses the title, so only its letters and digits go in the path.
    pub fn folder_of(&self, game: &Game) -> Option<PathBuf> {
        let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
        let name: String = game.title.as_str().to_lowercase().chars().take(50).map(safe).collect();
        Some(self.0.as_ref()?.join(format!("{name}_saves")))
    }

    fn paths(&self, game: Option<&Game>) -> Vec<PathBuf> {
        let entries =
            |folder: &PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        let folders = match game {
            Some(game) => Vec::from_iter(self.folder_of(game)),
            None => self.0.iter().flat_map(entries).collect(),
        };
        folders
            .iter()
            .flat_map(entries)
            .filter(|path| path.extension().is_some_and(|it| it == "json"))
            .collect()
    }

    pub fn is_empty(&self) -> bool {
        self.paths(None).is_empty()
    }

    /// The saves of one game or of all, the latest first.
    pub fn list(&self, game: Option<&Game>) -> Vec<Listed> {
        let listed = |path: PathBuf| Listed { slot: Slot::of(&path), file: SaveFile::read(&path), path };
        let mut saves = Vec::from_iter(self.paths(game).into_iter().map(listed));
        saves.sort_by_key(|listed| (Reverse(listed.saved()), listed.path.clone()));
        saves
    }
}

/// Nothing that was there is touched until the new save is on the disk.
pub fn write(
    folder: &Path,
    slot: Slot,
    mut save: Save,
    details: &Details,
    picture: RgbaImage,
) -> Result<(), String> {
    let path = slot.path_in(folder);
    let mut attempt = || -> io::Result<()> {
        save.details = serde_json::to_value(details)?;
        fs::create_dir_all(folder)?;
        let staged = stage_bytes(&path, save.to_json().as_bytes())?;
        // A new game's first autosave would otherwise be the end of the game before.
        let older = Slot::Previous.path_in(folder);
        let is_worth_keeping =
            |old: Details| old.run != details.run && !(old.is_barely_begun && older.exists());
        if slot == Slot::Auto
            && SaveFile::read(&path).is_ok_and(|old| old.details.is_none_or(is_worth_keeping))
        {
            fs::rename(&path, &older)?;
            _ = fs::rename(picture_of(&path), picture_of(&older));
        }
        staged.commit()
    };
    attempt().map_err(|error| format!("{}: {error}", path.display()))?;
    // A save is whole without its picture, and better with none than with another's.
    _ = write_png(&picture_of(&path), &picture.into()).or_else(|_| fs::remove_file(picture_of(&path)));
    Ok(())
}

fn picture_of(save: &Path) -> PathBuf {
    save.with_extension("png")
}
