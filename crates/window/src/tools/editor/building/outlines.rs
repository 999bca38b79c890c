//! Where each part of the building is in the picture: to mark it, and to tell what is under the pointer.

use bevy_egui::egui::{Align2, Color32, Pos2};
use skoolyard_content::Point;
use skoolyard_maker::Path;
use skoolyard_maker::build::{Part, Placed};
use skoolyard_scenery::{FEET, Rect, TILE, feet, palette};
use skoolyard_sim::School;

use super::super::forms::path_of_body;
use super::super::problems;
use super::super::workshop::Workshop;
use super::pictures::Drawn;
use crate::tools::sheet::Sheet;
use crate::tools::toolkit::colour;

/// The pixels from someone's feet to his ceiling.
const HEADROOM: i32 = 98;
/// How near to a staircase or a ladder the pointer must be, in pixels.
const REACH: i32 = 20;
/// With no more people and things in view than this, each has its name by it.
const MOST_NAMED: usize = 12;

/// The pixels that a part takes.
pub fn area(part: Part, from: Point, to: Point) -> Rect {
    let (a, b) = (feet(from), feet(to));
    let line = Rect::new(a.x.min(b.x), a.y.min(b.y), a.x.max(b.x), a.y.max(b.y));
    let (beside, above, below) = match part {
        Part::Floor => (TILE, 0, 12),
        Part::Room => (TILE / 2, HEADROOM, 0),
        Part::Region => (TILE / 2, TILE, 0),
        Part::Stairs | Part::Ladder => (TILE / 2, 0, 0),
        Part::Wall | Part::Door => {
            return Rect { top: line.top - FEET.y, ..line.moved(-TILE, 0).grown(TILE / 2, 0) };
        }
        Part::Person => (13, 56, 2),
        Part::Place => (10, 14, 6),
        Part::Prop | Part::Thing | Part::HidingPlace => (12, 24, 2),
    };
    Rect::new(line.left - beside, line.top - above, line.right + beside, line.bottom + below)
}

/// The position of someone whose feet are at a pixel, floor or no floor.
pub fn position(pixel: Point) -> Point {
    let corner = pixel - FEET + Point::new(TILE / 2, TILE / 2);
    Point::new(corner.x.div_euclid(TILE), corner.y.div_euclid(TILE))
}

fn covers(placed: &Placed, pixel: Point) -> bool {
    let (from, to) = (feet(placed.from), feet(placed.to));
    let on_its_slope = || from.x + (to.x - from.x) * (pixel.y - from.y) / (to.y - from.y);
    let is_slanted = matches!(placed.part, Part::Stairs | Part::Ladder) && from.y != to.y;
    area(placed.part, placed.from, placed.to).contains(pixel)
        && (!is_slanted || (pixel.x - on_its_slope()).abs() <= REACH)
}

/// The smallest thing that is at a pixel, and its area.
pub fn under(workshop: &Workshop, drawn: &[Drawn], pixel: Point) -> Option<(Path, Rect)> {
    let game = workshop.day.school()?.game();
    let bodies = drawn
        .iter()
        .filter(|it| it.area.grown(3, 3).contains(pixel))
        .map(|it| (path_of_body(game, it.id), it.area));
    let parts = workshop.survey.plan.iter().filter(|it| it.part != Part::Person && covers(it, pixel));
    let parts = parts.map(|it| (it.path.clone(), area(it.part, it.from, it.to)));
    bodies.chain(parts).min_by_key(|(_, area)| {
        area.width().min(area.height()).max(TILE) * area.width().max(area.height()).min(8 * TILE)
    })
}

pub fn mark(sheet: &Sheet, part: Part, from: Point, to: Point, ink: Color32) {
    match part {
        Part::Stairs | Part::Ladder => sheet.path(&[from, to], ink),
        _ => sheet.outline(area(part, from, to), ink),
    }
}

/// Where each end of a part can be taken hold of, if it has two.
pub fn grips(sheet: &Sheet, placed: &Placed) -> Option<[Pos2; 2]> {
    let rise = if placed.part == Part::Room { HEADROOM / 2 } else { 0 };
    placed.part.is_stretched().then(|| [placed.from, placed.to].map(|end| sheet.point(feet(end).up(rise))))
}

/// Marks what has no picture of its own, whatever has a mistake in it, and the selection.
pub fn draw(sheet: &Sheet, workshop: &Workshop, drawn: &[Drawn]) {
    let (survey, selection, yellow) = (&workshop.survey, workshop.selection(), colour(palette::YELLOW));
    for placed in &survey.plan {
        let Placed { part, from, to, .. } = *placed;
        let area = area(part, from, to);
        if !area.overlaps(sheet.view) {
            continue;
        }
        if part == Part::Place && sheet.scale >= 0.5 {
            sheet.dot(feet(from), colour(palette::PALE_YELLOW));
        }
        if let Some(mistake) = survey.mistakes_in(&placed.path).next() {
            let ink = colour(problems::ink(mistake));
            mark(sheet, part, from, to, ink);
            sheet.label(
                Point::new(area.left.max(sheet.view.left), area.top),
                Align2::LEFT_BOTTOM,
                &mistake.message,
                ink,
            );
        }
        if selection == Some(&placed.path) {
            match part {
                Part::Person | Part::Prop | Part::Thing | Part::HidingPlace => {
                    sheet.dot(feet(from).up(-8), yellow)
                }
                _ => mark(sheet, part, from, to, yellow),
            }
            for grip in grips(sheet, placed).into_iter().flatten() {
                sheet.painter.circle(grip, 7.0, yellow, (2.0, colour(palette::INK)));
            }
        }
    }
    if let Some(game) = workshop.day.school().map(School::game).filter(|_| drawn.len() <= MOST_NAMED) {
        for Drawn { id, area } in drawn {
            let (y, anchor) = if game.character(*id).is_some() {
                (area.top, Align2::CENTER_BOTTOM)
            } else {
                (area.bottom + 4, Align2::CENTER_TOP)
            };
            let name = game.bulk(*id).map_or(*id, |_| game.called(*id));
            sheet.label(
                Point::new(area.left.midpoint(area.right), y),
                anchor,
                name.as_str(),
                colour(palette::CREAM),
            );
        }
    }
    let selected = workshop.selected_id();
    drawn
        .iter()
        .filter(|it| Some(it.id) == selected)
        .for_each(|it| sheet.outline(it.area.grown(4, 4), yellow));
}
