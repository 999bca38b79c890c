//! The forms for actions and exits.

use bevy_egui::egui::{DragValue, Ui};
use skoolyard_content::adventure::{Action, Direction, Exit, Trigger};
use skoolyard_content::{Id, Spanned};
use skoolyard_maker::Kind;
use skoolyard_maker::edits::{self, unwritten};

use super::form::{Form, Wish, prose, words};
use super::naming::{Naming, Purpose};
use super::terms;
use crate::tools::widgets::{cards, more, pick_from, row};

/// What some actions belong to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Adventure,
    Room,
    Object,
}

pub fn actions(ui: &mut Ui, actions: &mut Vec<Spanned<Action>>, owner: Owner, form: &mut Form) {
    cards(ui, "actions", actions, |ui, Spanned { value: action, .. }| {
        if let Some(event) = &mut action.on {
            row(ui, "When", |ui| terms::sentence(ui, &mut event.value, form));
        }
        if action.on.is_none() || !action.verbs.is_empty() {
            words(ui, "The player types", &mut action.verbs, "open, unlock");
        }
        if owner == Owner::Object || action.with.is_some() {
            row(ui, "With", |ui| form.pick_or(ui, Kind::Object, &mut action.with, "nothing else"));
        }
        terms::list(ui, "It works only if", &mut action.needs, form);
        if !action.needs.is_empty() || action.with.is_some() || action.fail.is_some() {
            prose(ui, "If not, say", &mut action.fail, "It won't budge.", 1);
        }
        prose(ui, "If it works, say", &mut action.say, "It swings open.", 1);
        terms::list(ui, "And then", &mut action.then, form);
        more(ui, "More", !action.when.is_empty() || !action.otherwise.is_empty() || action.every > 0, |ui| {
            terms::list(ui, "Skip all this unless", &mut action.when, form);
            terms::list(ui, "If it fails, then", &mut action.otherwise, form);
            row(ui, "Moves between goes", |ui| _ = ui.add(DragValue::new(&mut action.every)));
        });
    });
    ui.horizontal(|ui| {
        if ui.button("Add an action").clicked() {
            let verb = if owner == Owner::Object { "use" } else { "shout" };
            actions.push(unwritten(Action { verbs: vec![unwritten(verb.into())], ..Action::default() }));
        }
        if owner == Owner::Adventure && ui.button("Add something that happens by itself").clicked() {
            actions.push(unwritten(Action { on: Some(unwritten(Trigger::Begin)), ..Action::default() }));
        }
    });
}

pub fn exits(ui: &mut Ui, room: Id, exits: &mut Vec<Exit>, form: &mut Form) {
    let named = |dir: Direction| (format!("{dir:?}"), dir);
    cards(ui, "exits", exits, |ui, exit| {
        ui.horizontal_wrapped(|ui| {
            let dir = pick_from(ui, &named(exit.dir.value).0, edits::directions().map(named));
            exit.dir.value = dir.unwrap_or(exit.dir.value);
            ui.label("leads to");
            form.pick_or(ui, Kind::Room, &mut exit.to, "nowhere");
        });
        terms::list(ui, "Locked unless", &mut exit.needs, form);
        if !exit.needs.is_empty() || exit.to.is_none() || exit.fail.is_some() {
            prose(ui, "If locked, say", &mut exit.fail, "The door is locked.", 1);
        }
        let is_plain = exit.say.is_none() && exit.then.is_empty() && exit.when.is_empty();
        more(ui, "More", !is_plain || !exit.otherwise.is_empty(), |ui| {
            prose(ui, "On the way, say", &mut exit.say, "You squeeze through.", 1);
            terms::list(ui, "On the way", &mut exit.then, form);
            terms::list(ui, "Not there unless", &mut exit.when, form);
            terms::list(ui, "If locked, then", &mut exit.otherwise, form);
        });
    });
    ui.horizontal(|ui| {
        let free =
            Vec::from_iter(edits::directions().filter(|dir| exits.iter().all(|it| it.dir.value != *dir)));
        if let Some(dir) = pick_from(ui, "Add a way to a new room", free.iter().copied().map(named)) {
            form.wish = Some(Wish::Name(Naming::new(Kind::Room, Purpose::Dig(room, dir))));
        }
        ui.menu_button("Join to a room", |ui| {
            for dir in free {
                ui.menu_button(named(dir).0, |ui| {
                    let rooms = form.all(Kind::Room).iter().filter(|(id, _)| *id != room);
                    let picked =
                        rooms.fold(None, |it, (id, name)| ui.button(name).clicked().then_some(*id).or(it));
                    form.wish = picked.map(|to| Wish::Join(room, dir, to)).or(form.wish.take());
                });
            }
        });
        if let Some(dir) = pick_from(ui, "Add a one-way exit", edits::directions().map(named)) {
            exits.push(edits::exit(dir, None));
        }
    });
}
