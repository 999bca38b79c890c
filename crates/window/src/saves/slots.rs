//! The save files: a folder for each game, and in it a JSON file and a picture for each slot.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use skoolyard_content::store;
use skoolyard_sim::Save;

use crate::guidance::Notes;
use crate::records::Run;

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

    pub(super) fn stem(self) -> String {
        self.label().to_lowercase().replace(' ', "_")
    }

    pub(super) fn of(path: &Path) -> Option<Self> {
        let stem = path.file_stem()?.to_str()?.split('-').next()?;
        [Self::Auto, Self::Previous, Self::Quick]
            .into_iter()
            .chain(Self::NUMBERED)
            .find(|slot| slot.stem() == stem)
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
        Self::parse(&store().read_text(path).map_err(|error| error.to_string())?)
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let save = Save::from_json(text).map_err(|error| error.to_string())?;
        Ok(Self { details: Details::deserialize(&save.details).ok(), save })
    }

    fn run(&self) -> Option<Run> {
        Some(self.details.as_ref()?.run)
    }

    /// Whether a later save carries on from it, with no mod's part of it left out.
    pub(super) fn is_carried_on_by(&self, later: &Self) -> bool {
        self.run() == later.run() && self.save.mods.iter().all(|id| later.save.mods.contains(id))
    }

    /// Whether it is more than a false start, and how recent it is.
    pub(super) fn worth(&self) -> (bool, Option<Timestamp>) {
        self.details.as_ref().map_or((true, None), |it| (!it.is_barely_begun, Some(it.saved)))
    }
}

pub(super) fn picture_of(save: &Path) -> PathBuf {
    save.with_extension("png")
}
