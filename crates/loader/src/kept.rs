//! The small RON files in which the player's choices are kept.

use std::fs;
use std::io;
use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skoolyard_content::staging::replace_file;

/// With no file, nothing has been chosen yet.
pub fn read_kept<T: DeserializeOwned + Default>(file: &Path) -> io::Result<T> {
    match fs::read_to_string(file) {
        Ok(text) => ron::from_str(text.trim_start_matches('\u{feff}')).map_err(io::Error::other),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        Err(error) => Err(error),
    }
}

/// Replaces the file whole or not at all.
pub fn write_kept(file: &Path, choices: &impl Serialize) -> io::Result<()> {
    let text = ron::ser::to_string_pretty(choices, PrettyConfig::new()).map_err(io::Error::other)?;
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(file, format!("{text}\n").as_bytes())
}
