//! Pyskool's pictures and sounds, from a folder that the player names.

use std::path::{Path, PathBuf};

use skoolyard_content::{Diagnostic, Package};

use crate::package;

const FOLDERS: [&str; 2] = ["images", "sounds"];

/// The folders in it that count. Pyskool keeps its saves and much else beside them.
pub(crate) fn folders(media: &Path) -> [PathBuf; 2] {
    FOLDERS.map(|folder| media.join(folder))
}

pub(crate) fn read(media: &Path) -> Result<Package, Diagnostic> {
    if !folders(media).iter().any(|folder| folder.is_dir()) {
        let problem = format!("there is no `images` or `sounds` folder in {}", media.display());
        return Err(Diagnostic::error(problem).help("give `--media` the folder that holds those two"));
    }
    let mut all = Package { name: media.display().to_string(), ..Package::default() };
    for folder in FOLDERS.into_iter().filter(|folder| media.join(folder).is_dir()) {
        let files = package::read_as_it_lies(&media.join(folder))?.files;
        all.files.extend(files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)));
    }
    Ok(all)
}
