//! The disk: edits that are made outside, and those that it will not take.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::WindowCloseRequested;

use super::background::{harvest, start};
use super::dialogs::Dialog;
use super::workshop::Workshop;
use super::{Editor, Page, turn_to};
use crate::loading::Catalogue;
use crate::work::Work;
use crate::{FrameStep, Leave, random_seed};

/// How often an edit that the disk would not take is offered to it again.
const RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let is_unstored = |workshop: Res<Workshop>| workshop.project.unstored().is_some();
    let retry = (|mut workshop: ResMut<Workshop>| try_again(&mut workshop))
        .run_if(resource_exists::<Workshop>.and_then(is_unstored).and_then(on_real_timer(RETRY)));
    let rescue = |mut workshop: If<ResMut<Workshop>>| rescue(&mut workshop);
    app.add_systems(Update, (look_outside, retry, rescue).chain().in_set(FrameStep::Respond))
        .add_message::<WindowCloseRequested>()
        .add_systems(PreUpdate, ask_before_closing)
        .add_systems(Last, leave.in_set(Leave));
}

/// A copy on another disk, for as long as the project's own will not take the latest edits.
#[derive(Default)]
pub struct Rescue {
    /// The pack, once one has been written.
    copy: Option<PathBuf>,
    /// The last that there was an attempt to copy.
    revision: Option<u64>,
    has_failed: bool,
}

impl Rescue {
    /// The pack, if it has the latest edits.
    pub fn whole_copy(&self) -> Option<&Path> {
        self.copy.as_deref().filter(|_| !self.has_failed)
    }
}

fn try_again(workshop: &mut Workshop) {
    refresh(workshop);
    if workshop.rescue.has_failed {
        workshop.rescue.revision = None;
    }
}

fn refresh(workshop: &mut Workshop) {
    if let Err(error) = workshop.project.refresh() {
        workshop.news = Some(Err(error.to_string()));
    }
}

/// The editor's own edits stir the loader too, so the folder is read on another thread to see whose it was.
fn look_outside(
    mut workshop: If<ResMut<Workshop>>,
    catalogue: Res<Catalogue>,
    mut look: Local<Option<Work<(u64, bool)>>>,
) {
    let found = harvest(&mut look).filter(|(_, has_changed)| *has_changed);
    let is_sure = found.is_some_and(|(revision, _)| revision == workshop.project.revision());
    if is_sure {
        refresh(&mut workshop);
    }
    if catalogue.is_changed() || found.is_some() && !is_sure {
        let ask = workshop.project.ask(|project| (project.revision(), project.is_out_of_date()));
        *look = Some(start(async move { ask() }));
    }
}

fn rescue(Workshop { project, rescue, .. }: &mut Workshop) {
    if project.unstored().is_none() {
        // One that stays does no harm.
        std::mem::take(rescue).copy.into_iter().for_each(|copy| _ = fs::remove_file(copy));
    } else if rescue.revision.replace(project.revision()) != Some(project.revision()) {
        let fresh = || env::temp_dir().join(format!("skoolyard-unsaved-{:x}.zip", random_seed()));
        let copy = rescue.copy.clone().unwrap_or_else(fresh);
        let written = project.copy_as_it_is(&copy);
        let had_failed = std::mem::replace(&mut rescue.has_failed, written.is_err());
        match written {
            Ok(()) if rescue.copy.is_none() => {
                error!("until the latest changes can be saved, they are in {}", copy.display());
                rescue.copy = Some(copy);
            }
            Err(error) if !had_failed => error!("the latest changes cannot be saved anywhere: {error}"),
            _ => {}
        }
    }
}

/// The window's own button asks as the editor's does. A second click on it closes all the same.
fn ask_before_closing(
    mut requests: ResMut<Messages<WindowCloseRequested>>,
    (mut workshop, _): (If<ResMut<Workshop>>, Single<&Editor>),
    mut commands: Commands,
) {
    if requests.is_empty() || matches!(workshop.dialog, Some(Dialog::Unsaved)) {
        return;
    }
    workshop.finish();
    if workshop.project.unstored().is_some() {
        requests.clear();
        commands.run_system_cached_with(turn_to, Page::Build);
        commands.run_system_cached(|mut workshop: ResMut<Workshop>| workshop.ask(Dialog::Unsaved));
    }
}

fn leave(mut workshop: If<ResMut<Workshop>>) {
    workshop.finish();
    if workshop.project.unstored().is_some() {
        try_again(&mut workshop);
    }
    rescue(&mut workshop);
}
