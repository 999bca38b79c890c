//! Wedges of light that show how far each teacher sees, and marks on the stairs that he overlooks.

use bevy::prelude::*;
use skoolyard_content::schema::Colour;
use skoolyard_content::{Facing, Point};
use skoolyard_guide::Sight;
use skoolyard_scenery::{Canvas, Rect, TILE, feet, palette};

use super::{Guidance, Pool, show};
use crate::FrameStep;
use crate::drawing::{Art, Depth, Drawing, Lens};
use crate::picture::Figures;

/// The most tiles that are drawn, which is the whole screen.
const LONGEST: i32 = 40;
/// The height of an adult's eyes, and how far above them the wedge may spread.
const EYES: (i32, i32) = (44, 14);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((Wedge::plugin, Steps::plugin)).add_systems(Update, show_sight.in_set(FrameStep::Show));
}

/// Each has a pattern as well as a colour.
#[derive(Clone, Copy, PartialEq)]
enum Threat {
    /// He is outside the columns in which lines are given: pale grey, with a dotted edge.
    None,
    /// Plain yellow.
    Watching,
    /// The hero would get lines if he were in it: striped red.
    Danger,
}

#[derive(Component, PartialEq)]
struct Wedge {
    facing: Facing,
    tiles: i32,
    threat: Threat,
}

/// Where the feet would be of someone on another level whom he sees, measured from his own.
#[derive(Component, PartialEq)]
struct Steps(Vec<Point>, Threat);

impl Threat {
    const fn of(sight: &Sight) -> Self {
        match (sight.is_in_view, sight.offence) {
            (false, _) => Self::None,
            (true, None) => Self::Watching,
            (true, Some(_)) => Self::Danger,
        }
    }

    /// The colours of its inside and its edge.
    const fn colours(self) -> (Colour, Colour) {
        match self {
            Self::None => (palette::SILVER, palette::WHITE),
            Self::Watching => (palette::YELLOW, palette::WHITE),
            Self::Danger => (palette::RED, palette::RED),
        }
    }
}

fn show_sight(
    guidance: Res<Guidance>,
    lens: Single<&Lens>,
    figures: Figures,
    mut pools: ParamSet<(Pool<Wedge>, Pool<Steps>)>,
    mut commands: Commands,
) {
    let in_sight = |at: Point, tiles: i32| lens.view().grown((tiles + 1) * TILE, 4 * TILE).contains(feet(at));
    let sights = || guidance.sights.iter().filter(|sight| in_sight(sight.from, sight.reach));

    let wedges = sights().filter_map(|sight| {
        let eyes = figures.feet(sight.teacher)?.up(EYES.0);
        let wedge =
            Wedge { facing: sight.facing, tiles: sight.reach.min(LONGEST), threat: Threat::of(sight) };
        Some((wedge, Depth::Sight.at(eyes)))
    });
    show(wedges, &mut pools.p0(), &mut commands);

    let steps = sights().filter(|sight| sight.is_in_view).map(|sight| {
        let places = sight.other_levels.iter().filter(|at| in_sight(**at, 0));
        let places = places.map(|at| feet(*at) - feet(sight.from)).collect();
        (Steps(places, Threat::of(sight)), Depth::Sight.at(feet(sight.from)))
    });
    show(steps, &mut pools.p1(), &mut commands);
}

impl Drawing for Wedge {
    fn draw(&self, art: &Art) -> Canvas {
        let (reach, (floor, ceiling), (colour, edge)) = (self.tiles * TILE, EYES, self.threat.colours());
        let end = Point::default().ahead(self.facing, reach).x;
        let mut canvas = art.pen(Rect::new(end.min(0), -ceiling, end.max(0) + 1, floor + 1)).canvas;
        for distance in 8..=reach {
            let x = distance * self.facing.sign();
            let (top, bottom) = ((-1 - distance / 6).max(-ceiling), (2 + distance * 2 / 5).min(floor));
            let alpha = [96, 72, 48][(3 * distance / (reach + 1)) as usize];
            let alpha = if self.threat == Threat::None { alpha / 2 } else { alpha };
            canvas.wash(Rect::new(x, top, x + 1, bottom), colour, alpha);
            for y in top..=bottom {
                let dash = if self.threat == Threat::None { 1 } else { 3 };
                let is_dash = match distance == reach {
                    true => (y - top) / dash % 2 == 0,
                    false => distance / dash % 2 == 1 && (y == top || y == bottom),
                };
                let is_stripe = self.threat == Threat::Danger && (distance + y).rem_euclid(10) == 0;
                if is_dash || is_stripe {
                    canvas.wash(Rect::sized(x, y, 1, 1), edge, if is_dash { 170 } else { 110 });
                }
            }
        }
        canvas
    }
}

impl Drawing for Steps {
    fn draw(&self, art: &Art) -> Canvas {
        let treads = self.0.iter().map(|at| Rect::sized(at.x - 6, at.y - 3, 12, 3));
        let Some(bounds) = treads.clone().reduce(Rect::union) else { return Canvas::default() };
        let (mut canvas, (colour, _)) = (art.pen(bounds.grown(1, 1)).canvas, self.1.colours());
        for tread in treads {
            canvas.fill(tread.grown(1, 1), palette::INK);
            canvas.fill(tread, colour);
            if self.1 == Threat::Danger {
                let stripes = tread.columns().skip(1).step_by(3);
                stripes.for_each(|x| canvas.fill(Rect { left: x, right: x + 1, ..tread }, palette::WHITE));
            }
        }
        canvas
    }
}
