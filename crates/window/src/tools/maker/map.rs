//! The map of the rooms. It can be dragged, a click opens a room, and a + builds the one next door.

use std::collections::HashSet;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align2, FontId, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use skoolyard_content::Id;
use skoolyard_content::adventure::{Adventure, Direction};
use skoolyard_maker::{Cell, Kind, Part, edits, lay_out, step};
use skoolyard_scenery::palette;

use super::form::{Form, Wish};
use super::naming::{Naming, Purpose};
use crate::tools::toolkit::colour;

const ROOM: Vec2 = vec2(84.0, 38.0);
const PITCH: Vec2 = vec2(112.0, 66.0);
const COMPASS: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

pub fn show(ui: &mut Ui, draft: &Adventure, chosen: Option<Id>, form: &mut Form) {
    let (area, painter) = ui.allocate_painter(ui.available_size() * vec2(1.0, 0.55), Sense::drag());
    painter.rect_filled(area.rect, 0, colour(palette::BOARD_GREEN));
    let cells = lay_out(draft);
    let offset = |(x, y): Cell| vec2(x as f32, y as f32) * PITCH;

    // The map stays where it was dragged until another room is chosen that is near its edge or beyond.
    let (mut middle, was_chosen) =
        ui.data(|data| data.get_temp::<(Vec2, Option<Id>)>(area.id)).unwrap_or_default();
    middle -= area.drag_delta();
    if let Some(cell) = chosen.filter(|_| chosen != was_chosen).and_then(|room| cells.get(&room)) {
        let reach = (area.rect.size() / 2.0 - PITCH - Vec2::splat(16.0)).max(Vec2::ZERO);
        middle = middle.clamp(offset(*cell) - reach, offset(*cell) + reach);
    }
    ui.data_mut(|data| data.insert_temp(area.id, (middle, chosen)));
    let centre = |cell: Cell| area.rect.center() + offset(cell) - middle;

    // Each exit is drawn as far as half way, so that a door shows from which side it is locked.
    for (from, room) in &draft.rooms.0 {
        for exit in &room.exits {
            let Some(to) = exit.to.and_then(|to| cells.get(&to.value)) else { continue };
            let (from, to) = (centre(cells[&from.value]), centre(*to));
            let is_free = exit.needs.is_empty() && exit.when.is_empty();
            let stroke = Stroke::new(2.0, colour(if is_free { palette::CREAM } else { palette::ORANGE }));
            painter.add(Shape::line_segment(
                [from, to],
                Stroke::new(1.0, colour(palette::SAGE).gamma_multiply(0.4)),
            ));
            painter.add(Shape::line_segment([from, from.lerp(to, 0.5)], stroke));
            if !is_free {
                painter.rect_filled(
                    Rect::from_center_size(from.lerp(to, 0.48), Vec2::splat(9.0)),
                    0,
                    stroke.color,
                );
            }
        }
    }

    let mut wish = None;
    let is_clicked = |place: Rect, salt: Cell, tip: String| {
        let response = ui.interact(place.intersect(area.rect), area.id.with(salt), Sense::click());
        response.on_hover_text(tip).clicked()
    };
    for (id, name) in form.all(Kind::Room) {
        let place = Rect::from_center_size(centre(cells[id]), ROOM);
        if !area.rect.intersects(place) {
            continue;
        }
        let is_start = draft.start.is_some_and(|start| start.value == *id);
        let fill = if edits::is_goal(draft, *id) { palette::CRIMSON } else { palette::NAVY };
        let fill = if is_start { palette::DEEP_BLUE } else { fill };
        let edge = if chosen == Some(*id) { palette::YELLOW } else { palette::SAGE };
        painter.rect(place, 0, colour(fill), Stroke::new(2.0, colour(edge)), StrokeKind::Inside);
        let mut label =
            LayoutJob::simple(name.clone(), FontId::proportional(12.0), colour(palette::WHITE), ROOM.x - 8.0);
        label.wrap.max_rows = 2;
        let label = painter.layout_job(label);
        let corner = place.center() - label.size().min(ROOM) / 2.0;
        painter.with_clip_rect(place.shrink(2.0)).galley(corner, label, colour(palette::WHITE));
        if is_clicked(place, cells[id], name.clone()) {
            wish = Some(Wish::Open(Part::Thing(Kind::Room, *id)));
        }
    }

    let taken = HashSet::<_>::from_iter(cells.values());
    for (id, room) in draft.rooms.0.iter().filter(|(id, _)| Some(id.value) == chosen) {
        for dir in COMPASS.into_iter().filter(|dir| room.exits.iter().all(|exit| exit.dir.value != *dir)) {
            let cell = step(cells[&id.value], dir);
            if taken.contains(&cell) {
                continue;
            }
            let place = Rect::from_center_size(centre(cell), Vec2::splat(26.0));
            painter.rect_stroke(place, 0, Stroke::new(1.0, colour(palette::SAGE)), StrokeKind::Inside);
            painter.text(
                place.center(),
                Align2::CENTER_CENTER,
                "+",
                FontId::proportional(20.0),
                colour(palette::WHITE),
            );
            if is_clicked(place, cell, format!("Build a room to the {dir:?}")) {
                wish = Some(Wish::Name(Naming::new(Kind::Room, Purpose::Dig(id.value, dir))));
            }
        }
    }
    form.wish = wish.or(form.wish.take());
}
