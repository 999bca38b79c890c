//! The doors of a composed building.

use bevy::prelude::*;

use super::Lit;
use crate::drawing::{Depth, Pool, Stamp};
use crate::loading::Stage;
use crate::{FrameStep, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_doors.in_set(FrameStep::Show));
}

#[derive(Component, Default)]
#[require(Lit = Lit::Fitting)]
struct Leaf;

fn show_doors(stage: Res<Stage>, session: Res<Session>, mut pool: Pool<Leaf, Stamp>) {
    pool.show(stage.scenery.doors.iter().filter_map(|leaf| {
        let piece = if session.school.is_shut(leaf.door)? { leaf.shut } else { leaf.open };
        Some((Stamp::from(piece?), Depth::Fixtures.at(leaf.at)))
    }));
}
