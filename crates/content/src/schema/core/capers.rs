//! What a game's capers are made from: slots, each with alternatives of which a code picks one.

use std::cell::Cell;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::layer::{Field, Overruled, ReadField, Rule, Settler, Site, record};
use crate::ron_file::fail;
use crate::schema::{Layer, TERMS};
use crate::shape::{Described, Shape};
use crate::{Diagnostic, Id, Merge, Span, Spanned, Text};

record! {
    pub struct Alternative / AlternativePatch {
        /// What it adds to the morning's story.
        told: Option<Text>,
        /// The alternatives of other slots that it is never dealt with.
        not_with: Vec<Id> => TERMS,
        /// What it changes in the game.
        layer: Overlay,
    }
}

/// Layers that are kept unmerged and unchecked until a caper lays them over its game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay(Vec<Arc<Layer>>);

impl Overlay {
    pub(crate) fn lay_over(&self, beneath: &mut Layer) {
        self.0.iter().for_each(|layer| beneath.merge(Layer::clone(layer), &mut Vec::new()));
    }
}

impl Merge for Overlay {
    fn merge(&mut self, later: Self, _: &mut Vec<Overruled>) {
        self.0.extend(later.0);
    }

    fn is_unset(&self) -> bool {
        self.0.is_empty()
    }

    fn entries(&self) -> usize {
        self.0.iter().map(|layer| layer.entries()).sum()
    }

    fn span_at(&self, path: &[&str]) -> Option<Span> {
        self.0.iter().rev().find_map(|layer| layer.span_at(path))
    }
}

impl Described for Overlay {
    const IS_REQUIRED: bool = false;

    fn shape(_: Rule) -> Shape {
        Shape::Any
    }
}

impl Field for Overlay {
    type Patch = Self;

    fn settle(patch: &Self, _: Site, _: &mut Settler) -> Option<Self> {
        Some(patch.clone())
    }
}

impl ReadField<'_> for Overlay {}

impl Serialize for Overlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut whole = Layer::default();
        self.lay_over(&mut whole);
        whole.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Overlay {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        thread_local! {
            /// A layer takes a great deal of stack to read, so a nest of them is refused on the way in.
            static IS_INSIDE: Cell<bool> = const { Cell::new(false) };
        }
        if IS_INSIDE.replace(true) {
            let span = Spanned::<IgnoredAny>::deserialize(deserializer)?.span;
            return Err(fail(Diagnostic::error("a caper cannot have capers of its own").at(span)));
        }
        let layer = Layer::deserialize(deserializer);
        IS_INSIDE.set(false);
        Ok(Self(vec![Arc::new(layer?)]))
    }
}
