//! Writes a new folder of files.

use std::fs;
use std::path::Path;

use crate::failure::{Failure, Outcome};

/// Writes each name and text as a file in `dir`, unless that already holds something.
pub fn create_folder(dir: &Path, files: &[(impl AsRef<Path>, String)]) -> Outcome {
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::at(dir, "this folder is not empty, so choose another name"));
    }
    fs::create_dir_all(dir)
        .and_then(|()| files.iter().try_for_each(|(name, text)| fs::write(dir.join(name), text)))
        .map_err(|error| Failure::at(dir, error))
}
