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

const OLDER_AUTOSAVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Auto,
    /// One of the last few games that were left for another, or for an earlier save.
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
        self.places_in(folder).next().unwrap_or_default().0
    }

    /// Each name that it may take, and the save that is there now.
    fn places_in(self, folder: &Path) -> impl Iterator<Item = (PathBuf, Option<SaveFile>)> {
        let spares = (2..).map(move |number| format!("{}-{number}.json", self.stem()));
        let paths = [format!("{}.json", self.stem())].into_iter().chain(spares).map(|name| folder.join(name));
        paths.filter_map(|path| {
            if path.exists() {
                SaveFile::read(&path).ok().map(|file| (path, Some(file)))
            } else {
                Some((path, None))
            }
        })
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

    fn run(&self) -> Option<Run> {
        Some(self.details.as_ref()?.run)
    }

    /// Whether it is more than a false start, and how recent it is.
    fn worth(&self) -> (bool, Option<Timestamp>) {
        self.details.as_ref().map_or((true, None), |it| (!it.is_barely_begun, Some(it.saved)))
    }

    /// Where it belongs among the older autosaves, if it is worth one of their places. A game has one, for the
    /// furthest that it has got.
    fn older_place_in(&self, folder: &Path) -> Option<PathBuf> {
        let places = Vec::from_iter(Slot::Previous.places_in(folder).take(OLDER_AUTOSAVES));
        let mut taken = places.iter().filter_map(|(path, file)| Some((path, file.as_ref()?)));
        if let Some((path, file)) = taken.find(|(_, file)| file.run() == self.run()) {
            return (file.save.tick() <= self.save.tick()).then(|| path.clone());
        }
        // A free place goes first, then a false start, and then the oldest.
        let (path, file) = places.into_iter().min_by_key(|(_, file)| file.as_ref().map(Self::worth))?;
        file.is_none_or(|file| self.worth().0 >= file.worth().0).then_some(path)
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
    details: Details,
    picture: RgbaImage,
) -> Result<(), String> {
    save.details = serde_json::to_value(&details).map_err(|error| error.to_string())?;
    let new = SaveFile { save, details: Some(details) };
    let place = if slot == Slot::Previous { new.older_place_in(folder) } else { Some(slot.path_in(folder)) };
    let Some(path) = place else { return Ok(()) };
    let attempt = || -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let staged = stage_bytes(&path, new.save.to_json().as_bytes())?;
        // An autosave takes the place only of an earlier one of the same game.
        let is_left_behind = |old: &SaveFile| old.run() != new.run() || old.save.tick() > new.save.tick();
        let old = SaveFile::read(&path).ok().filter(|old| slot == Slot::Auto && is_left_behind(old));
        if let Some(older) = old.and_then(|old| old.older_place_in(folder)) {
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
