//! Keeping the moves unasked, since a terminal or a window can be closed at any time.

use std::path::Path;

use skoolyard_content::Package;

use super::Session;
use crate::Output;

const AUTOSAVE: &str = "autosave";
const OLDER_AUTOSAVE: &str = "older autosave";
/// A game of fewer moves than this does not take the place of an older one.
const FALSE_START: u32 = 10;

impl Session {
    /// Says where the adventure is, which tells its saves from those of another with its title.
    pub fn comes_from(&mut self, package: &Package) {
        let path = Path::new(&package.name);
        self.saves.origin = Some(path.canonicalize().unwrap_or(path.into()).to_string_lossy().into_owned());
    }

    /// Tells the player if there is an autosave to carry on from.
    pub fn offer_autosave(&mut self) -> Vec<Output> {
        if self.saves.read(AUTOSAVE).is_ok() {
            self.aside("Your last game was kept. RESTORE AUTOSAVE carries it on.");
        }
        std::mem::take(&mut self.out)
    }

    /// Saves a game that is under way, and sets aside any that had got further. Only a failure is told of.
    pub fn autosave(&mut self) -> Vec<Output> {
        let (moves, is_under_way) = (self.play.world.moves, self.is_under_way());
        // One move back is only an `undo`.
        let left = self.saves.read(AUTOSAVE).ok().filter(|old| is_under_way && old.moves() > moves + 1);
        let left = left.filter(|old| old.moves() >= FALSE_START || self.saves.read(OLDER_AUTOSAVE).is_err());
        match left.map(|old| self.saves.write(OLDER_AUTOSAVE, old)) {
            Some(Err(error)) => {
                self.aside(&format!("Not saved: {error}."));
                std::mem::take(&mut self.out)
            }
            _ => self.save_unasked(AUTOSAVE),
        }
    }

    /// Saves a game that is under way. Only a failure is told of.
    pub fn save_unasked(&mut self, name: &str) -> Vec<Output> {
        if self.is_under_way()
            && let Err(error) = self.saves.write(name, self.play.save())
        {
            self.aside(&format!("Not saved: {error}."));
        }
        std::mem::take(&mut self.out)
    }

    fn is_under_way(&self) -> bool {
        self.play.world.moves > 0 && self.play.world.ending.is_none()
    }
}
