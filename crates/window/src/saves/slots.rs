//! The save files: a folder for each game, and in it a JSON file and a picture for each slot.

use std::io;
use std::path::{Path, PathBuf};

use image::RgbaImage;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skoolyard_content::store;
use skoolyard_sim::Save;

use crate::guidance::Notes;
use crate::records::Run;
use crate::screenshot::png;
use crate::work::breathe;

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

    pub(super) fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?.split('-').next()?;
        [Self::Auto, Self::Previous, Self::Quick]
            .into_iter()
            .chain(Self::NUMBERED)
            .find(|slot| slot.stem() == stem)
    }

    /// Each name that it may take for a new save, and the save that is there now. It moves to a name beside
    /// another game's file, or one that cannot be read, which may be a newer version's.
    fn places_for(self, new: &SaveFile, folder: &Path) -> impl Iterator<Item = (PathBuf, Option<SaveFile>)> {
        let spares = (2..).map(move |number| format!("{}-{number}.json", self.stem()));
        let paths = [format!("{}.json", self.stem())].into_iter().chain(spares).map(|name| folder.join(name));
        paths.filter_map(|path| {
            if store().has(&path) {
                SaveFile::read(&path)
                    .ok()
                    .filter(|old| old.may_be_replaced_by(new))
                    .map(|old| (path, Some(old)))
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
    /// The paths of the mods that were named with `--mod`.
    #[serde(default)]
    pub given_mods: Vec<PathBuf>,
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
    pub(super) fn read(path: &Path) -> Result<Self, String> {
        let text = store().read_text(path).map_err(|error| error.to_string())?;
        let save = Save::from_json(&text).map_err(|error| error.to_string())?;
        Ok(Self { details: Details::deserialize(&save.details).ok(), save })
    }

    fn run(&self) -> Option<Run> {
        Some(self.details.as_ref()?.run)
    }

    /// Whether a later save carries on from it, with no mod's part of it left out.
    fn is_carried_on_by(&self, later: &Self) -> bool {
        self.run() == later.run() && self.save.mods.iter().all(|id| later.save.mods.contains(id))
    }

    /// Whether it is more than a false start, and how recent it is.
    fn worth(&self) -> (bool, Option<Timestamp>) {
        self.details.as_ref().map_or((true, None), |it| (!it.is_barely_begun, Some(it.saved)))
    }

    /// Where it belongs among the older autosaves, if it is worth one of their places. A game has one, for the
    /// furthest that it has got.
    fn older_place_in(&self, folder: &Path) -> Option<PathBuf> {
        let places = Vec::from_iter(Slot::Previous.places_for(self, folder).take(OLDER_AUTOSAVES));
        let mut taken = places.iter().filter_map(|(path, file)| Some((path, file.as_ref()?)));
        if let Some((path, file)) = taken.find(|(_, file)| file.is_carried_on_by(self)) {
            return (file.save.tick() <= self.save.tick()).then(|| path.clone());
        }
        // A free place goes first, then a false start, and then the oldest.
        let (path, file) = places.into_iter().min_by_key(|(_, file)| file.as_ref().map(Self::worth))?;
        file.is_none_or(|file| self.worth().0 >= file.worth().0).then_some(path)
    }
}

/// A save that is worth keeping is not replaced until its copy has been written.
///
/// After an import a numbered slot may have several files, so it replaces only the one that the player was `shown`.
pub async fn write(
    folder: PathBuf,
    (slot, shown): (Slot, Option<PathBuf>),
    mut save: Save,
    details: Details,
    picture: RgbaImage,
) -> Result<(), String> {
    save.details = serde_json::to_value(&details).map_err(|error| error.to_string())?;
    let new = SaveFile { save, details: Some(details) };
    let text = new.save.to_json();
    breathe().await;
    let picture = png(&picture.into());
    // There is no breath after this one, so that nothing comes between reading the old save and replacing it.
    breathe().await;
    let folder = folder.as_path();
    let failure = |path: &Path, error| format!("{}: {error}", path.display());
    // At a logout, two windows save at the same moment.
    let _turn = store().take_turn(folder).map_err(|error| failure(folder, error))?;
    let place = match slot {
        Slot::Previous => new.older_place_in(folder).map(|path| (path, None)),
        Slot::Numbered(_) => {
            slot.places_for(&new, folder).find(|(path, old)| old.is_none() || Some(path) == shown.as_ref())
        }
        Slot::Auto | Slot::Quick => slot.places_for(&new, folder).next(),
    };
    let Some((path, old)) = place else { return Ok(()) };
    let attempt = || -> io::Result<()> {
        // An autosave takes the place only of an earlier one of the same game.
        let is_left_behind =
            |old: &SaveFile| !old.is_carried_on_by(&new) || old.save.tick() > new.save.tick();
        let old = old.filter(|old| slot == Slot::Auto && is_left_behind(old));
        if let Some(older) = old.and_then(|old| old.older_place_in(folder)) {
            store().write(&older, &store().read(&path)?)?;
            keep_picture(&older, store().read(&picture_of(&path)));
        }
        store().write(&path, text.as_bytes())
    };
    attempt().map_err(|error| failure(&path, error))?;
    keep_picture(&path, picture);
    Ok(())
}

/// A save is whole without its picture, and better with none than with another's.
fn keep_picture(save: &Path, png: io::Result<Vec<u8>>) {
    let path = picture_of(save);
    _ = png.and_then(|png| store().write(&path, &png)).or_else(|_| store().remove(&path));
}

pub(super) fn picture_of(save: &Path) -> PathBuf {
    save.with_extension("png")
}
