//! The files of an adventure, their history, and the way to and from the disk.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skoolyard_content::adventure::Adventure;
use skoolyard_content::staging::stage_bytes;
use skoolyard_content::{Diagnostic, Package, Report, Sources, read_ron};
use skoolyard_loader::{LoadedAdventure, decode, own_files, package};

use crate::history::History;
use crate::text::{Sheet, rewrite};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unreadable(String),
    #[error("that change cannot be written without spoiling the file, so it has not been made")]
    Unwritable,
    #[error("{} has been changed by something else, so the maker has not saved over it", .0.display())]
    ChangedOnDisk(PathBuf),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

/// An adventure in one file or a folder. It may have any mistake but one that makes a file unreadable.
pub struct Document {
    path: PathBuf,
    files: Package,
    /// What the disk held when it was last read or written.
    saved: Package,
    loaded: Arc<LoadedAdventure>,
    /// The files as text, unless they are yet to be read again.
    sheets: Option<Vec<Sheet>>,
    history: History,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, Error> {
        // Saving replaces a file, and it is a link's target that must be replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let files = read(&path)?;
        let sheets = Some(sheets(&files)?);
        let (loaded, saved) = (Arc::new(load(&files)), files.clone());
        Ok(Self { path, files, saved, loaded, sheets, history: History::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub const fn files(&self) -> &Package {
        &self.files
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
        let before = self.sheets.take().map_or_else(|| sheets(&self.files), Ok)?;
        let (after, mut files) = (rewrite(&before, edited), self.files.clone());
        for (_, sheet) in before.into_iter().zip(&after).filter(|(old, new)| old.text != new.text) {
            let bytes = encode_like(&files.files[&sheet.path], &sheet.text);
            files.files.insert(sheet.path.clone(), bytes);
        }
        let loaded = load(&files);
        if loaded.written != *edited {
            return Err(Error::Unwritable);
        }
        self.history.record(&self.files, &files);
        (self.files, self.loaded, self.sheets) = (files, Arc::new(loaded), Some(after));
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.step(History::undo);
    }

    pub fn redo(&mut self) {
        self.step(History::redo);
    }

    fn step(&mut self, way: fn(&mut History, &Package) -> Option<Package>) {
        if let Some(files) = way(&mut self.history, &self.files) {
            (self.loaded, self.files, self.sheets) = (Arc::new(load(&files)), files, None);
        }
    }

    pub fn is_saved(&self) -> bool {
        self.files == self.saved
    }

    /// Replaces each file that has been edited, or none if something else has changed one of them.
    pub fn save(&mut self) -> Result<(), Error> {
        let is_one_file = !self.path.is_dir();
        let mut staged = Vec::new();
        for (name, bytes) in self.files.files.iter().filter(|(name, it)| self.saved.files[*name] != **it) {
            let path = if is_one_file { self.path.clone() } else { self.path.join(name) };
            match fs::read(&path) {
                Ok(on_disk) if *on_disk == *self.saved.files[name] => {}
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(Error::Io(path, error)),
                _ => return Err(Error::ChangedOnDisk(path)),
            }
            let file = stage_bytes(&path, bytes).map_err(|error| Error::Io(path.clone(), error))?;
            staged.push((name, bytes, path, file));
        }
        for (name, bytes, path, file) in staged {
            file.commit().map_err(|error| Error::Io(path, error))?;
            self.saved.files.insert(name.clone(), bytes.clone());
        }
        Ok(())
    }

    /// Whether something else has changed the files since they were read or written.
    pub fn is_out_of_date(&self) -> bool {
        read(&self.path).is_ok_and(|files| files != self.saved)
    }
}

fn read(path: &Path) -> Result<Package, Error> {
    package::read_as_it_lies(path).map_err(|problem| Error::Unreadable(problem.message))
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

/// UTF-8, with the line endings and the byte-order mark of the file that it replaces.
fn encode_like(old: &[u8], text: &str) -> Arc<[u8]> {
    let mark = if old.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
    let ending = if old.contains(&b'\r') { "\r\n" } else { "\n" };
    format!("{mark}{}", text.replace('\n', ending)).as_bytes().into()
}
