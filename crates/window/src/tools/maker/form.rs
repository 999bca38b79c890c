//! An adventure's side of the forms: what there is to pick, and what a form can ask for.

use std::collections::HashMap;

use bevy_egui::egui::Ui;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skoolyard_content::adventure::{Action, Adventure, Conditions, Direction, Effects, Name, Prose, Word};
use skoolyard_content::{Id, Spanned, Text, layer};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part, Value};
use skoolyard_quest::stock;

use super::naming::{BLANK, Naming, Purpose};
use crate::tools::forms::{self, Caption, Dialect, Host, Offer, Owner, action_parts};
use crate::tools::widgets::{comma_box, growing_box, row};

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
    awards: Vec<Id>,
    /// Whatever has been named in a pick-list, to be added once the forms are drawn.
    pub made: Vec<(Kind, Id, String)>,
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
        Self { things, awards: edits::awards(adventure), made: Vec::new(), wish: None }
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

    pub fn conditions(&mut self, ui: &mut Ui, label: &str, conditions: &mut Conditions) {
        self.terms(ui, label, "needs", conditions);
    }

    pub fn effects(&mut self, ui: &mut Ui, label: &str, effects: &mut Effects) {
        self.terms(ui, label, "then", effects);
    }

    /// A list that is like this field of an action.
    fn terms(
        &mut self,
        ui: &mut Ui,
        label: &str,
        like: &str,
        terms: &mut (impl Serialize + DeserializeOwned),
    ) {
        let Some(part) = action_parts().iter().find(|part| part.name == like) else { return };
        let (caption, mut slot) = (Caption { label, ..Caption::default() }, Some(Value::of(terms)));
        if forms::Form::new(self).captioned(ui, part, &part.shape, &caption, &mut slot) {
            slot.iter().for_each(|edited| take_in(edited, terms));
        }
    }

    pub fn actions(&mut self, ui: &mut Ui, owner: Owner, actions: &mut Vec<Spanned<Action>>) {
        let before = Value::of(actions);
        let mut edited = before.items().to_vec();
        forms::Form::new(self).actions(ui, owner, &mut edited);
        if edited != before.items() {
            take_in(&Value::List(edited), actions);
        }
    }

    fn pick(&mut self, ui: &mut Ui, kind: Kind, shown: &str) -> Option<Name> {
        let kind = if kind == Kind::Room { layer::Kind::Room } else { layer::Kind::Body };
        forms::Form::new(self).pick_name(ui, kind, shown).map(|id| unwritten(Id::new(&id)))
    }

    /// A room or an object. `none` is what it means to pick nothing.
    pub fn pick_or(&mut self, ui: &mut Ui, kind: Kind, name: &mut Option<Name>, none: &str) {
        let shown = name.map_or(none.into(), |name| self.label(kind, name.value));
        *name = self.pick(ui, kind, &shown).or(*name);
        name.take_if(|_| ui.small_button("×").on_hover_text(format!("Make it {none}")).clicked());
    }

    pub fn pick_many(&mut self, ui: &mut Ui, kind: Kind, names: &mut Vec<Name>) {
        names.retain(|it| {
            !ui.button(format!("{}  ×", self.label(kind, it.value))).on_hover_text("Remove").clicked()
        });
        let picked = self.pick(ui, kind, &format!("Pick {}", a_noun(kind)));
        names.extend(picked.filter(|name| !names.contains(name)));
    }

    fn known(&self, kind: layer::Kind) -> &[(Id, String)] {
        Kind::of(kind).map_or(&[], |kind| self.all(kind))
    }
}

impl Host for Form {
    fn dialect(&self) -> Dialect {
        Dialect::Adventure
    }

    fn offers(&self, kind: layer::Kind) -> Vec<Offer> {
        let own = self.known(kind);
        let is_stock =
            |name: &&str| kind == layer::Kind::Sound && own.iter().all(|(id, _)| id.as_str() != *name);
        let stock = stock::SOUNDS.into_iter().filter(is_stock).map(|name| Offer::new(name, name));
        own.iter().map(|(id, label)| Offer::new(id.as_str(), label)).chain(stock).collect()
    }

    fn called(&self, kind: layer::Kind, id: &str) -> String {
        Kind::of(kind).map_or(id.into(), |kind| self.label(kind, Id::new(id)))
    }

    /// With none to pick, it asks what a new one is called, and a blank stands for that meanwhile.
    fn likeliest(&mut self, kind: layer::Kind) -> String {
        match (self.known(kind).last(), Kind::of(kind)) {
            (Some((newest, _)), _) => newest.to_string(),
            (None, Some(Kind::Sound)) => "timer".into(),
            (None, Some(kind)) => {
                self.wish = Some(Wish::Name(Naming::new(kind, Purpose::FillBlank)));
                BLANK.into()
            }
            (None, None) => String::new(),
        }
    }

    fn can_make(&self, kind: layer::Kind) -> bool {
        Kind::of(kind).is_some()
    }

    fn make(&mut self, kind: layer::Kind, name: &str) -> String {
        let id = edits::fresh_id(name, &Vec::from_iter(self.known(kind).iter().map(|(id, _)| *id)));
        self.made.extend(Kind::of(kind).map(|kind| (kind, id, name.into())));
        id.to_string()
    }

    fn fresh_award(&self) -> String {
        edits::fresh_id("prize", &self.awards).to_string()
    }
}

/// A form can make only what the schema allows, so there is no mistake to tell of.
fn take_in<T: DeserializeOwned>(edited: &Value, draft: &mut T) {
    if let Ok(edited) = edited.read() {
        *draft = edited;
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

/// Says whether they were changed.
pub fn words(ui: &mut Ui, label: &str, words: &mut Vec<Word>, example: &str) -> bool {
    let mut typed = None;
    row(ui, label, |ui| typed = comma_box(ui, words.iter().map(|word| word.value.as_str()), example));
    typed.map(|typed| *words = typed.iter().map(|word| unwritten(Text::new(word))).collect()).is_some()
}
