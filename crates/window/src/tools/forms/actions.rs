//! The rules of an adventure or a quest: what sets each off, what it needs, and what comes of it.

use bevy_egui::egui::Ui;
use skoolyard_content::shape::{Part, Shape};
use skoolyard_maker::{Fields, Value};

use super::fields::steadily;
use super::{Caption, Form};
use crate::tools::widgets::{cards, more};

/// What some actions belong to.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    /// The adventure or the quest itself.
    Whole,
    Room,
    Object,
}

/// The fields of an action.
pub fn action_parts() -> &'static [Part] {
    match Shape::of_adventure().part("actions").map(|part| &part.shape) {
        Some(Shape::List(action)) => action.parts(),
        _ => &[],
    }
}

impl Form<'_> {
    pub fn actions(&mut self, ui: &mut Ui, owner: Owner, actions: &mut Vec<Value>) {
        cards(ui, "actions", actions, |ui, action| {
            action.fields_mut().into_iter().for_each(|fields| self.action(ui, owner, fields));
        });
        ui.horizontal_wrapped(|ui| {
            if ui.button("Add an action").clicked() {
                let verb = if owner == Owner::Object { "use" } else { "shout" };
                actions.push(Value::record([("verbs", Value::List(vec![verb.into()]))]));
            }
            if owner == Owner::Whole && ui.button("Add something that happens by itself").clicked() {
                actions.push(Value::record([("on", Value::Term("Begin".into(), Vec::new()))]));
            }
        });
    }

    fn action(&mut self, ui: &mut Ui, owner: Owner, fields: &mut Fields) {
        let is_said = |value: &&Value| !matches!(value, Value::List(items) if items.is_empty());
        let has = |names: &[&str]| names.iter().any(|name| fields.get(*name).filter(is_said).is_some());
        let [failure, success] = if has(&["on"]) { ["", ""] } else { ["It won't budge.", "It swings open."] };
        let usual = [
            ("on", "When", "", has(&["on"])),
            ("verbs", "The player can", "open, unlock", !has(&["on"]) || has(&["verbs"])),
            ("with", "With", "", owner == Owner::Object || has(&["with"])),
            ("needs", "It works only if", "", true),
            ("fail", "If not, say", failure, has(&["needs", "with", "fail"])),
            ("say", "If it works, say", success, true),
            ("then", "And then", "", true),
        ];
        let rare = [
            ("when", "Skip all this unless"),
            ("otherwise", "If it fails, then"),
            ("every", "Between goes, wait"),
        ];
        let has_rare = has(&rare.map(|(name, _)| name));
        let mut show = |ui: &mut Ui, name, label, example| {
            for part in action_parts().iter().filter(|part| part.name == name) {
                steadily(ui, name, |ui| {
                    self.field_of(ui, part, &Caption { label, example, help: "" }, fields)
                });
            }
        };
        usual
            .into_iter()
            .filter(|it| it.3)
            .for_each(|(name, label, example, _)| show(ui, name, label, example));
        more(ui, "More", has_rare, |ui| rare.into_iter().for_each(|(name, label)| show(ui, name, label, "")));
    }
}
