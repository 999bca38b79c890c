//! Conditions, effects and events, as sentences with pick-lists in them.

use std::mem::discriminant;

use bevy_egui::egui::{DragValue, Ui};
use skoolyard_content::Spanned;
use skoolyard_content::adventure::{Condition, Effect, Name, Trigger};
use skoolyard_maker::edits::{fresh_id, unwritten};
use skoolyard_maker::{Kind, Slot, Term};

use super::form::{Form, text_box};
use super::naming::BLANK;
use crate::tools::widgets::{pick_from, row};

pub trait Worded: Term + Sized {
    /// What the pick-list says that adds one.
    const ADD: &str;

    /// The words that start each kind, and one of that kind with `it` for every ID.
    fn kinds(it: Name) -> Vec<(&'static str, Self)>;
}

impl Worded for Condition {
    const ADD: &str = "Add a condition";

    fn kinds(it: Name) -> Vec<(&'static str, Self)> {
        vec![
            ("the player has", Self::Has(it)),
            ("the player is near", Self::Near(it)),
            ("the player is in", Self::In(it)),
            ("the player has been in", Self::Visited(it)),
            ("the player has nothing", Self::EmptyHanded),
            ("this flag is set:", Self::Flag(it)),
            ("this flag has counted up to:", Self::AtLeast(it, 2)),
            ("this object is in this room:", Self::At(it, it)),
            ("this timer is running:", Self::Running(it)),
            ("the score is at least", Self::Score(10)),
            ("by luck, times in 100:", Self::Chance(50)),
            ("it is NOT true that", Self::Not(Box::new(Self::EmptyHanded))),
            ("any of these is true:", Self::Any(Vec::new())),
            ("never", Self::Never),
        ]
    }
}

impl Worded for Effect {
    const ADD: &str = "Add something that happens";

    fn kinds(it: Name) -> Vec<(&'static str, Self)> {
        vec![
            ("say", Self::Say(unwritten("".into()))),
            ("set the flag", Self::Set(it)),
            ("clear the flag", Self::Clear(it)),
            ("add to the flag", Self::Add(it, 1)),
            ("give the player", Self::Take(it)),
            ("put in this room", Self::Drop(it)),
            ("put an object in a room:", Self::Put(it, it)),
            ("take away", Self::Remove(it)),
            ("drop everything", Self::DropAll),
            ("move the player to", Self::Travel(it)),
            ("move the player to one of", Self::TravelRandom(Vec::new())),
            ("start the timer", Self::Start(it)),
            ("stop the timer", Self::Stop(it)),
            ("play the sound", Self::Play(it)),
            ("give points:", Self::Points(it, 10)),
            ("win the game", Self::Win),
            ("lose the game", Self::Die),
        ]
    }
}

impl Worded for Trigger {
    const ADD: &str = "Add an event";

    fn kinds(it: Name) -> Vec<(&'static str, Self)> {
        vec![
            ("the game begins", Self::Begin),
            ("the player enters", Self::Enter(it)),
            ("a move ends", Self::Turn),
        ]
    }
}

/// A labelled list, one to a line.
pub fn list<T: Worded>(ui: &mut Ui, label: &str, terms: &mut Vec<Spanned<T>>, form: &mut Form) {
    row(ui, label, |ui| lines(ui, terms, |term| &mut term.value, unwritten, form));
}

fn lines<Item, T: Worded>(
    ui: &mut Ui,
    items: &mut Vec<Item>,
    term_of: impl Fn(&mut Item) -> &mut T,
    item_of: impl Fn(T) -> Item,
    form: &mut Form,
) {
    ui.vertical(|ui| {
        items.retain_mut(|item| {
            let line = ui.horizontal_wrapped(|ui| {
                let is_removed = ui.button("×").on_hover_text("Remove").clicked();
                sentence(ui, term_of(item), form);
                is_removed
            });
            !line.inner
        });
        items.extend(pick_kind(ui, T::ADD, form).map(item_of));
    });
}

/// A new term starts out naming the newest thing of each kind, and asks for one if there is none.
fn pick_kind<T: Worded>(ui: &mut Ui, shown: &str, form: &mut Form) -> Option<T> {
    let kinds = T::kinds(unwritten(BLANK.into())).into_iter();
    let (_, mut term) =
        pick_from(ui, shown, kinds.map(|it| (it.0, it))).filter(|(words, _)| *words != shown)?;
    for slot in term.slots() {
        match slot {
            Slot::Name(kind, name) => {
                let newest = form.all(kind).last().map(|(id, _)| *id);
                name.value = newest
                    .or((kind == Kind::Sound).then(|| "timer".into()))
                    .unwrap_or_else(|| form.invent(kind));
            }
            Slot::Award(award) => award.value = fresh_id("prize", &form.awards),
            _ => {}
        }
    }
    Some(term)
}

pub fn sentence<T: Worded>(ui: &mut Ui, term: &mut T, form: &mut Form) {
    let kind =
        T::kinds(unwritten(BLANK.into())).into_iter().find(|(_, it)| discriminant(it) == discriminant(term));
    if let Some(other) = pick_kind(ui, kind.map_or("(only for the school)", |(words, _)| words), form) {
        *term = other;
    }
    for slot in term.slots() {
        match slot {
            Slot::Name(kind, name) => form.pick(ui, kind, name),
            Slot::Rooms(rooms) => form.pick_many(ui, Kind::Room, rooms),
            Slot::Award(award) => {
                ui.label("once, for");
                text_box(ui, &mut award.value, "", 1);
            }
            Slot::Prose(text) => _ = text_box(ui, &mut text.value, "", 1),
            Slot::Number(number) => _ = ui.add(DragValue::new(number)),
            Slot::Count(count) => _ = ui.add(DragValue::new(count)),
            Slot::Condition(condition) => sentence(ui, condition, form),
            Slot::Conditions(conditions) => any_of(ui, conditions, form),
        }
    }
}

fn any_of(ui: &mut Ui, conditions: &mut Vec<Condition>, form: &mut Form) {
    lines(ui, conditions, |condition| condition, |condition| condition, form);
}
