//! The things that stand or lie about.

use bevy::prelude::*;

use super::Parts;
use super::scene::Scene;
use crate::FrameStep;
use crate::drawing::{Depth, Pool, Stamp};
use crate::look::Lit;
use crate::picture::Figures;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_things.in_set(FrameStep::Show).in_set(Parts));
}

#[derive(Component, Default)]
#[require(Lit = Lit::Figure)]
struct Shown;

fn show_things(scene: Res<Scene>, figures: Figures, mut pool: Pool<Shown, Stamp>) {
    pool.show(scene.things.iter().enumerate().map(|(nth, thing)| {
        let at =
            thing.borne.and_then(|(bearer, offset)| Some(figures.feet(bearer)? + offset)).unwrap_or(thing.at);
        let depth = if thing.is_in_front { Depth::Missiles } else { Depth::Furniture };
        (Stamp::from(thing.piece), depth.raised(at, nth as f32 / scene.things.len() as f32))
    }));
}
