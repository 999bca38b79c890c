//! Why someone does what a block of his strip shows.

use bevy_egui::egui::{Frame, Ui};
use skoolyard_content::Id;
use skoolyard_maker::{Path, path};
use skoolyard_scenery::palette;
use skoolyard_sim::Block;

use super::super::forms::{link, path_of_body};
use super::super::workshop::Workshop;
use super::Rehearsal;
use crate::tools::toolkit::colour;

pub fn show(ui: &mut Ui, workshop: &mut Workshop) {
    let Some(((who, block), rehearsal)) = workshop.day.chosen.zip(workshop.day.rehearsal()) else { return };
    let game = &rehearsal.game;
    let room = block
        .room
        .and_then(|room| game.rooms.get(&room))
        .map_or(String::new(), |it| format!(", {}", it.name));
    let what = format!("{}, {} to {}{room}", game.called(who), block.from, block.to);
    let (why, causes) = explain(rehearsal, who, &block);
    Frame::new().fill(colour(palette::NAVY)).inner_margin(6).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.colored_label(colour(palette::PALE_BLUE), what);
        ui.label(why);
        ui.horizontal_wrapped(|ui| causes.iter().for_each(|cause| link(ui, workshop, cause)));
    });
}

/// The reason in words, and the entries that had a hand in it.
fn explain(rehearsal: &Rehearsal, who: Id, block: &Block) -> (String, Vec<Path>) {
    let game = &rehearsal.game;
    let mut causes = vec![path_of_body(game, who)];
    let why = if let Some((id, stimulus)) = block.cause.and_then(|id| Some((id, game.stimuli.get(&id)?))) {
        let source = rehearsal.source_of(who, block);
        causes.extend([path!["stimuli", id]].into_iter().chain(source.map(|it| path_of_body(game, it))));
        let from =
            source.map(|it| game.called(it)).filter(|it| !stimulus.name.as_str().contains(it.as_str()));
        let from = from.map_or(String::new(), |it| format!(", from {it}"));
        format!("Set off by {}{from}.", stimulus.name)
    } else if let Some((_, duty)) = game.duties_of(who).find(|(list, _)| *list == block.list) {
        let conditions = if duty.when.is_empty() { "" } else { ", and its conditions hold" };
        let rank = if duty.priority == 0 { "the latest to have begun" } else { "the first by priority" };
        format!("Of the duties that apply, this is {rank} (at {}){conditions}.", duty.from)
    } else {
        "The timetable, a script or a `Send` has given this list.".into()
    };
    (why, causes)
}
