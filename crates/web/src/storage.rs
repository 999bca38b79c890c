//! The store, on the flat list of files that `storage.js` keeps.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use skoolyard_content::{Entry, Store};
use wasm_bindgen::prelude::*;

/// The player's folder. Files that are only passing through have names that are not in it.
pub const HOME: &str = "/";

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn paths() -> Vec<String>;
    fn size(path: &str) -> Option<u32>;
    fn read(path: &str) -> Option<Vec<u8>>;
    /// What the browser will not keep stays in memory to be exported, and the page says so.
    fn write(path: &str, bytes: &[u8]);
    fn remove(path: &str);
}

pub struct Browser;

impl Store for Browser {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        read(&file.to_string_lossy()).ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        write(&file.to_string_lossy(), bytes);
        Ok(())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let child =
            |path: String| Some(folder.join(Path::new(&path).strip_prefix(folder).ok()?.iter().next()?));
        Vec::from_iter(BTreeSet::from_iter(paths().into_iter().filter_map(child)))
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        remove(&file.to_string_lossy());
        Ok(())
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        let size = size(&path.to_string_lossy());
        size.map(|size| Entry::File { size: size.into() }).ok_or_else(|| ErrorKind::NotFound.into())
    }
}
