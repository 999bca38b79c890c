//! How layers are laid over one another, and then settled into plain values.
//!
//! One rule covers every file: tables merge by ID, records merge by field, and anything else is
//! replaced. A [`Table`] or [`List`] can ask for something different.

mod list;
mod record;
mod rule;
mod settle;
mod table;

pub use list::List;
pub use record::Patch;
pub(crate) use record::record;
pub(crate) use rule::{ANY, keyed_by, naming, within};
pub use rule::{Kind, Rule};
pub use settle::{Field, Settler, Site, Value};
pub use table::{Gone, Row, Table};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use crate::ron_file::fail;
use crate::{Diagnostic, Id, Span, Spanned};

/// A settled table: ordered, and quick to look up.
pub type Map<T> = indexmap::IndexMap<Id, T, rustc_hash::FxBuildHasher>;

/// One value as a layer holds it: said, or left as it was.
pub type Slot<T> = Option<Spanned<T>>;

/// A part of a layer.
pub trait Merge: Default + Clone {
    /// Lays `later` over this, and notes each value that it overrules.
    fn merge(&mut self, later: Self, overruled: &mut Vec<Overruled>);

    /// Whether this says nothing at all.
    fn is_unset(&self) -> bool;

    /// How many values it holds.
    fn entries(&self) -> usize;

    /// Where the part at the end of these fields, IDs and positions was written, or else the nearest that holds it.
    fn span_at(&self, path: &[&str]) -> Option<Span>;
}

/// Two places that give one thing different values.
#[derive(Clone, Copy, Debug)]
pub struct Overruled {
    pub earlier: Span,
    pub later: Span,
}

impl<T: Clone + PartialEq> Merge for Slot<T> {
    fn merge(&mut self, later: Self, overruled: &mut Vec<Overruled>) {
        let Some(later) = later else { return };
        if let Some(earlier) = self.take_if(|earlier| *earlier != later) {
            overruled.push(Overruled { earlier: earlier.span, later: later.span });
        }
        *self = Some(later);
    }

    fn is_unset(&self) -> bool {
        self.is_none()
    }

    fn entries(&self) -> usize {
        self.iter().len()
    }

    fn span_at(&self, _: &[&str]) -> Option<Span> {
        span_of(self)
    }
}

/// Where a slot was filled.
pub fn span_of<T>(slot: &Slot<T>) -> Option<Span> {
    slot.as_ref().map(|spanned| spanned.span)
}

/// Reads one field of a record.
pub(crate) trait ReadField<'de>: Deserialize<'de> {
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::deserialize(deserializer)
    }
}

impl<'de, T: DeserializeOwned> ReadField<'de> for Slot<T> {
    /// `None` would look as if it cleared the field, and would do nothing.
    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Spanned { value, span } = Spanned::<Option<T>>::deserialize(deserializer)?;
        let refusal = || {
            let help = "leave the field out, or say `fresh: true` and give the whole record again";
            fail(Diagnostic::error("a field cannot be set to `None`").at(span).help(help))
        };
        value.map(|value| Some(Spanned::new(value, span))).ok_or_else(refusal)
    }
}

impl<'de, T: DeserializeOwned> ReadField<'de> for List<T> {}

impl<'de, T: Merge + Deserialize<'de>> ReadField<'de> for Table<T> {}
