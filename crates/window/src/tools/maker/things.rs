//! The forms for rooms and objects.

use bevy_egui::egui::{DragValue, Ui};
use skoolyard_content::Id;
use skoolyard_content::adventure::{Adventure, Object, ObjectVariant, RoomVariant};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part};
use skoolyard_quest::stock;

use super::exits::exits;
use super::form::{Form, Wish, prose, words};
use super::naming::{Naming, Purpose};
use crate::tools::forms::Owner;
use crate::tools::widgets::{cards, heading, more, pick_from, row};

const VARIANTS: &str = "How it changes";

pub fn room(ui: &mut Ui, draft: &mut Adventure, id: Id, form: &mut Form) {
    let (mut is_start, mut is_goal) = (draft.start == Some(unwritten(id)), edits::is_goal(draft, id));
    ui.horizontal_wrapped(|ui| {
        if ui.checkbox(&mut is_start, "The game starts here").changed() {
            draft.start = Some(unwritten(id));
        }
        if ui.checkbox(&mut is_goal, "Getting here wins the game").changed() {
            edits::set_goal(draft, id, is_goal);
        }
    });
    let Some(room) = edits::row(&mut draft.rooms, id) else { return };
    prose(ui, "Name", &mut room.name, "The Boiler Room", 1);
    prose(ui, "Description", &mut room.text, "What does the player see? Say where the ways out are.", 3);
    points(ui, &mut room.points);
    row(ui, "Objects here", |ui| {
        for (object, _) in draft.objects.0.iter().filter(|(_, it)| it.at.contains(&unwritten(id))) {
            let label = form.label(Kind::Object, object.value);
            form.button(ui, &label, Wish::Open(Part::Thing(Kind::Object, object.value)));
        }
        form.button(
            ui,
            "Put a new object here",
            Wish::Name(Naming::new(Kind::Object, Purpose::Add(Some(id)))),
        );
    });
    heading(ui, "Ways out");
    exits(ui, id, &mut room.exits, form);
    heading(ui, "Things to do here");
    form.actions(ui, Owner::Room, &mut room.actions);
    heading(ui, VARIANTS);
    cards(ui, VARIANTS, &mut room.variants, |ui, variant| {
        form.conditions(ui, "While", &mut variant.when);
        prose(ui, "Description", &mut variant.text, "The same as usual", 2);
        ui.checkbox(&mut variant.dark, "It is too dark to see anything");
    });
    room.variants.extend(ui.button("Add a change").clicked().then(RoomVariant::default));
}

pub fn object(ui: &mut Ui, object: &mut Object, form: &mut Form) {
    words(ui, "Names", &mut object.names, "key, latchkey");
    words(ui, "Describing words", &mut object.adjectives, "rusty, old");
    prose(ui, "Description", &mut object.text, "What does the player see on examining it?", 2);
    row(ui, "Starts in", |ui| form.pick_many(ui, Kind::Room, &mut object.at));
    ui.horizontal_wrapped(|ui| {
        ui.checkbox(&mut object.portable, "It can be picked up");
        let mut is_listed = object.listed.unwrap_or(object.portable);
        if ui.checkbox(&mut is_listed, "The room mentions it").changed() {
            object.listed = (is_listed != object.portable).then_some(is_listed);
        }
        ui.checkbox(&mut object.plural, "It is plural, like boots");
    });
    points(ui, &mut object.points);
    more(ui, "More", !object.drops.is_empty() || object.proper.is_some(), |ui| {
        yes_or_no(ui, "Its name is a proper name", &mut object.proper);
        row(ui, "Dropping it drops", |ui| form.pick_many(ui, Kind::Object, &mut object.drops));
    });
    heading(ui, "Things to do with it");
    form.actions(ui, Owner::Object, &mut object.actions);
    heading(ui, VARIANTS);
    cards(ui, VARIANTS, &mut object.variants, |ui, variant| {
        form.conditions(ui, "While", &mut variant.when);
        prose(ui, "Description", &mut variant.text, "The same as usual", 2);
        yes_or_no(ui, "It can be picked up", &mut variant.portable);
        yes_or_no(ui, "The room mentions it", &mut variant.listed);
    });
    object.variants.extend(ui.button("Add a change").clicked().then(ObjectVariant::default));
}

fn points(ui: &mut Ui, points: &mut Option<u32>) {
    row(ui, "Points for finding it", |ui| {
        let mut shown = points.unwrap_or(stock::POINTS);
        if ui.add(DragValue::new(&mut shown)).changed() {
            *points = (shown != stock::POINTS).then_some(shown);
        }
    });
}

fn yes_or_no(ui: &mut Ui, label: &str, answer: &mut Option<bool>) {
    let answers = [("as usual", None), ("yes", Some(true)), ("no", Some(false))];
    let shown = answers.iter().find(|(_, it)| it == answer).map_or("", |(words, _)| words);
    row(ui, label, |ui| *answer = pick_from(ui, shown, answers).unwrap_or(*answer));
}
