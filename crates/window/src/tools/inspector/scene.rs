//! The picture of the school as a part of the inspector: what the pointer does there, and what it is over.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Align2, PointerButton, Response, Sense, Ui};
use skoolyard_content::{Game, Id, Point};
use skoolyard_scenery::{FEET, Rect, TILE, feet, palette};
use skoolyard_sim::Tweak;

use super::{Bench, Gaze};
use crate::Menu;
use crate::drawing::{Enlargement, Lens, SCREEN};
use crate::picture::{Figure, Focus};
use crate::tools::route::route;
use crate::tools::sheet::Sheet;
use crate::tools::toolkit::colour;

/// How far to each side of his feet someone can be clicked.
const HALF_WIDTH: i32 = 13;

#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    lens: Single<'w, 's, &'static Lens>,
    enlargement: Single<'w, 's, &'static Transform, With<Enlargement>>,
    figures: Query<'w, 's, &'static Figure>,
    menu: Res<'w, State<Menu>>,
}

impl Scene<'_, '_> {
    pub(super) fn show(&self, ui: &mut Ui, bench: &mut Bench) {
        if *self.menu != Menu::None {
            return;
        }
        // A game with days has no status bar.
        let whole = SCREEN.moved(self.lens.corner.x, self.lens.corner.y);
        let view = if bench.session.school.game().days.is_empty() { self.lens.view() } else { whole };
        let sheet = Sheet::new(ui, &self.enlargement, view);
        let response = ui.interact(sheet.area(), ui.id().with("school"), Sense::CLICK | Sense::DRAG);
        let pointer = response.hover_pos().map(|at| sheet.pixel(at));
        let hovered = pointer.and_then(|pointer| self.figure_at(pointer));
        bench.inspector.pointer = pointer;
        if response.clicked() {
            bench.inspector.selected = hovered;
        }
        if response.secondary_clicked()
            && let Some((who, pointer)) = bench.inspector.selected.zip(pointer)
            && let Some(position) = position_at(bench.session.school.game(), pointer)
        {
            bench.session.tweak(Tweak::Move(who, position));
        }
        self.drag(&response, &sheet, &mut bench.inspector.gaze);

        let (school, selected) = (&bench.session.school, bench.inspector.selected);
        bench.inspector.overlays.iter().for_each(|overlay| overlay.draw(&sheet, school, selected));
        if let Some(actor) = selected.and_then(|id| school.actor(id)) {
            sheet.path(&route(school, &actor), colour(palette::YELLOW));
        }
        for (figure, area) in self.outlines() {
            if Some(figure.id) == selected {
                sheet.outline(area, colour(palette::YELLOW));
            } else if Some(figure.id) == hovered {
                sheet.outline(area, colour(palette::WHITE));
                let top = Point::new(figure.feet.x, area.top);
                sheet.label(top, Align2::CENTER_BOTTOM, figure.id.as_str(), colour(palette::WHITE));
            }
        }
        pointer.into_iter().for_each(|pointer| mark_pointer(&sheet, school.game(), pointer));
    }

    fn drag(&self, response: &Response, sheet: &Sheet, gaze: &mut Gaze) {
        if response.drag_started_by(PointerButton::Primary) {
            *gaze = Gaze::Place(IVec2::new(self.lens.corner.x, self.lens.corner.y).as_vec2() + Focus::AIM);
        }
        if let Gaze::Place(place) = gaze {
            *place -= Vec2::new(response.drag_delta().x, response.drag_delta().y) / sheet.scale;
        }
    }

    fn outlines(&self) -> impl Iterator<Item = (&Figure, Rect)> {
        let in_sight = self.lens.view().grown(4 * TILE, 4 * TILE);
        self.figures.iter().filter(move |figure| in_sight.contains(figure.feet)).map(|figure| {
            let Point { x, y } = figure.feet;
            (figure, Rect::new(x - HALF_WIDTH, figure.head().y, x + HALF_WIDTH, y + 2))
        })
    }

    /// In a crowd, the one whose middle is nearest.
    fn figure_at(&self, pointer: Point) -> Option<Id> {
        let under = self.outlines().filter(|(_, area)| area.contains(pointer));
        under.min_by_key(|(figure, _)| (figure.feet.x - pointer.x).abs()).map(|(figure, _)| figure.id)
    }
}

pub(super) const fn tile_at(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(TILE), pixel.y.div_euclid(TILE))
}

/// The position of someone who stands on the floor under this pixel.
pub fn position_at(game: &Game, pixel: Point) -> Option<Point> {
    let position = game.nearest_floor_spot(tile_at(pixel - FEET + Point::new(TILE / 2, TILE / 2)));
    game.floor_at(position).map(|_| position)
}

fn mark_pointer(sheet: &Sheet, game: &Game, pointer: Point) {
    let (tile, ink) = (tile_at(pointer), colour(palette::WHITE));
    sheet.outline(Rect::sized(tile.x * TILE, tile.y * TILE, TILE, TILE), ink);
    position_at(game, pointer).into_iter().for_each(|position| sheet.dot(feet(position), ink));
}
