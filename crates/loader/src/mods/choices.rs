//! Which mods the player has switched on or off, and the order that he has put them in.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use crate::config_folder;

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

    /// With no file, nothing has been chosen yet.
    pub fn read(file: &Path) -> io::Result<Self> {
        match fs::read_to_string(file) {
            Ok(text) => ron::from_str(text.trim_start_matches('\u{feff}')).map_err(io::Error::other),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(error),
        }
    }

    /// Replaces the file whole or not at all.
    pub fn save(&self, file: &Path) -> io::Result<()> {
        let text = ron::ser::to_string_pretty(self, PrettyConfig::new()).map_err(io::Error::other)?;
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(file)?;
        writeln!(file, "{text}")?;
        file.commit()
    }
}
