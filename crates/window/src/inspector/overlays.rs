//! The parts of a game that cannot be seen, drawn over the school.

use bevy_egui::egui::{self, Align2, Color32, Stroke, StrokeKind, vec2};
use skoolyard_content::{Point, Trait};
use skoolyard_scenery::{Rect, TILE, feet, palette};
use skoolyard_sim::{School, sees};

use super::sheet::Sheet;
use crate::toolkit::colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overlay {
    Floors,
    Rooms,
    Locations,
    Zones,
    Sight,
}

impl Overlay {
    pub const ALL: [Self; 5] = [Self::Floors, Self::Rooms, Self::Locations, Self::Zones, Self::Sight];

    pub const fn ink(self) -> Color32 {
        colour(match self {
            Self::Floors => palette::GREEN,
            Self::Rooms => palette::PALE_BLUE,
            Self::Locations => palette::PALE_YELLOW,
            Self::Zones => palette::PINK,
            Self::Sight => palette::ORANGE,
        })
    }

    pub fn draw(self, sheet: &Sheet, school: &School) {
        let (game, ink) = (school.game(), self.ink());
        match self {
            Self::Floors => {
                for (id, floor) in &game.floors {
                    let ends = [floor.x.min, floor.x.max].map(|x| Point::new(x, floor.y));
                    sheet.path(&ends, ink);
                    let [left, right] = ends.map(feet);
                    let corner = Point::new(left.x.max(sheet.view.left).min(right.x), left.y + 2);
                    sheet.label(corner, Align2::LEFT_TOP, &format!("{id}, y {}", floor.y), ink);
                }
                for (id, stairs) in &game.staircases {
                    sheet.path(&[stairs.bottom, stairs.top], ink);
                    let sum = feet(stairs.bottom) + feet(stairs.top);
                    sheet.label(Point::new(sum.x / 2, sum.y / 2), Align2::CENTER_CENTER, id.as_str(), ink);
                }
            }
            Self::Rooms => {
                game.rooms.iter().for_each(|(id, it)| sheet.region(it.x, it.rows(), id.as_str(), ink))
            }
            Self::Zones => {
                game.no_go_zones.iter().for_each(|(id, it)| sheet.region(it.x, it.y, id.as_str(), ink))
            }
            Self::Locations => draw_locations(sheet, school, ink),
            Self::Sight => draw_sight(sheet, school, ink),
        }
    }
}

/// Each name goes as low as it can without covering another.
fn draw_locations(sheet: &Sheet, school: &School, ink: Color32) {
    const MOST_IN_A_PILE: i32 = 12;
    let mut taken: Vec<egui::Rect> = Vec::new();
    let places = school.game().locations.iter().map(|(id, at)| (id.as_str(), feet(*at)));
    for (name, at) in places.filter(|(_, at)| sheet.view.contains(*at)) {
        let size = sheet.label_size(name);
        let heights =
            (0..MOST_IN_A_PILE).map(|row| sheet.point(at) - vec2(0.0, 6.0 + row as f32 * (size.y + 1.0)));
        let mut areas = heights.map(|foot| Align2::CENTER_BOTTOM.anchor_size(foot, size));
        sheet.dot(at, ink);
        if let Some(area) = areas.find(|area| !taken.iter().any(|other| other.intersects(*area))) {
            sheet.painter.line_segment([sheet.point(at), area.center_bottom()], Stroke::new(1.0, ink));
            sheet.label_in(area, name, ink);
            taken.push(area);
        }
    }
}

/// Marks each place to stand that a teacher is looking at: strongly if he could give lines there.
fn draw_sight(sheet: &Sheet, school: &School, ink: Color32) {
    let (game, near) = (school.game(), sheet.view.grown(4 * TILE, 4 * TILE));
    let teachers = game.cast().filter(|(_, character)| character.is(Trait::GivesLines));
    let watchers: Vec<_> = teachers.filter_map(|(id, _)| Some(school.actor(id)?.body)).collect();
    let columns = near.left / TILE..near.right / TILE;
    let places =
        (near.top / TILE..near.bottom / TILE).flat_map(|y| columns.clone().map(move |x| Point::new(x, y)));
    for at in places.filter(|at| game.layout.spot(*at).is_ground()) {
        if watchers.iter().any(|watcher| sees(game, *watcher, at)) {
            let strength = if school.witnesses(at).next().is_some() { 0.9 } else { 0.4 };
            let Point { x, y } = feet(at);
            let area = sheet.rect(Rect::new(x - TILE / 2 + 1, y - 10, x + TILE / 2 - 1, y - 2));
            let edge = Stroke::new(1.0, colour(palette::INK));
            sheet.painter.rect(area, 0, ink.gamma_multiply(strength), edge, StrokeKind::Outside);
        }
    }
}
