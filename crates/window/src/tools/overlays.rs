//! The parts of a game that cannot be seen, drawn over the school.

use bevy_egui::egui::{Align2, Color32, RichText, Stroke, StrokeKind, Ui};
use skoolyard_content::schema::Repeat;
use skoolyard_content::{Game, Gate, Id, Interval, Point, Trait};
use skoolyard_scenery::{Rect, TILE, feet, palette};
use skoolyard_sim::{School, sees};

use super::sheet::Sheet;
use super::{danger, hearing};
use crate::tools::toolkit::colour;

const CLOSED: Color32 = colour(palette::RED);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Overlay {
    Floors,
    Rooms,
    Locations,
    Zones,
    Regions,
    Things,
    Sight,
    Hearing,
    Danger,
    Water,
}

impl Overlay {
    pub const ALL: [Self; 10] = [
        Self::Floors,
        Self::Rooms,
        Self::Locations,
        Self::Zones,
        Self::Regions,
        Self::Things,
        Self::Sight,
        Self::Hearing,
        Self::Danger,
        Self::Water,
    ];

    /// A box to tick for each of these that suits the game.
    pub fn switches(ui: &mut Ui, offered: &[Self], game: &Game, chosen: &mut Vec<Self>) {
        for &overlay in offered.iter().filter(|overlay| overlay.suits(game)) {
            let mut is_on = chosen.contains(&overlay);
            if ui.checkbox(&mut is_on, RichText::new(format!("{overlay:?}")).color(overlay.ink())).changed() {
                chosen.retain(|other| *other != overlay);
                chosen.extend(is_on.then_some(overlay));
            }
        }
    }

    /// Whether a game has anything for it to draw.
    fn suits(self, game: &Game) -> bool {
        match self {
            Self::Zones => !game.no_go_zones.is_empty() || !game.has_general_parts(),
            Self::Regions => !game.regions.is_empty(),
            Self::Things => !game.things.is_empty(),
            Self::Hearing | Self::Danger => !game.stimuli.is_empty() || !game.days.is_empty(),
            Self::Water => game.layers.values().any(|layer| layer.follows.is_some()),
            _ => true,
        }
    }

    pub const fn ink(self) -> Color32 {
        colour(match self {
            Self::Floors => palette::GREEN,
            Self::Rooms => palette::PALE_BLUE,
            Self::Locations => palette::PALE_YELLOW,
            Self::Zones => palette::PINK,
            Self::Regions => palette::SKY,
            Self::Things => palette::SILVER,
            Self::Sight => palette::ORANGE,
            Self::Hearing => palette::YELLOW,
            Self::Danger => palette::PINK,
            Self::Water => palette::SKY,
        })
    }

    /// What is closed is shown as it is for whoever is selected, or else for the hero.
    pub fn draw(self, sheet: &Sheet, school: &School, selected: Option<Id>) {
        let (game, ink) = (school.game(), self.ink());
        let who = selected.filter(|id| game.character(*id).is_some()).unwrap_or(game.hero_id());
        match self {
            Self::Floors => {
                for (id, floor) in &game.floors {
                    let ends = [floor.x.min, floor.x.max].map(|x| Point::new(x, floor.y));
                    sheet.path(&ends, ink);
                    let [left, right] = ends.map(feet);
                    let corner = Point::new(left.x.max(sheet.view.left).min(right.x), left.y + 2);
                    sheet.label(corner, Align2::LEFT_TOP, &format!("{id}, y {}", floor.y), ink);
                }
                draw_crossings(sheet, school, who, ink);
            }
            Self::Rooms => {
                game.rooms.iter().for_each(|(id, it)| sheet.region(it.x, it.rows(), id.as_str(), ink))
            }
            Self::Zones => {
                game.no_go_zones.iter().for_each(|(id, it)| sheet.region(it.x, it.y, id.as_str(), ink))
            }
            Self::Regions => {
                for id in school.regions_for(who) {
                    let region = &game.regions[&id];
                    let ink = if region.closed { CLOSED } else { ink };
                    sheet.region(region.x, Interval::new(region.y, region.y), id.as_str(), ink);
                }
            }
            Self::Locations => draw_names(sheet, game.locations.iter().map(|(id, at)| (*id, *at)), ink),
            Self::Things => draw_names(
                sheet,
                school.things().filter(|it| it.holder.is_none()).map(|it| (it.id, it.at)),
                ink,
            ),
            Self::Sight if game.stimuli.is_empty() => draw_sight(sheet, school, ink),
            Self::Sight => draw_gazes(sheet, school, ink),
            Self::Hearing => hearing::draw(sheet, school, selected, ink),
            Self::Danger => danger::draw(sheet, school, selected, ink),
            Self::Water => draw_water(sheet, school, who),
        }
    }
}

fn draw_names(sheet: &Sheet, places: impl Iterator<Item = (Id, Point)>, ink: Color32) {
    for (id, at) in places.map(|(id, at)| (id, feet(at))).filter(|(_, at)| sheet.view.contains(*at)) {
        sheet.dot(at, ink);
        sheet.label(at.up(4), Align2::CENTER_BOTTOM, id.as_str(), ink);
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

fn draw_crossings(sheet: &Sheet, school: &School, who: Id, ink: Color32) {
    let game = school.game();
    let stairs =
        game.staircases.iter().zip(0..).map(|((id, it), n)| (id, [it.bottom, it.top], Gate::Staircase(n)));
    let links = game.links.iter().zip(0..).map(|((id, it), n)| (id, [it.from, it.to], Gate::Link(n)));
    for (id, ends, gate) in stairs.chain(links) {
        let ink = if school.is_open_to(who, gate) { ink } else { CLOSED };
        sheet.path(&ends, ink);
        let sum = feet(ends[0]) + feet(ends[1]);
        sheet.label(Point::new(sum.x / 2, sum.y / 2), Align2::CENTER_CENTER, id.as_str(), ink);
    }
}

fn draw_gazes(sheet: &Sheet, school: &School, ink: Color32) {
    for &id in school.game().characters.keys() {
        if let Some((gaze, actor)) = school.gaze_of(id).zip(school.actor(id)) {
            let [left, right] = [gaze.min, gaze.max].map(|x| feet(Point::new(x, actor.body.at.y)));
            let area = Rect::new(left.x, left.y - 3 * TILE, right.x, left.y - TILE);
            sheet.painter.rect(
                sheet.rect(area),
                0,
                ink.gamma_multiply(0.5),
                Stroke::new(1.0, ink),
                StrokeKind::Inside,
            );
            let words = format!("{} sees", school.game().called(id));
            sheet.label(Point::new(left.x.midpoint(right.x), area.top), Align2::CENTER_BOTTOM, &words, ink);
        }
    }
}

/// The layers that rise with a variable, and the stretches of floor that they have closed to someone.
fn draw_water(sheet: &Sheet, school: &School, who: Id) {
    let (game, view) = (school.game(), sheet.view);
    let mut pools = Vec::new();
    for layer in game.layers.values().filter(|layer| !layer.on_title && school.holds(&layer.when)) {
        let Some(level) = layer.follows.map(|variable| school.variable(variable)) else { continue };
        let top = layer.at.y - level.saturating_mul(layer.rise) / 100;
        let (left, right) = match layer.repeat {
            Repeat::For(width) => (layer.at.x, layer.at.x + width),
            Repeat::Across => (view.left, view.right),
            _ => continue,
        };
        let pool = Rect::new(left, top, right, layer.bottom.unwrap_or(view.bottom));
        if !pool.is_empty() && !pools.contains(&pool) {
            sheet.painter.rect_filled(sheet.rect(pool), 0, colour(palette::BLUE).gamma_multiply(0.45));
            pools.push(pool);
        }
    }
    for region in school.regions_for(who).map(|id| &game.regions[&id]).filter(|region| region.closed) {
        let ends = [region.x.min, region.x.max].map(|x| Point::new(x, region.y));
        sheet.path(&ends, CLOSED);
    }
}
