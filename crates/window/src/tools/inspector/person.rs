//! The panel about whoever is selected.

use bevy_egui::egui::{ComboBox, Frame, Grid, Panel, RichText, ScrollArea, TextWrapMode, Ui};
use skoolyard_content::{Game, Id, Point, Trait};
use skoolyard_loader::Loaded;
use skoolyard_scenery::palette;
use skoolyard_sim::{Actor, Kind, School};

use super::scene::{position_at, tile_at};
use super::{Bench, Gaze, commands, mind, routine};
use crate::tools::route::{describe, route};
use crate::tools::toolkit::colour;
use crate::tools::widgets::{code, subheading};

const RECENT_EVENTS: usize = 10;
/// The most names that are offered. Anyone else can be clicked.
const MOST_NAMES: usize = 500;
const INSTRUCTIONS: [(&str, &str); 3] = [
    ("Click", "See what someone is doing"),
    ("Right click", "Put him there"),
    ("Drag", "Look round the school"),
];

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    ui.add_space(5.0);
    choose(ui, bench);
    ui.separator();
    Panel::bottom("pointer").frame(Frame::NONE).exact_size(52.0).show(ui, |ui| {
        if let Some(pixel) = bench.inspector.pointer {
            subheading(ui, "Under the pointer");
            under_pointer(ui, bench.session.school.game(), pixel);
        }
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        match bench.inspector.selected.and_then(|id| bench.session.school.actor(id)) {
            Some(actor) => details(ui, &actor, bench),
            None => instruct(ui),
        }
    });
}

fn title(game: &Game, id: Id) -> String {
    game.bulk(id).map_or(id.to_string(), |_| format!("{}  ({id})", game.called(id)))
}

fn choose(ui: &mut Ui, Bench { inspector, session, .. }: &mut Bench) {
    let game = session.school.game();
    ui.horizontal(|ui| {
        let chosen = inspector.selected.map_or("Choose someone".into(), |id| title(game, id));
        let names =
            ComboBox::from_id_salt("who").selected_text(RichText::new(chosen).color(colour(palette::YELLOW)));
        ui.scope(|ui| {
            ui.set_max_width((ui.available_width() - 70.0).max(40.0));
            names.truncate().width(ui.available_width()).height(420.0).show_ui(ui, |ui| {
                for (id, _) in game.cast().take(MOST_NAMES) {
                    if ui.selectable_value(&mut inspector.selected, Some(id), title(game, id)).clicked() {
                        inspector.gaze = Gaze::Selected;
                    }
                }
            });
        });
        let mut follows = inspector.gaze == Gaze::Selected;
        if ui.checkbox(&mut follows, "Follow").changed() {
            inspector.gaze = if follows { Gaze::Selected } else { Gaze::Hero };
        }
    });
}

/// A fixture is placed by its tile, and a person by the top left of his sprite, so both are given.
fn under_pointer(ui: &mut Ui, game: &Game, pixel: Point) {
    (ui.style_mut().wrap_mode, ui.spacing_mut().item_spacing.y) = (Some(TextWrapMode::Truncate), 1.0);
    ui.label(code(format!("tile {}", tile_at(pixel))));
    if let Some(position) = position_at(game, pixel) {
        ui.label(code(format!("standing {}", describe(game, position))));
    }
}

fn instruct(ui: &mut Ui) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    Grid::new("instructions").spacing([12.0, 6.0]).show(ui, |ui| {
        for (action, result) in INSTRUCTIONS {
            ui.colored_label(colour(palette::SKY), action);
            ui.label(result);
            ui.end_row();
        }
    });
}

/// Where someone is, what he is doing, and the lines that say so.
pub fn particulars(ui: &mut Ui, school: &School, actor: &Actor, loaded: &Loaded) {
    let (game, body) = (school.game(), actor.body);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
    (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (1.0, 14.0);
    ui.label(code(describe(game, body.at)));
    ui.label(
        code(format!("{:?}, facing {:?}, a turn every {} ticks", body.pose, body.facing, actor.gap)).weak(),
    );
    let is_strict = || game.cast().any(|(_, it)| it.is(Trait::GivesLines));
    if let Some(offence) = school.hero_offence().filter(|_| actor.kind == Kind::Hero && is_strict()) {
        ui.label(code(format!("Would get lines for {offence:?}")).color(colour(palette::PINK)));
    }
    routine::show(ui, school, actor.id);
    if actor.kind == Kind::Character {
        mind::show(ui, school, actor.id);
    }
    commands::show(ui, actor.stack, game, loaded);

    if let Some(end) = school.destination_of(actor.id) {
        subheading(ui, "Route");
        ui.label(code(format!("to {}", describe(game, end))));
        let corners = route(school, actor);
        if corners.is_empty() {
            ui.label(code("No way is open").color(colour(palette::PINK)));
        }
        let stops = if let [_, stops @ .., _] = corners.as_slice() { stops } else { &[] };
        if !stops.is_empty() {
            ui.label(
                code(format!("by {}", Vec::from_iter(stops.iter().map(ToString::to_string)).join(" ")))
                    .weak(),
            );
        }
    }
}

fn details(ui: &mut Ui, actor: &Actor, Bench { session, stage, history, .. }: &Bench) {
    let game = session.school.game();
    particulars(ui, &session.school, actor, &stage.loaded);
    subheading(ui, "Recent events");
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    let own = history.events.iter().rev().filter(|record| record.concerns(actor.id, game.hero_id()));
    if own.take(RECENT_EVENTS).map(|record| ui.horizontal(|ui| record.show(ui))).count() == 0 {
        ui.weak("None");
    }
}
