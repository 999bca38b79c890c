//! An adventure that is open for editing.

use std::path::Path;
use std::sync::Arc;

use skoolyard_content::adventure::Adventure;
use skoolyard_content::{Diagnostic, Package, Report, Sources, read_ron};
use skoolyard_loader::{LoadedAdventure, decode, own_files};

use crate::Error;
use crate::store::{Change, Store, Way};
use crate::text::{Sheet, encode_like, rewrite};

/// An adventure in one file or a folder. It may have any mistake but one that makes a file unreadable.
pub struct Document {
    store: Store,
    loaded: Arc<LoadedAdventure>,
    /// The files as text, unless they are yet to be read again.
    sheets: Option<Vec<Sheet>>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, Error> {
        // Saving replaces a file, and it is a link's target that must be replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let (store, _) = Store::open(&path)?;
        Ok(Self { sheets: Some(sheets(&store.files)?), loaded: Arc::new(load(&store.files)), store })
    }

    pub fn path(&self) -> &Path {
        &self.store.path
    }

    pub const fn files(&self) -> &Package {
        &self.store.files
    }

    pub fn adventure(&self) -> &Adventure {
        &self.loaded.written
    }

    /// Its rules and its problems. It is another `Arc` after every change.
    pub const fn loaded(&self) -> &Arc<LoadedAdventure> {
        &self.loaded
    }

    /// Makes the files say `edited`, as one step for undoing. Nothing is written until [`Self::save`].
    pub fn edit(&mut self, edited: &Adventure) -> Result<(), Error> {
        if edited == self.adventure() {
            return Ok(());
        }
        let before = self.sheets.take().map_or_else(|| sheets(self.files()), Ok)?;
        let (after, mut files) = (rewrite(&before, edited), self.store.files.clone());
        for (_, sheet) in before.into_iter().zip(&after).filter(|(old, new)| old.text != new.text) {
            let bytes = encode_like(&files.files[&sheet.path], &sheet.text);
            files.files.insert(sheet.path.clone(), bytes);
        }
        let loaded = load(&files);
        if loaded.written != *edited {
            return Err(Error::Unwritable);
        }
        self.store.change(&Change::between(self.files(), &files), None)?;
        (self.loaded, self.sheets) = (Arc::new(loaded), Some(after));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.store.history.next(Way::Back).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.store.history.next(Way::Forward).is_some()
    }

    pub fn undo(&mut self) {
        self.go(Way::Back);
    }

    pub fn redo(&mut self) {
        self.go(Way::Forward);
    }

    fn go(&mut self, way: Way) {
        if self.store.history.next(way).is_some() && self.store.go(way).is_ok() {
            (self.loaded, self.sheets) = (Arc::new(load(self.files())), None);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.store.is_saved()
    }

    /// Replaces each file that has been edited, or none if something else has changed one of them.
    pub fn save(&mut self) -> Result<(), Error> {
        self.store.save()
    }

    /// Whether something else has changed the files since they were read or written.
    pub fn is_out_of_date(&self) -> bool {
        self.store.is_out_of_date()
    }
}

fn load(files: &Package) -> LoadedAdventure {
    LoadedAdventure::from_package(files.name.as_str().into(), Ok(files.clone()))
}

/// Reads each file, and makes sure that they can be joined with nothing lost.
pub(crate) fn sheets(files: &Package) -> Result<Vec<Sheet>, Error> {
    let (mut sources, mut report) = (Sources::default(), Report::default());
    let (package, mut whole, mut sheets) = (sources.add_package(files.clone()), Adventure::default(), vec![]);
    for path in own_files(files) {
        let file = decode(&mut sources, package, path);
        match file.and_then(|file| Ok((file, read_ron::<Adventure>(&sources, file)?))) {
            Ok((file, says)) => {
                sheets.push(Sheet::new(path.clone(), sources.text(file).to_string(), &says));
                whole.join(says, &mut report);
            }
            Err(problem) => report.push(problem),
        }
    }
    if sheets.is_empty() && report.errors() == 0 {
        report.push(Diagnostic::error(format!("{} holds no `.ron` files", files.name)));
    }
    match report.sorted().first() {
        Some(problem) => Err(Error::Unreadable(problem.headline(&sources))),
        None => Ok(sheets),
    }
}
