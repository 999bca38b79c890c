//! The arrow over the hero, and the marks on what it leads to.

use bevy::prelude::*;
use skoolyard_content::Point;
use skoolyard_scenery::{Canvas, Rect, TILE, feet, palette};
use skoolyard_sim::Action;

use super::{Aids, Guidance, Pool, show};
use crate::controls::KeyNames;
use crate::drawing::{Art, Depth, Drawing};
use crate::picture::Figures;
use crate::{FrameStep, Session};

/// From the middle of the arrow to its tip.
const RADIUS: i32 = 7;
/// From the middle of a mark to its edge.
const MARK: i32 = 14;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Arrow::plugin, Mark::plugin)).add_systems(Update, point.in_set(FrameStep::Show));
}

#[derive(Component, PartialEq)]
struct Arrow {
    /// One pixel the way that it points.
    way: Option<Point>,
    key: Option<String>,
}

#[derive(Component, PartialEq)]
enum Mark {
    /// Corners round a thing or a face.
    Frame,
    /// A place to stand.
    Spot,
}

fn point(
    session: Res<Session>,
    guidance: Res<Guidance>,
    aids: Res<Aids>,
    time: Res<Time>,
    keys: KeyNames,
    figures: Figures,
    mut pools: ParamSet<(Pool<Arrow>, Pool<Mark>)>,
    mut commands: Commands,
) {
    let (school, game) = (&session.school, session.school.game());
    let can_move = school.hero_status().frozen_by.is_none() && !school.is_hero_writing();
    let goal = guidance.goal.as_ref().filter(|_| aids.arrow && can_move);
    let to = goal.and_then(|goal| goal.destination).unwrap_or_default();
    let tile = to.tile.map(|tile| Point::new(tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2));
    let thing = tile.or_else(|| Some(figures.head(to.who?)?.up(-12)));
    let spot = to.at.filter(|_| to.action.is_some() && goal.is_some_and(|goal| goal.way.is_some()));

    let arrow = goal.and(guidance.key).zip(figures.head(game.hero_id())).map(|(key, head)| {
        let way = way_of(key);
        // Which key goes sideways needs no saying.
        let key = way.is_none_or(|way| way.x == 0).then(|| keys.of(key));
        let nudge = way.filter(|_| time.elapsed().subsec_millis() >= 500).unwrap_or_default();
        (Arrow { way, key }, Depth::Effects.raised(clear_of(thing, head, way) + nudge, 1.0))
    });
    show(arrow, &mut pools.p0(), &mut commands);
    let marks = [
        thing.map(|at| (Mark::Frame, Depth::Effects.at(at))),
        spot.map(|at| (Mark::Spot, Depth::Sight.raised(feet(at), 1.0))),
    ];
    show(marks.into_iter().flatten(), &mut pools.p1(), &mut commands);
}

/// Over his head, unless that would hide the thing that it leads to. Then it is by his knees.
fn clear_of(thing: Option<Point>, head: Point, way: Option<Point>) -> Point {
    let overhead = head.up(22);
    let hides = |thing: Point| Rect::default().grown(MARK + RADIUS, MARK + RADIUS).contains(thing - overhead);
    let side = if way.is_some_and(|way| way.x < 0) { -1 } else { 1 };
    if thing.is_some_and(hides) { head + Point::new(side * 22, 30) } else { overhead }
}

const fn way_of(key: Action) -> Option<Point> {
    Some(match key {
        Action::Left => Point::new(-1, 0),
        Action::Right => Point::new(1, 0),
        Action::Up => Point::new(0, -1),
        Action::Down => Point::new(0, 1),
        _ => return None,
    })
}

impl Drawing for Arrow {
    fn draw(&self, art: &Art) -> Canvas {
        let cap = self.key.as_ref().map_or(0, |key| art.key_width(key));
        let mut pen = art.pen(Rect::default().grown(cap + RADIUS + 4, RADIUS + 3));
        if let Some(way) = self.way {
            outlined(&mut pen.canvas, RADIUS, |at| {
                let (along, across) = (at.x * way.x + at.y * way.y, (at.x * way.y + at.y * way.x).abs());
                if along >= 0 { along + across <= RADIUS } else { across <= 2 }
            });
        }
        if let Some(key) = &self.key {
            pen.key(key, if self.way.is_some() { RADIUS + 3 } else { -cap / 2 }, -3);
        }
        pen.canvas
    }
}

impl Drawing for Mark {
    fn draw(&self, art: &Art) -> Canvas {
        let mut canvas = art.pen(Rect::default().grown(MARK + 2, MARK + 2)).canvas;
        outlined(&mut canvas, MARK, |Point { x, y }| match self {
            Self::Frame => x.abs().max(y.abs()) >= MARK - 1 && x.abs().min(y.abs()) >= MARK - 5,
            Self::Spot => (110..=MARK * MARK).contains(&(x * x + 12 * y * y)),
        });
        canvas
    }
}

/// Paints a shape in yellow with an edge of ink, which shows on any wall.
fn outlined(canvas: &mut Canvas, radius: i32, holds: impl Fn(Point) -> bool) {
    let square = (-radius..=radius).flat_map(|y| (-radius..=radius).map(move |x| Point::new(x, y)));
    let pixels = Vec::from_iter(square.filter(|at| holds(*at)).map(|at| Rect::sized(at.x, at.y, 1, 1)));
    pixels.iter().for_each(|pixel| canvas.fill(pixel.grown(1, 1), palette::INK));
    pixels.iter().for_each(|pixel| canvas.fill(*pixel, palette::YELLOW));
}
