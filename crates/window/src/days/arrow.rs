//! An arrow over the hero that shows the way to the objective, and a pointer over wherever he is bound.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::feet;
use skoolyard_sim::Action;

use super::errands::Errand;
use super::scene::Scene;
use super::{Days, Writer};
use crate::drawing::{Block, Click, Depth, Placard, Pool};
use crate::guidance::Aids;
use crate::picture::Figures;
use crate::{FrameStep, Menu};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(FrameStep::Show).in_set(Days));
}

#[derive(Component, Default)]
struct Arrow;

fn point(
    (writer, scene, figures): (Writer, Res<Scene>, Figures),
    (aids, errand, menu, time): (Res<Aids>, Res<Errand>, Res<State<Menu>>, Res<Time>),
    mut pool: Pool<Arrow, Placard>,
) {
    let (theme, sway) = (writer.theme(), (time.elapsed().as_millis() / 300 % 2) as i32);
    let job = scene.job.as_ref().filter(|_| aids.arrow && *menu == Menu::None);
    let way = job.and_then(|job| job.step).zip(figures.head(writer.game().hero_id())).map(|(step, head)| {
        let (arrow, way) = match step {
            Action::Left => ("←", Point::new(-1, 0)),
            Action::Right => ("→", Point::new(1, 0)),
            Action::Up => ("↑", Point::new(0, -1)),
            _ => ("↓", Point::new(0, 1)),
        };
        let arrow = Block::text(arrow, theme.ink)
            .centred()
            .at_least(13, 11)
            .filled(theme.highlight)
            .padded(2, 2)
            .on("ui/plate");
        // A mouse or a finger can hold it in place of the key.
        (arrow.button(Click::Press(step.into())), head + Point::new(way.x * sway, way.y * sway - 3))
    });
    let target = job.filter(|_| scene.offers.is_empty()).and_then(|job| job.over);
    let target = target.map(|at| (Block::piece("ui/pointer"), at.up(3 + 2 * sway)));
    let errand = errand.goal.map(|(at, _)| (Block::piece("ui/pointer"), feet(at)));
    pool.show([way, target, errand].into_iter().flatten().map(|(block, foot)| {
        let size = block.size(&writer.art);
        (Placard(block), Depth::Prompts.at(foot - Point::new(size.x / 2, size.y)))
    }));
}
