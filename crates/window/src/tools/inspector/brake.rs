//! Holds the game still while the inspector is paused, and lets it go a tick at a time.

use bevy::prelude::*;

use super::Inspector;
use crate::{Session, Tick};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, (Tick::Play, Tick::Follow).run_if(is_released))
        .add_systems(FixedUpdate, end_step.in_set(Tick::Follow))
        .add_systems(FixedPreUpdate, Session::note_pause.run_if(not(is_released)));
}

fn is_released(inspectors: Query<&Inspector>) -> bool {
    inspectors.iter().all(|inspector| !inspector.is_paused || inspector.is_stepping)
}

fn end_step(mut inspector: Single<&mut Inspector>) {
    inspector.is_stepping = false;
}
