//! An adventure that is open for editing.
//!
//! An edit is any change to a copy of the [`Adventure`](skoolyard_content::adventure::Adventure). A
//! [`Document`] takes the copy back, and rewrites only those parts of its files that now say something else.
//! The changes that reach across a whole adventure, such as renaming, are in [`edits`].

mod copies;
mod document;
pub mod edits;
mod history;
mod map;
mod review;
mod slots;
mod text;

pub use document::{Document, Error};
pub use map::{Cell, lay_out, step};
pub use review::{Part, Problem, Review};
pub use slots::{Kind, Slot, Term};
