//! A game that is open for editing: one folder of files that can be changed, over layers that cannot.

mod aside;
mod editions;
mod filing;
mod lists;
mod mentions;
mod merging;
mod names;
mod opening;
mod page;
mod removing;
mod renaming;
mod shipping;
mod sources;
mod view;
mod wiring;
mod writing;

use std::sync::Arc;

pub use aside::Prepared;
use aside::Spares;
pub use editions::Edition;
pub use renaming::Renamed;
use skoolyard_loader::package::{MAX_FILE_SIZE, MAX_TOTAL_SIZE};
use skoolyard_loader::{Draft, Loaded, Request};
pub use sources::{Mistake, Source, path_of_list};
use view::View;
pub use wiring::{Orphan, Wire};

use crate::error::refuse;
use crate::store::{Change, Store, Way};
use crate::{Error, Step, Value};

/// Each edit is stored as it is made. The game may have any mistake in it.
pub struct Project {
    request: Request,
    mods_folder: Option<std::path::PathBuf>,
    draft: Arc<Draft>,
    store: Store,
    view: View,
    spares: Spares,
    is_in_step: bool,
    unstored: Option<Error>,
    revision: u64,
}

impl Project {
    /// Where the edits go.
    pub fn folder(&self) -> &std::path::Path {
        &self.store.path
    }

    pub fn is_mod(&self) -> bool {
        !self.request.mods.is_empty()
    }

    /// Loads the game as it is stored.
    pub fn request(&self) -> Request {
        let mut request = self.request.clone();
        request.mods.pop_if(|_| self.store.files.files.is_empty());
        request
    }

    /// What all the layers together say. Quests are under `quests`, and the manifest is `mod`.
    pub fn get(&self, path: &[Step]) -> Option<&Value> {
        self.view.merged.at(path)
    }

    /// The same, or else the default of a field that is not written.
    pub fn get_or_default(&self, path: &[Step]) -> Option<Value> {
        let (field, record) = path.split_last()?;
        self.get(path)
            .cloned()
            .or_else(|| Value::parse(self.shape(record)?.part(field.key())?.default.as_ref()?))
    }

    /// The rows of a table, or the fields that are written in a record.
    pub fn rows<'a>(&'a self, path: &[Step]) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
        self.get(path).into_iter().flat_map(Value::entries)
    }

    pub fn keys(&self, path: &[Step]) -> Vec<&str> {
        self.rows(path).map(|(key, _)| key.as_str()).collect()
    }

    pub fn items(&self, list: &[Step]) -> &[Value] {
        self.get(list).map_or(&[], Value::items)
    }

    /// It changes whenever any file does.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Checks the game as it is now, on any thread and at any time.
    pub fn checker(&self) -> impl FnOnce() -> Loaded + Send + use<> {
        let (draft, files) = (self.draft.clone(), self.store.files.clone());
        move || draft.load(files)
    }

    /// Makes several edits as one step, or if they fail none of them.
    pub fn step<T>(&mut self, edits: impl FnOnce(&mut Self) -> Result<T, Error>) -> Result<T, Error> {
        self.step_of(None, edits)
    }

    /// The same, but it is one step with the last if that had this `id`, as the parts of a drag do.
    pub fn gesture<T>(
        &mut self,
        id: u64,
        edits: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.step_of(Some(id), edits)
    }

    pub const fn end_gesture(&mut self) {
        self.store.history.gesture = None;
    }

    fn step_of<T>(
        &mut self,
        gesture: Option<u64>,
        edits: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.is_in_step {
            return edits(self);
        }
        self.view.expect_readable()?;
        let before = self.store.files.clone();
        self.is_in_step = true;
        let outcome = edits(self).and_then(|made| self.expect_room().map(|()| made));
        self.is_in_step = false;
        if before.files.is_empty() && !self.store.files.files.is_empty() {
            self.add_manifest();
        }
        let after = std::mem::replace(&mut self.store.files, before);
        let change = Change::between(&self.store.files, &after);
        if change.is_empty() || outcome.is_err() {
            self.view.update(&self.draft, &self.store.files);
            return outcome;
        }
        self.perform(&change, |store| store.change(&change, gesture)).and(outcome)
    }

    /// The loader would refuse the whole of a folder that went past its limits.
    fn expect_room(&self) -> Result<(), Error> {
        let sizes = || self.store.files.files.values().map(|bytes| bytes.len() as u64);
        if sizes().any(|size| size > MAX_FILE_SIZE) || sizes().sum::<u64>() > MAX_TOTAL_SIZE {
            let (file, all) = (MAX_FILE_SIZE >> 20, MAX_TOTAL_SIZE >> 20);
            return refuse(format!(
                "there is no room: a game may have {all} MiB of files, and {file} MiB in one"
            ));
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.store.history.next(Way::Back).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.store.history.next(Way::Forward).is_some()
    }

    /// It undoes only what was done here. An edit that was made outside stays.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.go(Way::Back)
    }

    pub fn redo(&mut self) -> Result<(), Error> {
        self.go(Way::Forward)
    }

    fn go(&mut self, way: Way) -> Result<(), Error> {
        let Some(change) = self.store.history.next(way).cloned() else { return Ok(()) };
        self.perform(&change, |store| store.go(way))
    }

    fn perform(
        &mut self,
        change: &Change,
        make: impl FnOnce(&mut Store) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let is_behind = self.store.is_out_of_date_for(change);
        let caught_up = if is_behind { self.store.take_in() } else { Ok(false) };
        let outcome = caught_up.and_then(|_| make(&mut self.store));
        self.settle();
        outcome
    }

    /// Whether something else has changed the files. It reads the whole folder.
    pub fn is_out_of_date(&self) -> bool {
        self.store.is_out_of_date()
    }

    /// Takes in any edit that was made outside, and says whether there was one. It reads the whole folder.
    pub fn refresh(&mut self) -> Result<bool, Error> {
        let has_changed = self.store.take_in()?;
        if has_changed {
            self.settle();
        } else if !self.store.is_saved() {
            self.unstored = self.store.save().err();
        }
        Ok(has_changed)
    }

    fn settle(&mut self) {
        self.unstored = self.store.save().err();
        self.view.update(&self.draft, &self.store.files);
        self.revision += 1;
    }

    /// Why the latest edits are only in memory, if they are. Each edit and each refresh tries again.
    pub const fn unstored(&self) -> Option<&Error> {
        self.unstored.as_ref()
    }

    /// Adds or replaces a file that is not RON.
    pub(crate) fn put_file(&mut self, name: &str, bytes: Arc<[u8]>) {
        self.store.files.files.insert(name.into(), bytes);
    }

    /// Deletes each RON file that has been left with nothing but empty tables and lists.
    pub(crate) fn drop_empty_files(&mut self) {
        fn is_empty(value: &Value) -> bool {
            let is_container = value.fields().is_some() || matches!(value, Value::List(_));
            is_container && value.items().is_empty() && value.entries().all(|(_, it)| is_empty(it))
        }
        // A row such as a variable may say something by just being there.
        let is_needed = |table: &str, id: &str| self.view.said(&crate::path![table, id]).len() == 1;
        for page in self.view.pages.iter().filter(|page| page.root.is_empty() && is_empty(&page.says)) {
            if !page.says.entries().any(|(table, rows)| rows.entries().any(|(id, _)| is_needed(table, id))) {
                self.store.files.files.remove(&page.name);
            }
        }
        self.view.read(&self.store.files);
    }

    pub(crate) fn file(&self, name: &str) -> Option<&Arc<[u8]>> {
        self.store.files.files.iter().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|(_, bytes)| bytes)
    }
}
