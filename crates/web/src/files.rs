//! Files that the player brings to the page, and takes from it.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::{FileDragAndDrop, PrimaryWindow};
use skoolyard_loader::Backup;
use wasm_bindgen::prelude::*;

use crate::storage::HOME;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    fn confirm(question: &str) -> bool;
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on);
}

/// The saves, settings and scores, as a zip.
#[wasm_bindgen(js_name = exportSaves)]
pub fn export_saves() -> Result<Vec<u8>, String> {
    Backup::of(Path::new(HOME)).and_then(|backup| backup.to_zip()).map_err(|error| error.to_string())
}

/// Takes in a file that is in storage, as the desktop takes one that is dropped on its window.
///
/// Returns whether it has changed something that is read only as the game starts.
#[wasm_bindgen(js_name = takeIn)]
pub fn take_in(name: String) -> Result<bool, String> {
    let (path, home) = (PathBuf::from(name), Path::new(HOME));
    let question = "Replace this browser's settings, choice of mods, scores, days reached and bests at capers \
                    with those in the file? Its saves are added either way.";
    let backup = Backup::read(&path).filter(|backup| backup.changes_records(home));
    let backup = backup.filter(|backup| !backup.replaces_records(home) || confirm(question));
    if let Some(backup) = &backup {
        backup.add_saves(home).and_then(|()| backup.put_records(home)).map_err(|error| error.to_string())?;
    }
    DROPPED.with_borrow_mut(|dropped| dropped.push(path));
    Ok(backup.is_some())
}

fn pass_on(window: Single<Entity, With<PrimaryWindow>>, mut drops: MessageWriter<FileDragAndDrop>) {
    let drop = |path_buf| FileDragAndDrop::DroppedFile { window: *window, path_buf };
    drops.write_batch(DROPPED.take().into_iter().map(drop));
}
