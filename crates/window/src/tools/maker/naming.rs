//! The box that asks what something is called. Its ID is made from the answer.

use bevy_egui::egui::{self, Key, Modal, TextEdit, Ui};
use skoolyard_content::Id;
use skoolyard_content::adventure::{Adventure, Direction};
use skoolyard_maker::edits::{self, unwritten};
use skoolyard_maker::{Kind, Part};

use super::Maker;
use super::form::noun;

/// The ID that a form holds in place of something that has no name yet.
pub const BLANK: &str = "...";

pub struct Naming {
    kind: Kind,
    purpose: Purpose,
    name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Make it, and open it. An object is put in this room.
    Add(Option<Id>),
    /// Make it, for the pick-list that holds [`BLANK`].
    FillBlank,
    /// Make a room, joined to this one.
    Dig(Id, Direction),
    Rename(Id),
}

impl Naming {
    pub fn new(kind: Kind, purpose: Purpose) -> Self {
        let name = if let Purpose::Rename(id) = purpose { id.to_string() } else { String::new() };
        Self { kind, purpose, name }
    }

    /// Whether the draft is unfit to be saved until this is answered.
    pub fn has_left_a_blank(&self) -> bool {
        self.purpose == Purpose::FillBlank
    }

    /// Gives the part to show next, if that is another.
    fn carry_out(&self, draft: &mut Adventure) -> Option<Part> {
        let Self { kind, purpose, .. } = *self;
        let mut taken = edits::ids(draft, kind);
        taken.retain(|id| purpose != Purpose::Rename(*id));
        let id = edits::fresh_id(&self.name, &taken);
        let replaced = if let Purpose::Rename(old) = purpose { old } else { BLANK.into() };
        edits::rename(draft, kind, replaced, id);
        if !matches!(purpose, Purpose::Rename(_)) {
            edits::add(draft, kind, id, self.name.trim());
        }
        match purpose {
            Purpose::FillBlank => return None,
            Purpose::Dig(from, dir) => edits::join(draft, from, dir, id),
            Purpose::Add(Some(room)) => edits::row(&mut draft.objects, id)?.at.push(unwritten(room)),
            Purpose::Add(None) | Purpose::Rename(_) => {}
        }
        Some(Part::Thing(kind, id))
    }
}

pub fn show(ui: &mut Ui, maker: &mut Maker) {
    let Some(naming) = &mut maker.naming else { return };
    let example = match naming.kind {
        Kind::Room => "The Boiler Room",
        Kind::Object => "rusty key",
        Kind::Flag => "door open",
        Kind::Timer => "fuse",
        Kind::Sound => "creak",
    };
    let modal = Modal::new(egui::Id::new("maker naming")).show(ui.ctx(), |ui| {
        ui.heading(match naming.purpose {
            Purpose::Rename(_) => format!("What should this {}'s ID be?", noun(naming.kind)),
            _ => format!("What is the new {} called?", noun(naming.kind)),
        });
        ui.add(TextEdit::singleline(&mut naming.name).hint_text(example)).request_focus();
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter));
        ui.horizontal(|ui| (ui.button("OK").clicked() || is_entered, ui.button("Cancel").clicked())).inner
    });
    let (is_agreed, is_cancelled) = modal.inner;
    if is_agreed && !naming.name.trim().is_empty() {
        maker.part = naming.carry_out(&mut maker.draft).unwrap_or(maker.part);
        maker.naming = None;
    } else if is_cancelled || modal.should_close() {
        maker.save();
        maker.naming = None;
    }
}
