//! What the pointer does in the picture.

use bevy_egui::egui::{Align2, Key, PointerButton, Pos2, Response};
use skoolyard_content::{Game, Point};
use skoolyard_maker::Project;
use skoolyard_maker::build::{self, Part, Placed};
use skoolyard_scenery::{feet, palette};

use super::super::forms::{delete, title};
use super::super::workshop::{Subject, Workshop};
use super::pictures::Drawn;
use super::{Hand, outlines};
use crate::drawing::Art;
use crate::tools::inspector::position_at;
use crate::tools::sheet::Sheet;
use crate::tools::toolkit::colour;

/// How near to a grip a drag must start, in the window's pixels.
const GRIP: f32 = 12.0;
const STOREY: i32 = 7;

pub enum Drag {
    View,
    /// A new part, from this position.
    Stretch(Point),
    /// With the pixel that it was taken hold of by.
    Move(Placed, Point),
    /// The end with this index.
    Resize(Placed, usize),
}

/// Where someone would stand who was in the room at a pixel: on a floor, or where a new storey's would be.
fn standing(game: &Game, part: Part, pixel: Point) -> Point {
    // A wall is in its own tile, and a person in the one to the right of his.
    let at = outlines::position(pixel.up(8)) + Point::new(matches!(part, Part::Wall | Part::Door).into(), 0);
    let levels = game.floors.values().map(|floor| floor.y);
    let y = levels.filter(|y| (0..STOREY).contains(&(y - at.y))).min();
    Point::new(at.x.max(0), y.unwrap_or(at.y + (game.layout.levels.max - at.y).rem_euclid(STOREY)))
}

pub fn handle(response: &Response, sheet: &Sheet, workshop: &mut Workshop, art: &Art, drawn: &[Drawn]) {
    let Some(game) = workshop.survey.game().cloned() else { return };
    let context = &response.ctx;
    let (origin, pointer) = context.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos()));
    if response.drag_started() {
        let is_primary = response.dragged_by(PointerButton::Primary);
        let drag =
            origin.filter(|_| is_primary).and_then(|origin| take_hold(sheet, workshop, drawn, &game, origin));
        (workshop.site.drag, workshop.site.followed) = (drag.or(Some(Drag::View)), None);
    }
    if matches!(workshop.site.drag, Some(Drag::View)) {
        workshop.site.viewport.pan(response.drag_delta());
    }
    if let Hand::FindingWay(Some(from), to) = workshop.site.hand {
        draw_way(sheet, workshop, from, to);
    }
    let is_over = response.contains_pointer() || workshop.site.drag.is_some();
    if let Some(pixel) = pointer.filter(|_| is_over).map(|at| sheet.pixel(at)) {
        let is_dropped =
            workshop.site.order.is_carried && context.input(|input| input.pointer.any_released());
        let is_done = response.clicked() || response.drag_stopped() || is_dropped;
        match (workshop.site.hand, &workshop.site.drag) {
            (_, Some(Drag::View)) => {}
            (_, Some(Drag::Move(..) | Drag::Resize(..))) => reshape(sheet, workshop, &game, pixel, is_done),
            (Hand::Placing(part), _) => {
                place(sheet, workshop, art, part, standing(&game, part, pixel), is_done)
            }
            (Hand::Select, _) => select(sheet, workshop, drawn, pixel, is_done),
            (_, _) => point_at(sheet, workshop, position_at(&game, pixel), is_done),
        }
    }
    if !context.input(|input| input.pointer.any_down()) {
        (workshop.site.drag, workshop.site.order.is_carried) = (None, false);
    }

    let is_pressed = |key| workshop.dialog.is_none() && context.input(|input| input.key_pressed(key));
    let is_deleted = is_pressed(Key::Delete) && context.memory(|memory| memory.focused().is_none());
    if is_pressed(Key::Escape) || response.secondary_clicked() {
        (workshop.site.hand, workshop.site.drag) = (Hand::Select, None);
    } else if let Some(path) = workshop.selection().filter(|path| is_deleted && path.len() > 1).cloned() {
        delete(workshop, &path);
    }
}

/// A room or a floor is moved only once it is selected, so that there is always something to drag the view by.
fn take_hold(
    sheet: &Sheet,
    workshop: &mut Workshop,
    drawn: &[Drawn],
    game: &Game,
    origin: Pos2,
) -> Option<Drag> {
    let pixel = sheet.pixel(origin);
    match workshop.site.hand {
        Hand::Placing(part) => {
            return part.is_stretched().then(|| Drag::Stretch(standing(game, part, pixel)));
        }
        Hand::Select => {}
        _ => return None,
    }
    let plan = &workshop.survey.plan;
    if let Some(selected) = plan.iter().find(|it| Some(&it.path) == workshop.selection())
        && let Some(end) = outlines::grips(sheet, selected)
            .and_then(|it| it.iter().position(|grip| grip.distance(origin) <= GRIP))
    {
        return Some(Drag::Resize(selected.clone(), end));
    }
    let (path, _) = outlines::under(workshop, drawn, pixel)?;
    let is_loose =
        |it: &&Placed| !matches!(it.part, Part::Room | Part::Floor) || workshop.selection() == Some(&path);
    let placed = plan.iter().find(|it| it.path == path).filter(is_loose)?.clone();
    workshop.select(path);
    Some(Drag::Move(placed, pixel))
}

fn reshape(sheet: &Sheet, workshop: &mut Workshop, game: &Game, pixel: Point, is_done: bool) {
    let Some(Drag::Move(Placed { part, .. }, _) | Drag::Resize(Placed { part, .. }, _)) = workshop.site.drag
    else {
        return;
    };
    let at = standing(game, part, pixel);
    let (placed, [from, to], is_moved) = match &workshop.site.drag {
        Some(Drag::Move(placed, _)) if placed.from == placed.to => (placed.clone(), [at; 2], true),
        Some(Drag::Move(placed, held)) => {
            let shift = at - standing(game, part, *held);
            (placed.clone(), [placed.from + shift, placed.to + shift], true)
        }
        Some(Drag::Resize(placed, end)) => {
            let mut ends = [placed.from, placed.to];
            ends[*end] = if placed.from.y == placed.to.y { Point::new(at.x, placed.from.y) } else { at };
            (placed.clone(), ends, false)
        }
        _ => return,
    };
    outlines::mark(sheet, placed.part, from, to, colour(palette::WHITE));
    if is_done && (from, to) != (placed.from, placed.to) {
        // It is where he starts that has moved.
        workshop.day.playhead *= u64::from(placed.part != Part::Person);
        let edit = move |project: &mut Project| match is_moved {
            true => build::move_to(project, &placed.path, from),
            false => build::resize(project, &placed.path, from, to),
        };
        workshop.undertake(edit, |_, ()| ());
    }
}

fn place(sheet: &Sheet, workshop: &mut Workshop, art: &Art, part: Part, at: Point, is_done: bool) {
    let from = if let Some(Drag::Stretch(from)) = workshop.site.drag { from } else { at };
    let Workshop { project, site, pictures, .. } = &mut *workshop;
    match site.order.snapped(project, part, from, at) {
        Ok((from, to)) => {
            outlines::mark(sheet, part, from, to, colour(palette::GREEN));
            site.order
                .picture(art, part)
                .into_iter()
                .for_each(|it| _ = pictures.stamp(sheet, art, it, feet(from), false));
        }
        Err(refusal) => sheet.label(feet(at), Align2::CENTER_BOTTOM, &refusal, colour(palette::PINK)),
    }
    let (name, look) = (site.order.name.trim().to_owned(), site.order.look.clone());
    if is_done && !workshop.is_editing() {
        let add = move |project: &mut Project| build::add(project, part, from, at, &name, look.as_deref());
        workshop.undertake(add, |workshop, path| {
            workshop.news = Some(Ok(format!("Added {}", title(&workshop.project, &path))));
            workshop.select(path);
        });
    }
}

fn select(sheet: &Sheet, workshop: &mut Workshop, drawn: &[Drawn], pixel: Point, is_done: bool) {
    let hovered = outlines::under(workshop, drawn, pixel);
    if let Some((path, area)) = hovered.as_ref().filter(|(path, _)| Some(path) != workshop.selection()) {
        let (ink, corner) = (colour(palette::WHITE), Point::new(area.left.max(sheet.view.left), area.top));
        sheet.outline(*area, ink);
        sheet.label(corner, Align2::LEFT_BOTTOM, &title(&workshop.project, path), ink);
    }
    if is_done {
        workshop.turn_to(hovered.map_or(Subject::Overview, |(path, _)| Subject::Entry(path)));
        (workshop.site.followed, workshop.news) = (None, None);
    }
}

fn point_at(sheet: &Sheet, workshop: &mut Workshop, at: Option<Point>, is_done: bool) {
    let Some(at) = at else { return };
    sheet.dot(feet(at), colour(palette::WHITE));
    workshop.site.hand = match workshop.site.hand {
        hand if !is_done => hand,
        Hand::FindingWay(Some(from), None) => Hand::FindingWay(Some(from), Some(at)),
        Hand::FindingWay(..) => Hand::FindingWay(Some(at), None),
        _ => {
            workshop.day.put_hero(at);
            Hand::Select
        }
    };
}

/// The way that is open at the playhead to whoever is selected.
fn draw_way(sheet: &Sheet, workshop: &Workshop, from: Point, to: Option<Point>) {
    sheet.dot(feet(from), colour(palette::GREEN));
    let Some((school, to)) = workshop.day.school().zip(to) else { return };
    let game = school.game();
    let who = workshop.selected_id().filter(|id| game.character(*id).is_some()).unwrap_or(game.hero_id());
    let (words, ink) = match game.way(from, to, |gate| school.is_open_to(who, gate)) {
        Some(way) => {
            let corners = Vec::from_iter([from].into_iter().chain(way.corners()));
            sheet.path(&corners, colour(palette::GREEN));
            let steps: i32 = corners.windows(2).map(|leg| leg[0].steps_to(leg[1])).sum();
            (format!("{}: {steps} steps", game.called(who)), palette::GREEN)
        }
        None => (format!("No way is open to {}", game.called(who)), palette::PINK),
    };
    sheet.dot(feet(to), colour(ink));
    sheet.label(feet(to).up(10), Align2::CENTER_BOTTOM, &words, colour(ink));
}
