//! Marks on the floor for the stretch in which a pellet hits.

use bevy::prelude::*;
use skoolyard_content::{Facing, Interval};
use skoolyard_scenery::{Canvas, Rect, TILE, palette};

use super::{Aids, Guidance, Pool, show};
use crate::drawing::{Art, Depth, Drawing};
use crate::picture::Figures;
use crate::{FrameStep, Session};

/// The most steps that are marked, which is the whole screen.
const FURTHEST: i32 = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(FiringRange::plugin).add_systems(Update, mark.in_set(FrameStep::Show));
}

/// In steps from the hero's feet.
#[derive(Component, PartialEq)]
struct FiringRange(Interval, Facing);

fn mark(
    session: Res<Session>,
    guidance: Res<Guidance>,
    aids: Res<Aids>,
    figures: Figures,
    mut pool: Pool<FiringRange>,
    mut commands: Commands,
) {
    let hero = session.school.hero();
    let range = guidance.firing_range.filter(|_| aids.arrow).zip(figures.feet(hero.id));
    let marks =
        range.map(|(steps, feet)| (FiringRange(steps, hero.body.facing), Depth::Furniture.raised(feet, 1.0)));
    show(marks, &mut pool, &mut commands);
}

impl Drawing for FiringRange {
    fn draw(&self, art: &Art) -> Canvas {
        let Self(steps, facing) = *self;
        let [near, far] = [steps.min, steps.max].map(|steps| steps.min(FURTHEST) * TILE * facing.sign());
        let strip = Rect::new(near.min(far) - TILE / 2, -1, near.max(far) + TILE / 2, 1);
        let posts = [strip.left, strip.right - 2].map(|x| Rect::new(x, -9, x + 2, 1));
        let dashes = strip.columns().skip(6).step_by(8).map(|x| Rect { left: x, right: x + 4, ..strip });
        let marks = Vec::from_iter(posts.into_iter().chain(dashes));
        let mut canvas = art.pen(strip.grown(2, 10)).canvas;
        marks.iter().for_each(|mark| canvas.fill(mark.grown(1, 1), palette::INK));
        marks.iter().for_each(|mark| canvas.fill(*mark, palette::WHITE));
        canvas
    }
}
