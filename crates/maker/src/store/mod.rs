//! The files of whatever is being edited, their history, and the way to and from the disk.

mod change;
mod history;
mod journal;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub use change::Change;
use change::{Version, merged, put};
pub use history::{History, Way};
use skoolyard_content::Package;
use skoolyard_content::staging::stage_bytes;
use skoolyard_loader::package;

use crate::Error;

/// A folder, or one file.
pub struct Store {
    pub path: PathBuf,
    pub files: Package,
    /// What the disk held when it was last read or written.
    saved: Package,
    /// Whether the folder was not there at first, and so goes again with its last file.
    is_new: bool,
    pub history: History,
}

impl Store {
    /// It finishes a save that was cut off. If that fails it gives the cause too, and holds the change unsaved.
    pub fn open(path: &Path) -> Result<(Self, Option<Error>), Error> {
        let mut store = Self { is_new: false, ..Self::empty(path) };
        store.saved = store.read()?;
        store.files = store.saved.clone();
        let Some(unfinished) = journal::read(path) else { return Ok((store, None)) };
        for (name, [before, after]) in unfinished.0 {
            if store.files.files.get(&name) == before.as_ref() {
                put(&mut store.files, &name, after);
            }
        }
        let unstored = store.save().err().filter(|_| !store.is_saved());
        Ok((store, unstored))
    }

    /// A folder that is not made until there is something to save in it.
    pub fn empty(path: &Path) -> Self {
        let files = Package { name: path.components().as_path().display().to_string(), ..Package::default() };
        Self { path: path.into(), saved: files.clone(), files, is_new: true, history: History::default() }
    }

    pub fn without_history(&self) -> Self {
        let Self { path, files, saved, is_new, .. } = self;
        Self {
            path: path.clone(),
            files: files.clone(),
            saved: saved.clone(),
            is_new: *is_new,
            history: History::default(),
        }
    }

    fn read(&self) -> Result<Package, Error> {
        if self.is_new && !self.path.exists() {
            return Ok(Self::empty(&self.path).files);
        }
        package::read_as_it_lies(&self.path).map_err(|problem| Error::Unreadable(problem.message))
    }

    /// Makes a change as one step for undoing. Nothing is written until [`Self::save`].
    pub fn change(&mut self, change: &Change, gesture: Option<u64>) -> Result<(), Error> {
        let made = self.apply(change)?;
        self.history.record(made, gesture);
        Ok(())
    }

    /// Undoes or redoes a step. One whose lines something else has since changed is passed over.
    pub fn go(&mut self, way: Way) -> Result<(), Error> {
        if let Some(change) = self.history.take(way) {
            let made = self.apply(&change)?;
            self.history.went(way, made);
        }
        Ok(())
    }

    fn apply(&mut self, change: &Change) -> Result<Change, Error> {
        let files = change.applied_to(&self.files).map_err(Error::Clash)?;
        Ok(Change::between(&std::mem::replace(&mut self.files, files), &self.files))
    }

    pub fn is_saved(&self) -> bool {
        Change::between(&self.saved, &self.files).is_empty()
    }

    /// Whether something else has changed the files since they were read or written.
    pub fn is_out_of_date(&self) -> bool {
        self.read().is_ok_and(|files| files != self.saved)
    }

    /// The same, for just the files of one change.
    pub fn is_out_of_date_for(&self, change: &Change) -> bool {
        change.0.keys().any(|name| matches!(self.expect_saved(name), Err(Error::ChangedOnDisk(_))))
    }

    /// Takes in whatever has been changed on the disk, and says whether there was anything.
    ///
    /// Where that clashes with an edit that could not be saved, the disk wins, and undoing brings the edit back.
    pub fn take_in(&mut self) -> Result<bool, Error> {
        let on_disk = self.read()?;
        let (theirs, mut overruled) = (Change::between(&self.saved, &on_disk), Change::default());
        for (name, [base, theirs]) in theirs.0.iter() {
            let ours = self.files.files.get(name).cloned();
            let both = merged(base, theirs, &ours).unwrap_or_else(|| {
                overruled.0.insert(name.clone(), [ours, theirs.clone()]);
                theirs.clone()
            });
            put(&mut self.files, name, both);
            put(&mut self.saved, name, theirs.clone());
            self.history.gesture = None;
        }
        if !overruled.is_empty() {
            self.history.record(overruled, None);
        }
        Ok(!theirs.is_empty())
    }

    /// Writes every file that has been edited, or none: not if something else has changed one, or one will not fit.
    pub fn save(&mut self) -> Result<(), Error> {
        let change = Change::between(&self.saved, &self.files);
        let outcome = self.write(&change);
        let absent = change.0.keys().map(|name| self.path_of(name)).filter(|path| !path.exists());
        absent.for_each(|path| self.remove_empty_folders(&path));
        outcome
    }

    fn write(&mut self, change: &Change) -> Result<(), Error> {
        let mut staged = Vec::new();
        for (name, [_, after]) in &change.0 {
            self.expect_saved(name)?;
            let path = self.path_of(name);
            let stage = |bytes| {
                fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| stage_bytes(&path, bytes))
            };
            let file =
                after.as_deref().map(stage).transpose().map_err(|error| Error::Io(path.clone(), error))?;
            staged.push((name, after, path, file));
        }
        if staged.len() > 1 {
            journal::write(&self.path, change).map_err(|error| Error::Io(self.path.clone(), error))?;
        }
        for (name, after, path, file) in staged {
            let done = file.map_or_else(|| fs::remove_file(&path), |file| file.commit());
            done.map_err(|error| Error::Io(path, error))?;
            put(&mut self.saved, name, after.clone());
        }
        journal::remove(&self.path);
        Ok(())
    }

    fn path_of(&self, name: &str) -> PathBuf {
        if self.path.is_file() { self.path.clone() } else { self.path.join(name) }
    }

    fn expect_saved(&self, name: &str) -> Result<(), Error> {
        let path = self.path_of(name);
        let on_disk: Version = match fs::read(&path) {
            Ok(bytes) => Some(bytes.into()),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(Error::Io(path, error)),
        };
        if on_disk.as_ref() == self.saved.files.get(name) { Ok(()) } else { Err(Error::ChangedOnDisk(path)) }
    }

    fn remove_empty_folders(&self, file: &Path) {
        let is_ours =
            |folder: &&Path| folder.starts_with(&self.path) && (self.is_new || *folder != self.path);
        // One that holds anything is refused, and stays.
        file.ancestors().skip(1).take_while(is_ours).for_each(|folder| _ = fs::remove_dir(folder));
    }
}
