//! The form for a room's ways out.

use bevy_egui::egui::Ui;
use skoolyard_content::Id;
use skoolyard_content::adventure::{Direction, Exit};
use skoolyard_maker::{Kind, edits};

use super::form::{Form, Wish, prose};
use super::naming::{Naming, Purpose};
use crate::tools::widgets::{cards, more, pick_from};

pub fn exits(ui: &mut Ui, room: Id, exits: &mut Vec<Exit>, form: &mut Form) {
    let named = |dir: Direction| (format!("{dir:?}"), dir);
    cards(ui, "exits", exits, |ui, exit| {
        ui.horizontal_wrapped(|ui| {
            let dir = pick_from(ui, &named(exit.dir.value).0, edits::directions().map(named));
            exit.dir.value = dir.unwrap_or(exit.dir.value);
            ui.label("leads to");
            form.pick_or(ui, Kind::Room, &mut exit.to, "nowhere");
        });
        form.conditions(ui, "Locked unless", &mut exit.needs);
        if !exit.needs.is_empty() || exit.to.is_none() || exit.fail.is_some() {
            prose(ui, "If locked, say", &mut exit.fail, "The door is locked.", 1);
        }
        let is_plain = exit.say.is_none() && exit.then.is_empty() && exit.when.is_empty();
        more(ui, "More", !is_plain || !exit.otherwise.is_empty(), |ui| {
            prose(ui, "On the way, say", &mut exit.say, "You squeeze through.", 1);
            form.effects(ui, "On the way", &mut exit.then);
            form.conditions(ui, "Not there unless", &mut exit.when);
            form.effects(ui, "If locked, then", &mut exit.otherwise);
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
