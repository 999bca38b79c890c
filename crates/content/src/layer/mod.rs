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

use crate::{Id, Span, Spanned};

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
}

/// Where a slot was filled.
pub fn span_of<T>(slot: &Slot<T>) -> Option<Span> {
    slot.as_ref().map(|spanned| spanned.span)
}
