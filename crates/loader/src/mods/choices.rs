//! Which mods the player has switched on or off, and the order that he has put them in.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{change_kept, config_folder, read_kept};

/// Mods are known by their [IDs](super::ModEntry::id).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A mod that is not here does as its manifest says.
    pub enabled: BTreeMap<String, bool>,
    /// A mod that is not here goes after those that are.
    pub order: Vec<String>,
}

impl Choices {
    /// Where the player's choices are kept, unless he has no home folder.
    pub fn file() -> Option<PathBuf> {
        Some(config_folder()?.join("mods.ron"))
    }

    pub fn read(file: &Path) -> io::Result<Self> {
        read_kept(file)
    }

    /// Keeps whatever has been chosen since `before`. A file that cannot be read is left as it is.
    pub fn save(&self, before: &Self, file: &Path) -> io::Result<()> {
        change_kept(file, Self::read, before, self)
    }
}
