//! Noticing that files have changed, however an editor saves them.
//!
//! Bevy's own `FileWatcher` needs a folder that exists, and is lost if that folder is replaced.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::log::warn_once;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use skoolyard_content::staging::destination;
use skoolyard_loader::{is_note, package};

use crate::rest::Alarm;

/// The paths that have changed since they were last taken.
#[derive(Clone)]
pub struct Changes {
    paths: Arc<Mutex<Vec<PathBuf>>>,
    alarm: Alarm,
}

impl Changes {
    pub fn new(alarm: Alarm) -> Self {
        Self { paths: Arc::default(), alarm }
    }

    pub fn take(&self) -> Vec<PathBuf> {
        std::mem::take(&mut self.paths.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn extend(&self, paths: impl Iterator<Item = PathBuf>) {
        let mut changed = self.paths.lock().unwrap_or_else(PoisonError::into_inner);
        changed.extend(paths);
        if !changed.is_empty() {
            self.alarm.ring();
        }
    }
}

/// Reports changes until it is dropped.
pub struct Watch {
    _watcher: Option<RecommendedWatcher>,
}

impl Watch {
    /// Each root is a file or a folder, and need not exist yet.
    pub fn new(roots: &[PathBuf], changes: Changes) -> Self {
        let roots: Vec<_> = roots.iter().flat_map(|root| places_of(root)).collect();
        // It is the folder above a root that hears of its being made, moved or replaced.
        let above = roots.iter().filter_map(|root| root.ancestors().skip(1).find(|folder| folder.is_dir()));
        let within = roots.iter().filter(|root| root.is_dir());
        // Each only once, since on Windows a second watch of a folder leaves the first running for ever.
        let folders: BTreeMap<_, _> = (above.map(|folder| (folder.to_owned(), RecursiveMode::NonRecursive)))
            .chain(within.map(|root| (root.clone(), RecursiveMode::Recursive)))
            .collect();
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| match event {
            Ok(event) if event.need_rescan() => changes.extend(roots.iter().cloned()),
            Ok(Event { kind: EventKind::Access(_), .. }) | Err(_) => {}
            Ok(event) => changes.extend(event.paths.into_iter().filter(|path| matters(path, &roots))),
        });
        let complain =
            |error: &notify::Error| warn_once!("some edits will not show until a restart: {error}");
        let mut watcher = watcher.inspect_err(complain).ok();
        for (folder, mode) in folders {
            if let Some(Err(error)) = watcher.as_mut().map(|watcher| watcher.watch(&folder, mode))
                && !matches!(error.kind, notify::ErrorKind::PathNotFound)
            {
                complain(&error);
            }
        }
        Self { _watcher: watcher }
    }
}

/// Where a change to a root may happen: where it is, where it leads, and where any link in it leads.
fn places_of(root: &Path) -> impl Iterator<Item = PathBuf> {
    let itself = root.parent().zip(root.file_name()).filter(|_| root.is_symlink());
    let itself = itself.and_then(|(folder, name)| Some(resolve(&Path::new(".").join(folder))?.join(name)));
    let entries = root.read_dir().into_iter().flatten().flatten();
    let links = entries.filter(|entry| !package::is_litter(&entry.file_name().to_string_lossy()));
    let links = links.map(|entry| entry.path()).chain([root.to_owned()]).filter(|path| path.is_symlink());
    itself.into_iter().chain(resolve(root)).chain(links.filter_map(|link| destination(&link).ok()))
}

/// Whether a file is, or is inside, something that has changed.
pub fn is_within(file: &Path, changed: &Path) -> bool {
    resolve(file).is_some_and(|file| file.starts_with(changed))
}

/// The one name that the watcher knows a path by, with the part of it that exists free of links.
fn resolve(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    path.ancestors().find_map(|start| {
        let rest = path.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.components().chain(rest.components()).collect())
    })
}

/// A trace, a recording, an editor's swap file or the workings of `git` are no reason to load a mod again.
fn matters(path: &Path, roots: &[PathBuf]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_read = || !path.is_file() || package::is_wanted(&name) && !is_note(path) || package::is_pack(path);
    let is_in_sight = |within: &Path| !within.iter().any(|part| package::is_litter(&part.to_string_lossy()));
    roots
        .iter()
        .any(|root| root.starts_with(path) || path.strip_prefix(root).is_ok_and(is_in_sight) && is_read())
}
