//! The forms of the editor and of the maker. They follow the schema's shapes, so every field and term has one.

mod actions;
mod fields;
mod help;
mod phrases;
mod picker;
mod terms;

use bevy_egui::egui::{Painter, Rect};
use skoolyard_content::layer::Kind;
use skoolyard_content::shape::{Shape, Variant};
use skoolyard_maker::Value;

pub use self::actions::{Owner, action_parts};
pub use self::fields::{each_shown, steadily};
pub use self::help::{Caption, spoken};
pub use self::phrases::clause;
pub use self::picker::Offer;

/// Which of the language's terms can be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Game,
    Objective,
    Quest,
    Adventure,
}

/// The game or the adventure that a form is a part of.
pub trait Host {
    fn dialect(&self) -> Dialect;

    /// Everything of a kind that can be picked.
    fn offers(&self, kind: Kind) -> Vec<Offer>;

    fn called(&self, kind: Kind, id: &str) -> String;

    /// What a new term names at first.
    fn likeliest(&mut self, kind: Kind) -> String;

    /// Whether a pick-list takes a name that nothing has yet.
    fn can_make(&self, kind: Kind) -> bool;

    /// Brings in something of that name, and gives its ID.
    fn make(&mut self, kind: Kind, name: &str) -> String;

    /// An ID that no points are given under yet.
    fn fresh_award(&self) -> String;

    fn ticks_per_second(&self) -> Option<i32> {
        None
    }

    /// Draws a piece or a set of sprites.
    fn portray(&mut self, _: &Painter, _: Kind, _id: &str, _: Rect) {}
}

pub struct Form<'a> {
    host: &'a mut dyn Host,
    /// Whose actions are being shown.
    owner: Owner,
}

impl<'a> Form<'a> {
    pub fn new(host: &'a mut dyn Host) -> Self {
        Self { host, owner: Owner::Whole }
    }

    fn example(&mut self, shape: &Shape) -> Value {
        Value::example(shape, &mut |kind| self.host.likeliest(kind))
    }
}

impl Dialect {
    fn allows(self, variant: &Variant) -> bool {
        match self {
            Self::Game => variant.in_games,
            Self::Objective => variant.in_objectives,
            Self::Quest => variant.in_quests && !variant.name.starts_with("Travel"),
            Self::Adventure => variant.in_adventures,
        }
    }
}
