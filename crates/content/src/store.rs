//! Where the player's own files are kept: saves, scores, settings and packs.
//!
//! It is the disk, unless the program has [chosen](keep_in) something else, as a page in a browser does.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static STORE: OnceLock<&dyn Store> = OnceLock::new();

/// What there is at a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    File {
        size: u64,
    },
    Folder,
    /// A device or a pipe, which may never end.
    Other,
}

pub trait Store: Send + Sync {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>>;

    /// Replaces a file whole or not at all, and makes the folders that it is in.
    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()>;

    /// The files and folders in a folder, in no order. One that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    fn remove(&self, file: &Path) -> io::Result<()>;

    fn entry(&self, path: &Path) -> io::Result<Entry>;

    /// Keeps other copies of the program from changing a folder's files, until the result is dropped.
    fn take_turn(&self, _folder: &Path) -> io::Result<Option<File>> {
        Ok(None)
    }

    fn read_text(&self, file: &Path) -> io::Result<String> {
        io::read_to_string(self.read(file)?.as_slice())
    }

    fn has(&self, path: &Path) -> bool {
        self.entry(path).is_ok()
    }

    fn has_file(&self, path: &Path) -> bool {
        matches!(self.entry(path), Ok(Entry::File { .. }))
    }

    /// Whether there is known to be nothing there, as against something out of reach.
    fn lacks(&self, path: &Path) -> bool {
        self.entry(path).is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }
}

pub fn store() -> &'static dyn Store {
    *STORE.get_or_init(|| {
        cfg_select! {
            target_family = "wasm" => panic!("there is no disk, and no store has been chosen"),
            _ => &crate::staging::Disk,
        }
    })
}

/// Chooses the store, before anything has used one.
pub fn keep_in(store: &'static dyn Store) {
    assert!(STORE.set(store).is_ok(), "a store is already in use");
}
