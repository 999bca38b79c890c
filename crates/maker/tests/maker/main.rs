//! Edits adventures and games in temporary folders, and reads what was written.

mod editing;
mod game;
mod random;
mod saving;
mod shapes;

use std::fs;

use skoolyard_content::adventure::{Adventure, Name};
use skoolyard_maker::Document;
use skoolyard_maker::edits::unwritten;
use tempfile::TempDir;

/// A folder that is open in the maker.
struct Desk {
    folder: TempDir,
    document: Document,
}

impl Desk {
    fn new(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self { document: Document::open(folder.path()).unwrap(), folder }
    }

    fn change(&mut self, change: impl FnOnce(&mut Adventure)) {
        let mut adventure = self.document.adventure().clone();
        change(&mut adventure);
        self.document.edit(&adventure).unwrap();
    }

    fn saved(&mut self, name: &str) -> String {
        self.document.save().unwrap();
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

fn text(text: &str) -> Name {
    unwritten(text.into())
}
