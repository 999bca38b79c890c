//! A wedge of light that shows how far a teacher near the hero can see.

use bevy::prelude::*;
use skoolyard_content::{Facing, Id, Point, Trait};
use skoolyard_scenery::{Canvas, Rect, TILE, palette};
use skoolyard_sim::School;

use super::Figure;
use crate::drawing::{Art, Depth, Drawing, visible_if};
use crate::{Frame, Screen, Session};

/// How many tiles beyond a teacher's sight the hero is warned of it.
const WARNING: i32 = 5;
/// The most tiles that are drawn, which is the whole screen.
const LONGEST: i32 = 40;
/// The height of an adult's eyes, and how far above them the wedge may spread.
const EYES: (i32, i32) = (44, 14);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(Sight::plugin).add_systems(Update, show_sight.in_set(Frame::Show));
}

#[derive(Component, PartialEq)]
#[require(DespawnOnExit::<Screen>(Screen::Playing))]
struct Sight {
    facing: Facing,
    tiles: i32,
    /// Whether the hero would get lines if he were in it.
    is_danger: bool,
}

fn sight_of(teacher: Id, school: &School) -> Option<Sight> {
    let (game, hero) = (school.game(), school.hero().body.at);
    let (body, range) = (school.actor(teacher)?.body, game.settings.sight);
    let is_near = (body.at.x - hero.x).abs() <= range.x + WARNING && (body.at.y - hero.y).abs() <= range.y;
    let is_watching = is_near
        && school.view().on_screen(game).contains(body.at.x)
        && !game.layout.wall_between(body.at, hero)
        && school.witnesses(body.at).any(|witness| witness == teacher);
    let is_open = |tiles: &i32| !game.layout.wall_between(body.at, body.ahead(*tiles));
    is_watching.then(|| Sight {
        facing: body.facing,
        tiles: (1..=range.x.min(LONGEST)).take_while(is_open).count() as i32,
        is_danger: school.hero_offence().is_some(),
    })
}

fn show_sight(
    session: Res<Session>,
    figures: Query<&Figure>,
    mut wedges: Query<(&mut Sight, &mut Transform, &mut Visibility)>,
    mut commands: Commands,
) {
    let school = &session.school;
    let is_teacher = |it: &&Figure| school.game().character(it.id).is_some_and(|it| it.is(Trait::GivesLines));
    let mut spare = wedges.iter_mut();
    for figure in figures.iter().filter(is_teacher) {
        let Some(sight) = sight_of(figure.id, school) else { continue };
        let place = Depth::Sight.at(figure.feet.up(EYES.0));
        if let Some((mut wedge, mut transform, mut visibility)) = spare.next() {
            wedge.set_if_neq(sight);
            (*transform, *visibility) = (place, visible_if(true));
        } else {
            commands.spawn((sight, place));
        }
    }
    spare.for_each(|(.., mut visibility)| *visibility = visible_if(false));
}

impl Drawing for Sight {
    fn draw(&self, art: &Art) -> Canvas {
        let (reach, (floor, ceiling)) = (self.tiles * TILE, EYES);
        let (colour, edge) =
            if self.is_danger { (palette::RED, palette::RED) } else { (palette::YELLOW, palette::WHITE) };
        let end = Point::default().ahead(self.facing, reach).x;
        let mut canvas = art.pen(Rect::new(end.min(0), -ceiling, end.max(0) + 1, floor + 1)).canvas;
        for distance in 8..=reach {
            let x = distance * self.facing.sign();
            let (top, bottom) = ((-1 - distance / 6).max(-ceiling), (2 + distance * 2 / 5).min(floor));
            let alpha = [96, 72, 48][(3 * distance / (reach + 1)) as usize];
            canvas.wash(Rect::new(x, top, x + 1, bottom), colour, alpha);
            let is_dash = |y: &i32| match distance == reach {
                true => (y - top) / 3 % 2 == 0,
                false => distance / 3 % 2 == 1 && (*y == top || *y == bottom),
            };
            (top..=bottom).filter(is_dash).for_each(|y| canvas.wash(Rect::sized(x, y, 1, 1), edge, 170));
        }
        canvas
    }
}
