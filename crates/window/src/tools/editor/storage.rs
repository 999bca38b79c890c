//! The disk: edits that are made outside, and those that it will not take.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::background::{harvest, start};
use super::workshop::Workshop;
use crate::loading::Catalogue;
use crate::work::Work;
use crate::{FrameStep, Leave, random_seed};

/// How often an edit that the disk would not take is offered to it again.
const RETRY: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let is_unstored = |workshop: Res<Workshop>| workshop.project.unstored().is_some();
    let retry = (|mut workshop: ResMut<Workshop>| refresh(&mut workshop))
        .run_if(resource_exists::<Workshop>.and_then(is_unstored).and_then(on_real_timer(RETRY)));
    let rescue = |mut workshop: If<ResMut<Workshop>>| rescue(&mut workshop);
    app.add_systems(Update, (look_outside, retry, rescue).chain().in_set(FrameStep::Respond))
        .add_systems(Last, leave.in_set(Leave));
}

/// A copy on another disk, for as long as the project's own will not take the latest edits.
#[derive(Default)]
pub struct Rescue {
    /// The pack, once one has been written.
    pub copy: Option<PathBuf>,
    revision: Option<u64>,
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
        let (is_first, copy) = (rescue.copy.is_none(), rescue.copy.take().unwrap_or_else(fresh));
        match project.copy_as_it_is(&copy) {
            Ok(()) if is_first => {
                error!("until the latest changes can be saved, they are in {}", copy.display())
            }
            Ok(()) => {}
            Err(error) => return error!("the latest changes cannot be saved anywhere: {error}"),
        }
        rescue.copy = Some(copy);
    }
}

fn leave(mut workshop: If<ResMut<Workshop>>) {
    workshop.finish();
    if workshop.project.unstored().is_some() {
        refresh(&mut workshop);
    }
    rescue(&mut workshop);
}
