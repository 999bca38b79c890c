//! Adventures that the maker puts in a new folder.

use std::fs;
use std::path::{Path, PathBuf};

use skoolyard_content::Package;
use skoolyard_content::staging::replace_file;

use crate::document::sheets;
use crate::edits::{slug, spellings};
use crate::{Document, Error};

const STARTER: &str = include_str!("starter.ron.in");
/// The file in which a copy names its original. Being hidden, it is neither loaded nor packed.
const ORIGINAL: &str = ".copied-from";

impl Document {
    /// Makes an adventure of one room in a new folder inside `parent`.
    pub fn create(parent: &Path) -> Result<Self, Error> {
        let files = [("adventure.ron".to_owned(), STARTER.as_bytes().into())].into();
        Self::copy(&Package { files, ..Package::default() }, parent, "my adventure")
    }

    /// Opens the author's copy of an `original` that cannot be edited where it is. It is made if he has none.
    pub fn own_copy(files: &Package, parent: &Path, name: &str, original: &str) -> Result<Self, Error> {
        let folders = fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
        let is_copy =
            |folder: &PathBuf| fs::read_to_string(folder.join(ORIGINAL)).is_ok_and(|it| it == original);
        if let Some(folder) = folders.filter(is_copy).min() {
            return Self::open(&folder);
        }
        let mut files = files.clone();
        files.files.insert(ORIGINAL.into(), original.as_bytes().into());
        Self::copy(&files, parent, name)
    }

    /// Writes this as it is now to a new folder inside `parent`, and opens that.
    pub fn copy_into(&self, parent: &Path) -> Result<Self, Error> {
        Self::copy(self.files(), parent, &self.path().file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Writes all of these files or none to a new folder inside `parent`, called something like `name`.
    pub fn copy(files: &Package, parent: &Path, name: &str) -> Result<Self, Error> {
        sheets(files)?;
        let is_free = |folder: &PathBuf| fs::symlink_metadata(folder).is_err();
        let folder = spellings(&slug(name, "adventure")).map(|name| parent.join(name)).find(is_free);
        let folder = folder.unwrap_or_default();
        let made = fs::create_dir_all(parent).and_then(|()| fs::create_dir(&folder));
        made.map_err(|error| Error::Io(folder.clone(), error))?;
        for (name, bytes) in &files.files {
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(&folder));
            if let Err(error) = made.and_then(|()| replace_file(&path, bytes)) {
                // Half a copy would be listed as a broken adventure.
                _ = fs::remove_dir_all(&folder);
                return Err(Error::Io(path, error));
            }
        }
        Self::open(&folder)
    }
}
