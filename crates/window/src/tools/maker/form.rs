//! The fields that forms are made of, and what a form can ask for.

use std::collections::HashMap;

use bevy_egui::egui::{TextEdit, Ui};
use skoolyard_content::adventure::{Adventure, Direction, Name, Prose, Word};
use skoolyard_content::{Id, Text};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part};
use skoolyard_quest::stock;

use super::naming::{BLANK, Naming, Purpose};
use crate::tools::widgets::{growing_box, list_row, pick_list, row};

/// Something that reaches beyond the field that asks for it, and so is done after the forms are drawn.
pub enum Wish {
    Open(Part),
    Name(Naming),
    Remove(Kind, Id),
    Join(Id, Direction, Id),
    /// A trial, from this room or from the start.
    Play(Option<Id>),
    Undo,
    Redo,
    Save,
    Copy,
    Reload,
    Close,
}

pub struct Form {
    /// What there is of each kind, and what to call it.
    things: HashMap<Kind, Vec<(Id, String)>>,
    pub awards: Vec<Id>,
    pub wish: Option<Wish>,
}

impl Form {
    pub fn new(adventure: &mut Adventure) -> Self {
        let called = |id: &Name, words: &[Option<&Word>]| {
            let words = Vec::from_iter(words.iter().flatten().map(|word| word.value.as_str()));
            (id.value, if words.is_empty() { id.value.to_string() } else { words.join(" ") })
        };
        let rooms = adventure.rooms.0.iter().map(|(id, room)| called(id, &[room.name.as_ref()]));
        let objects =
            adventure.objects.0.iter().map(|(id, it)| called(id, &[it.adjectives.first(), it.names.first()]));
        let mut things = HashMap::from([(Kind::Room, rooms.collect()), (Kind::Object, objects.collect())]);
        for kind in [Kind::Flag, Kind::Timer, Kind::Sound] {
            things.insert(
                kind,
                Vec::from_iter(edits::ids(adventure, kind).iter().map(|id| (*id, id.to_string()))),
            );
        }
        things.values_mut().for_each(|things| tell_apart(things));
        Self { things, awards: edits::awards(adventure), wish: None }
    }

    pub fn all(&self, kind: Kind) -> &[(Id, String)] {
        &self.things[&kind]
    }

    pub fn label(&self, kind: Kind, id: Id) -> String {
        self.all(kind).iter().find(|(it, _)| *it == id).map_or_else(|| id.to_string(), |(_, it)| it.clone())
    }

    pub fn button(&mut self, ui: &mut Ui, label: &str, wish: Wish) {
        if ui.button(label).clicked() {
            self.wish = Some(wish);
        }
    }

    /// Asks what a new thing is called, and gives the ID that stands for it until then.
    pub fn invent(&mut self, kind: Kind) -> Id {
        self.wish = Some(Wish::Name(Naming::new(kind, Purpose::FillBlank)));
        BLANK.into()
    }

    /// The rows of a pick-list, and the one that was clicked.
    pub fn choices(&mut self, ui: &mut Ui, kind: Kind, current: Option<Id>) -> Option<Id> {
        let stock = stock::SOUNDS.map(|name| (Id::new(name), name.to_owned()));
        let stock = stock.iter().filter(|it| kind == Kind::Sound && !self.all(kind).contains(it));
        let mut picked = None;
        for (id, label) in self.all(kind).iter().chain(stock) {
            if list_row(ui, current == Some(*id), label) {
                picked = Some(*id);
            }
        }
        let is_new = ui.selectable_label(false, format!("A new {}...", noun(kind))).clicked();
        if is_new { Some(self.invent(kind)) } else { picked }
    }

    pub fn pick(&mut self, ui: &mut Ui, kind: Kind, name: &mut Name) {
        let picked =
            pick_list(ui, self.label(kind, name.value), |ui| self.choices(ui, kind, Some(name.value)));
        name.value = picked.unwrap_or(name.value);
    }

    /// `none` is what it means to pick nothing.
    pub fn pick_or(&mut self, ui: &mut Ui, kind: Kind, name: &mut Option<Name>, none: &str) {
        let current = name.map(|name| name.value);
        let picked = pick_list(ui, current.map_or(none.into(), |id| self.label(kind, id)), |ui| {
            let is_none = ui.selectable_label(current.is_none(), none).clicked();
            self.choices(ui, kind, current).map(Some).or(is_none.then_some(None))
        });
        *name = picked.unwrap_or(current).map(unwritten);
    }

    pub fn pick_many(&mut self, ui: &mut Ui, kind: Kind, names: &mut Vec<Name>) {
        names.retain(|it| {
            !ui.button(format!("{}  ×", self.label(kind, it.value))).on_hover_text("Remove").clicked()
        });
        let picked = pick_list(ui, format!("Pick {}", a_noun(kind)), |ui| self.choices(ui, kind, None));
        names.extend(picked.map(unwritten).filter(|name| !names.contains(name)));
    }
}

/// Things that are called the same get their IDs too.
fn tell_apart(things: &mut [(Id, String)]) {
    let mut uses = HashMap::<_, usize>::new();
    things.iter().for_each(|(_, label)| *uses.entry(label.clone()).or_default() += 1);
    for (id, label) in things.iter_mut().filter(|(_, label)| uses[label] > 1) {
        *label = format!("{label} ({id})");
    }
}

pub const fn noun(kind: Kind) -> &'static str {
    match kind {
        Kind::Room => "room",
        Kind::Object => "object",
        Kind::Flag => "flag",
        Kind::Timer => "timer",
        Kind::Sound => "sound",
    }
}

fn a_noun(kind: Kind) -> String {
    format!("{} {}", if kind == Kind::Object { "an" } else { "a" }, noun(kind))
}

pub fn text_box(ui: &mut Ui, text: &mut Text, example: &str, rows: usize) -> bool {
    let mut typed = text.to_string();
    let has_changed = growing_box(ui, &mut typed, example, rows);
    if has_changed {
        *text = Text::new(&typed);
    }
    has_changed
}

pub fn prose(ui: &mut Ui, label: &str, prose: &mut Option<Prose>, example: &str, rows: usize) {
    let mut text = prose.map_or("".into(), |prose| prose.value);
    row(ui, label, |ui| {
        if text_box(ui, &mut text, example, rows) {
            *prose = (!text.as_str().is_empty()).then(|| unwritten(text));
        }
    });
}

/// Words with commas between. While they are being typed, they stay just as they were typed.
/// Says whether they were changed.
pub fn words(ui: &mut Ui, label: &str, words: &mut Vec<Word>, example: &str) -> bool {
    let mut has_changed = false;
    row(ui, label, |ui| {
        let id = ui.id().with(label);
        let split = |typed: &str| {
            Vec::from_iter(
                typed.split(',').map(str::trim).filter(|it| !it.is_empty()).map(|it| unwritten(it.into())),
            )
        };
        let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|typed| split(typed) == *words);
        let mut typed =
            typed.unwrap_or_else(|| Vec::from_iter(words.iter().map(|it| it.value.as_str())).join(", "));
        has_changed = ui
            .add(TextEdit::singleline(&mut typed).hint_text(example).desired_width(f32::INFINITY))
            .changed();
        if has_changed {
            *words = split(&typed);
            ui.data_mut(|data| data.insert_temp(id, typed));
        }
    });
    has_changed
}
