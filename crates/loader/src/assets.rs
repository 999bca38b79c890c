//! The built-in games, art, fonts and sounds.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use skoolyard_content::{Diagnostic, Package};

use crate::{data_folder, package};

/// Where the built-in files come from. Their paths are relative to `assets/`, as in `art/kit.png`.
#[derive(Clone, Debug)]
pub enum Assets {
    /// The `assets/` folder of a checkout, so that an edit needs no rebuild.
    Folder(PathBuf),
    /// Each file's path and bytes, as built into the binary.
    Embedded(Arc<[(&'static str, &'static [u8])]>),
}

impl Assets {
    /// The assets of the checkout at `root`, if there still is one.
    pub fn of_checkout(root: &Path) -> Option<Self> {
        // Cargo leaves this in the sources that it fetches, which are not the player's to edit.
        let fetched = root.join(".cargo-ok").exists();
        let folder = root.join("assets");
        (folder.join("games").is_dir() && !fetched).then_some(Self::Folder(folder))
    }

    /// The assets in some packs, each with the folder that its files belong in, such as `games/springtide`.
    ///
    /// They stay in memory for good, as those in a binary do.
    pub fn from_packs(packs: impl IntoIterator<Item = (PathBuf, String)>) -> Result<Self, Diagnostic> {
        let mut files = Vec::new();
        for (pack, folder) in packs {
            files.extend(lasting(package::read_as_it_lies(&pack)?, &folder));
        }
        Ok(Self::Embedded(files.into()))
    }

    /// The folder to watch for edits, if the assets are in one.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::Folder(folder) => Some(folder),
            Self::Embedded(_) => None,
        }
    }

    /// Where mods are dropped: the checkout's `mods/`, or else the one in the player's data folder.
    pub fn mods_folder(&self) -> Option<PathBuf> {
        match self {
            Self::Folder(folder) => Some(folder.with_file_name("mods")),
            Self::Embedded(_) => Some(data_folder()?.join("mods")),
        }
    }

    pub fn read(&self, path: &str) -> io::Result<Cow<'static, [u8]>> {
        match self {
            Self::Folder(folder) => fs::read(folder.join(path)).map(Cow::Owned),
            Self::Embedded(files) => (files.iter().find(|(name, _)| *name == path))
                .map(|(_, bytes)| Cow::Borrowed(*bytes))
                .ok_or_else(|| io::ErrorKind::NotFound.into()),
        }
    }

    /// The names of the built-in games, in alphabetical order.
    pub fn games(&self) -> Vec<String> {
        self.folders_in("games")
    }

    pub(crate) fn folders_in(&self, parent: &str) -> Vec<String> {
        let names: BTreeSet<String> = match self {
            Self::Folder(folder) => (fs::read_dir(folder.join(parent)).into_iter().flatten().flatten())
                .filter(|entry| entry.path().is_dir())
                .filter_map(|entry| entry.file_name().into_string().ok())
                .filter(|name| !package::is_litter(name))
                .collect(),
            Self::Embedded(files) => (files.iter())
                .filter_map(|(path, _)| path.strip_prefix(parent)?.strip_prefix('/')?.split_once('/'))
                .map(|(name, _)| name.to_owned())
                .collect(),
        };
        names.into_iter().collect()
    }

    /// Everything under one folder of the assets, such as `art` or `games/springtide`.
    pub fn package(&self, path: &str) -> Result<Package, Diagnostic> {
        match self {
            Self::Folder(folder) => package::read(&folder.join(path)),
            Self::Embedded(files) => {
                let prefix = format!("{path}/");
                let files = (files.iter())
                    .filter_map(|(name, bytes)| Some((name.strip_prefix(&prefix)?, *bytes)))
                    .filter(|(name, _)| package::is_wanted(name))
                    .map(|(name, bytes)| (name.to_owned(), bytes.into()));
                Ok(Package { name: format!("assets/{path}"), files: files.collect() })
            }
        }
    }
}

/// The files of a package, as they would be embedded in this folder of the assets.
pub(crate) fn lasting(package: Package, folder: &str) -> Vec<(&'static str, &'static [u8])> {
    let files = package.files.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes.to_vec()));
    files.map(|(path, bytes)| (path.leak().trim_start_matches('/'), &*bytes.leak())).collect()
}
