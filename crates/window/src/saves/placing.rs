//! Putting a save in its game's folder, without losing one that is worth keeping.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::platform::collections::HashMap;
use image::RgbaImage;
use skoolyard_content::store;
use skoolyard_sim::Save;

use super::slots::{Details, SaveFile, Slot, picture_of};
use crate::screenshot::png;
use crate::work::breathe;

const OLDER_AUTOSAVES: usize = 5;

/// The saves that have been written or read, each with its text. To parse one takes a browser longer than a frame,
/// so that is done again only if another window has changed the text.
#[derive(Clone, Default)]
pub struct Known(Arc<Mutex<HashMap<PathBuf, (String, Arc<SaveFile>)>>>);

impl Known {
    fn read(&self, path: &Path) -> Option<Arc<SaveFile>> {
        let text = store().read_text(path).ok()?;
        if let Some((known, file)) = self.0.lock().unwrap_or_else(PoisonError::into_inner).get(path)
            && *known == text
        {
            return Some(file.clone());
        }
        let file = Arc::new(SaveFile::parse(&text).ok()?);
        self.note(path, text, file.clone());
        Some(file)
    }

    fn note(&self, path: &Path, text: String, file: Arc<SaveFile>) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned(), (text, file));
    }
}

/// A path, and the save that is there now.
type Place = (PathBuf, Option<Arc<SaveFile>>);

pub struct Folder {
    pub path: PathBuf,
    pub known: Known,
}

impl Folder {
    /// A save that is worth keeping is not replaced until its copy has been written.
    ///
    /// After an import a numbered slot may have several files, so it replaces only the one that the player was `shown`.
    pub async fn write(
        self,
        (slot, shown): (Slot, Option<PathBuf>),
        mut save: Save,
        details: Details,
        picture: RgbaImage,
    ) -> Result<(), String> {
        save.details = serde_json::to_value(&details).map_err(|error| error.to_string())?;
        let new = SaveFile { save, details: Some(details) };
        breathe().await;
        let text = new.save.to_json();
        breathe().await;
        let picture = png(&picture.into());
        // There is no breath after this one, so that nothing comes between reading the old save and replacing it.
        breathe().await;
        let failure = |path: &Path, error| format!("{}: {error}", path.display());
        // At a logout, two windows save at the same moment.
        let _turn = store().take_turn(&self.path).map_err(|error| failure(&self.path, error))?;
        let place = match slot {
            Slot::Previous => self.older_place_for(&new).map(|path| (path, None)),
            Slot::Numbered(_) => {
                self.places_for(slot, &new).find(|(path, old)| old.is_none() || Some(path) == shown.as_ref())
            }
            Slot::Auto | Slot::Quick => self.places_for(slot, &new).next(),
        };
        let Some((path, old)) = place else { return Ok(()) };
        let attempt = || -> io::Result<()> {
            // An autosave takes the place only of an earlier one of the same game.
            let is_left_behind =
                |old: &SaveFile| !old.is_carried_on_by(&new) || old.save.tick() > new.save.tick();
            let old = old.filter(|old| slot == Slot::Auto && is_left_behind(old));
            if let Some(older) = old.and_then(|old| self.older_place_for(&old)) {
                store().write(&older, &store().read(&path)?)?;
                keep_picture(&older, store().read(&picture_of(&path)));
            }
            store().write(&path, text.as_bytes())
        };
        attempt().map_err(|error| failure(&path, error))?;
        keep_picture(&path, picture);
        self.known.note(&path, text, new.into());
        Ok(())
    }

    /// Each name that a slot may take for a new save. It moves to a name beside another game's file, or one that
    /// cannot be read, which may be a newer version's.
    fn places_for(&self, slot: Slot, new: &SaveFile) -> impl Iterator<Item = Place> {
        let spares = (2..).map(move |number| format!("{}-{number}.json", slot.stem()));
        let names = [format!("{}.json", slot.stem())].into_iter().chain(spares);
        names.map(|name| self.path.join(name)).filter_map(|path| {
            if store().has(&path) {
                self.known.read(&path).filter(|old| old.may_be_replaced_by(new)).map(|old| (path, Some(old)))
            } else {
                Some((path, None))
            }
        })
    }

    /// Where a save belongs among the older autosaves, if it is worth one of their places. A game has one, for the
    /// furthest that it has got.
    fn older_place_for(&self, left: &SaveFile) -> Option<PathBuf> {
        let places = Vec::from_iter(self.places_for(Slot::Previous, left).take(OLDER_AUTOSAVES));
        let mut taken = places.iter().filter_map(|(path, file)| Some((path, file.as_ref()?)));
        if let Some((path, file)) = taken.find(|(_, file)| file.is_carried_on_by(left)) {
            return (file.save.tick() <= left.save.tick()).then(|| path.clone());
        }
        // A free place goes first, then a false start, and then the oldest.
        let (path, file) = places.into_iter().min_by_key(|(_, file)| file.as_deref().map(SaveFile::worth))?;
        file.is_none_or(|file| left.worth().0 >= file.worth().0).then_some(path)
    }
}

/// A save is whole without its picture, and better with none than with another's.
fn keep_picture(save: &Path, png: io::Result<Vec<u8>>) {
    let path = picture_of(save);
    _ = png.and_then(|png| store().write(&path, &png)).or_else(|_| store().remove(&path));
}
