//! The page for each part of an adventure.

use bevy_egui::egui::{Align, DragValue, Layout, Ui};
use skoolyard_content::adventure::{Adventure, Hint, Timer, Tune};
use skoolyard_content::{Id, Spanned};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part};

use super::form::{Form, Wish, prose, text_box};
use super::naming::{Naming, Purpose};
use super::{things, wording};
use crate::tools::forms::Owner;
use crate::tools::widgets::{cards, row};

pub fn title(part: Part, form: &Form) -> String {
    match part {
        Part::Cover => "Title and start".into(),
        Part::Rules => "Anywhere".into(),
        Part::Hints => "Hints".into(),
        Part::Words => "Words and replies".into(),
        Part::Thing(kind, id) => form.label(kind, id),
    }
}

pub fn show(ui: &mut Ui, draft: &mut Adventure, part: Part, form: &mut Form) {
    ui.horizontal(|ui| {
        ui.heading(title(part, form));
        if let Part::Thing(kind, id) = part {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                form.button(ui, "Delete", Wish::Remove(kind, id));
                form.button(ui, "Change ID", Wish::Name(Naming::new(kind, Purpose::Rename(id))));
            });
        }
    });
    match part {
        Part::Cover => cover(ui, draft, form),
        Part::Hints => hints(ui, &mut draft.hints, form),
        Part::Words => wording::show(ui, draft),
        Part::Rules => {
            ui.weak("Things that the player can do in any room, and things that happen by themselves.");
            form.actions(ui, Owner::Whole, &mut draft.actions);
        }
        Part::Thing(kind, id) => _ = thing(ui, draft, kind, id, form),
    }
}

fn thing(ui: &mut Ui, draft: &mut Adventure, kind: Kind, id: Id, form: &mut Form) -> Option<()> {
    match kind {
        Kind::Room => things::room(ui, draft, id, form),
        Kind::Object => things::object(ui, edits::row(&mut draft.objects, id)?, form),
        Kind::Timer => timer(ui, edits::row(&mut draft.timers, id)?, form),
        Kind::Sound => sound(ui, id, edits::row(&mut draft.sounds, id)?),
        Kind::Flag => {
            ui.weak(format!(
                "A flag remembers that something has happened, or counts how often. An action sets it, and a \
                 condition asks about it. Write {{{id}}} in any text to show its number."
            ));
        }
    }
    Some(())
}

fn cover(ui: &mut Ui, draft: &mut Adventure, form: &mut Form) {
    prose(ui, "Title", &mut draft.title, "Escape from Double Maths", 1);
    prose(ui, "Author", &mut draft.author, "Your name", 1);
    prose(ui, "Opening words", &mut draft.intro, "Who is the player, and what must they do?", 3);
    row(ui, "The player starts in", |ui| form.pick_or(ui, Kind::Room, &mut draft.start, "nowhere"));
    row(ui, "Carrying", |ui| form.pick_many(ui, Kind::Object, &mut draft.carrying));
    ui.add_space(8.0);
    ui.weak("Click a room on the map to describe it. Then click a + beside it to build the room next door.");
}

fn hints(ui: &mut Ui, hints: &mut Vec<Spanned<Hint>>, form: &mut Form) {
    ui.weak("A player who types HINT gets the first of these that applies, one step at a time.");
    let step = || unwritten("".into());
    cards(ui, "hints", hints, |ui, Spanned { value: hint, .. }| {
        form.conditions(ui, "It applies while", &mut hint.when);
        cards(ui, "steps", &mut hint.steps, |ui, step| {
            _ = text_box(ui, &mut step.value, "Doors like keys.", 1)
        });
        hint.steps.extend(ui.button("Add a step").clicked().then(step));
    });
    if ui.button("Add a hint").clicked() {
        hints.push(unwritten(Hint { when: Vec::new(), steps: vec![step()] }));
    }
}

fn timer(ui: &mut Ui, timer: &mut Timer, form: &mut Form) {
    ui.weak("A timer does nothing until an action starts it.");
    ui.checkbox(&mut timer.per_key, "It counts the letters typed, not the moves");
    let unit = if timer.per_key { " letters" } else { " moves" };
    cards(ui, "stages", &mut timer.stages, |ui, stage| {
        row(ui, "After", |ui| _ = ui.add(DragValue::new(&mut stage.after.value).suffix(unit)));
        prose(ui, "Say", &mut stage.say, "Footsteps are coming closer.", 1);
        form.effects(ui, "And then", &mut stage.then);
    });
    if ui.button("Add a stage").clicked() {
        timer.stages.push(edits::stage(timer.stages.last().map_or(0, |it| it.after.value).saturating_add(5)));
    }
}

fn sound(ui: &mut Ui, id: Id, tune: &mut Tune) {
    ui.weak(format!("To hear it, play the adventure and type /play {id}"));
    cards(ui, "notes", &mut tune.notes, |ui, (pitch, length)| {
        row(ui, "Note", |ui| {
            ui.add(DragValue::new(pitch).suffix(" Hz"));
            ui.add(DragValue::new(length).suffix(" ms"));
        });
    });
    if ui.button("Add a note").clicked() {
        tune.notes.push(tune.notes.last().copied().unwrap_or((440, 200)));
    }
    row(ui, "Gap between notes", |ui| _ = ui.add(DragValue::new(&mut tune.gap).suffix(" ms")));
}
