//! The files of an adventure, their history, and the way to and from the disk.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skoolyard_content::adventure::Adventure;
use skoolyard_content::{Diagnostic, Package, Report, Sources, read_ron};
use skoolyard_loader::{LoadedAdventure, decode, own_files, package};

use crate::edits::{slug, spellings};
use crate::text::{Sheet, rewrite};

const STARTER: &str = include_str!("starter.ron.in");
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// The most edits that can be undone.
const HISTORY: usize = 500;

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
    past: Vec<Package>,
    future: Vec<Package>,
}

impl Document {
    pub fn open(path: &Path) -> Result<Self, Error> {
        // Saving replaces a file, and it is a link's target that must be replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let files = read(&path)?;
        sheets(&files)?;
        let (loaded, saved) = (Arc::new(load(&files)), files.clone());
        Ok(Self { path, files, saved, loaded, past: Vec::new(), future: Vec::new() })
    }

    /// Makes an adventure of one room in a new folder inside `parent`.
    pub fn create(parent: &Path) -> Result<Self, Error> {
        let files = [("adventure.ron".to_owned(), STARTER.as_bytes().into())].into();
        Self::copy(&Package { files, ..Package::default() }, parent, "my adventure")
    }

    /// Writes these files to a new folder inside `parent`, called something like `name`, and opens that.
    pub fn copy(files: &Package, parent: &Path, name: &str) -> Result<Self, Error> {
        sheets(files)?;
        let is_free = |folder: &PathBuf| fs::symlink_metadata(folder).is_err();
        let folder = spellings(&slug(name, "adventure")).map(|name| parent.join(name)).find(is_free);
        let folder = folder.unwrap_or_default();
        for (name, bytes) in &files.files {
            let path = folder.join(name);
            let made = fs::create_dir_all(path.parent().unwrap_or(&folder));
            made.and_then(|()| skoolyard_loader::replace_file(&path, bytes))
                .map_err(|error| Error::Io(path, error))?;
        }
        Self::open(&folder)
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
        let (sheets, mut files) = (sheets(&self.files)?, self.files.clone());
        let texts = rewrite(&sheets, edited).ok_or(Error::Unwritable)?;
        for (sheet, text) in sheets.into_iter().zip(texts).filter(|(sheet, text)| sheet.text != *text) {
            let bytes = encode_like(&files.files[&sheet.path], &text);
            files.files.insert(sheet.path, bytes);
        }
        let loaded = load(&files);
        if loaded.written != *edited {
            return Err(Error::Unwritable);
        }
        self.loaded = Arc::new(loaded);
        self.past.push(std::mem::replace(&mut self.files, files));
        self.past.drain(..self.past.len().saturating_sub(HISTORY));
        self.future.clear();
        Ok(())
    }

    pub const fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub const fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(files) = self.past.pop() {
            let undone = self.switch_to(files);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(files) = self.future.pop() {
            let before = self.switch_to(files);
            self.past.push(before);
        }
    }

    fn switch_to(&mut self, files: Package) -> Package {
        self.loaded = Arc::new(load(&files));
        std::mem::replace(&mut self.files, files)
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
            if fs::read(&path).ok().as_deref() != Some(&*self.saved.files[name]) {
                return Err(Error::ChangedOnDisk(path));
            }
            let file = stage(&path, bytes).map_err(|error| Error::Io(path.clone(), error))?;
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
    package::read(path).map_err(|problem| Error::Unreadable(problem.message))
}

fn load(files: &Package) -> LoadedAdventure {
    LoadedAdventure::from_package(files.name.as_str().into(), Ok(files.clone()))
}

/// Reads each file, and makes sure that they can be joined with nothing lost.
fn sheets(files: &Package) -> Result<Vec<Sheet>, Error> {
    let (mut sources, mut report) = (Sources::default(), Report::default());
    let (package, mut whole, mut sheets) = (sources.add_package(files.clone()), Adventure::default(), vec![]);
    for path in own_files(files) {
        let file = decode(&mut sources, package, path);
        match file.and_then(|file| Ok((file, read_ron::<Adventure>(&sources, file)?))) {
            Ok((file, says)) => {
                whole.join(says.clone(), &mut report);
                sheets.push(Sheet { path: path.clone(), text: sources.text(file).to_string(), says });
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

fn stage(path: &Path, bytes: &[u8]) -> io::Result<skoolyard_loader::StagedFile> {
    let mut file = skoolyard_loader::stage_file(path)?;
    file.write_all(bytes)?;
    Ok(file)
}
