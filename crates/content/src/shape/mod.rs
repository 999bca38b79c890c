//! What each part of a game looks like, for making forms and for finding every ID in a file.
//!
//! It all comes from the declarations: `record!` and `described!` give the fields with their comments, and a
//! term's own check says what it names.

mod choice;
mod described;
mod example;
mod plain;

use std::sync::LazyLock;

pub use choice::{Choice, Variant};
pub(crate) use described::{attribute, described};

use crate::adventure::Adventure;
use crate::layer::{ANY, Kind, Rule};
use crate::{Content, Interval};

#[derive(Clone, Debug)]
pub enum Shape {
    Bool,
    Number(Interval),
    Decimal,
    Text,
    Name(Kind),
    Time,
    Colour,
    /// The path of a picture or a sound.
    File,
    Point,
    Interval,
    /// Something rare, which has no form.
    Any,
    Tuple(Vec<Shape>),
    List(Box<Shape>),
    /// What its keys must name, and its rows.
    Table(Option<Kind>, Box<Shape>),
    Record(Vec<Part>),
    Choice(Choice),
}

/// A field of a record, or an argument of a term.
#[derive(Clone, Debug)]
pub struct Part {
    /// An argument has none.
    pub name: &'static str,
    pub help: &'static str,
    pub shape: Shape,
    pub is_required: bool,
    /// What it is if it is left out, in RON.
    pub default: Option<String>,
}

pub trait Described {
    /// Whether a record's field of this type must be given, unless it has a default.
    const IS_REQUIRED: bool = true;

    fn shape(rule: Rule) -> Shape;
}

impl Shape {
    pub fn of_game() -> &'static Self {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Content::shape(ANY));
        &SHAPE
    }

    pub fn of_adventure() -> &'static Self {
        static SHAPE: LazyLock<Shape> = LazyLock::new(|| Adventure::shape(ANY));
        &SHAPE
    }

    /// Its fields, if it is a record.
    pub fn parts(&self) -> &[Part] {
        if let Self::Record(parts) = self { parts } else { &[] }
    }

    pub fn part(&self, name: &str) -> Option<&Part> {
        self.parts().iter().find(|part| part.name == name)
    }
}

impl Part {
    pub(crate) fn new(name: &'static str, help: &'static str, shape: Shape, is_required: bool) -> Self {
        Self { name, help: help.trim(), shape, is_required, default: None }
    }

    pub(crate) fn or<T: serde::Serialize>(self, default: T) -> Self {
        Self { is_required: false, default: crate::ron_options().to_string(&default).ok(), ..self }
    }
}
