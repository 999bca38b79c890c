//! An arrow under the hero that shows the way to the objective, and a pointer over what that is about.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::Rect;
use skoolyard_sim::Action;

use super::clearing::{Clearing, Leeway, Placing};
use super::scene::Scene;
use super::{Days, Writer};
use crate::Menu;
use crate::drawing::{Block, Click, Depth, Placard, Pool};
use crate::guidance::Aids;
use crate::picture::Figures;

const LEEWAY: Leeway = Leeway { slack: 0, sideways: 2, up: 2, down: 2 };
/// How far under the hero's feet the arrow starts, which is in the thickness of the floor.
const SUNK: i32 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point.in_set(Placing::Arrows).in_set(Days));
}

#[derive(Component, Default)]
struct Arrow;

fn point(
    (writer, scene, figures): (Writer, Res<Scene>, Figures),
    (aids, menu, time): (Res<Aids>, Res<State<Menu>>, Res<Time>),
    mut clearing: ResMut<Clearing>,
    mut pool: Pool<Arrow, Placard>,
) {
    let (theme, sway) = (writer.theme(), (time.elapsed().as_millis() / 300 % 2) as i32);
    let job = scene.job.as_ref().filter(|_| aids.arrow && *menu == Menu::None);
    let way = job.and_then(|job| job.step).zip(figures.feet(writer.game().hero_id())).map(|(step, feet)| {
        let (arrow, way) = match step {
            Action::Left => ("←", Point::new(-sway, 0)),
            Action::Right => ("→", Point::new(sway, 0)),
            Action::Up => ("↑", Point::new(0, -sway)),
            _ => ("↓", Point::new(0, sway)),
        };
        let arrow = Block::text(arrow, theme.ink)
            .centred()
            .at_least(13, 11)
            .filled(theme.highlight)
            .padded(2, 2)
            .on("ui/plate");
        let foot = feet + way + Point::new(0, SUNK + arrow.size(&writer.art).y);
        // A mouse or a finger can hold it in place of the key.
        (arrow.button(Click::Press(step.into())), foot)
    });
    let target = job.filter(|_| scene.offers.is_empty()).and_then(|job| job.over);
    let target = target.filter(|at| clearing.view.contains(*at));
    let target = target.map(|at| (Block::piece("ui/pointer"), at.up(3 + 2 * sway)));
    pool.show(way.into_iter().chain(target).map(|(block, foot)| {
        let size = block.size(&writer.art);
        let home = Rect::sized(foot.x - size.x / 2, foot.y - size.y, size.x, size.y);
        let Rect { left, top, .. } = clearing.claim(home, LEEWAY, Point::default());
        (Placard(block), Depth::Prompts.at(Point::new(left, top)))
    }));
}
