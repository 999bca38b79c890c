//! Writes a new folder of files.

use std::fs;
use std::path::Path;

use crate::failure::{Failure, Outcome};

/// Writes each path and its contents as a file in `dir`, unless that already holds something.
pub fn create_folder(dir: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Outcome {
    if fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::at(dir, "this folder is not empty, so choose another name"));
    }
    let written = files.iter().try_for_each(|(name, contents)| {
        let path = dir.join(name);
        fs::create_dir_all(path.parent().unwrap_or(dir))?;
        fs::write(path, contents)
    });
    written.map_err(|error| Failure::at(dir, error))
}
