//! What a Skoolyard game is made of.
//!
//! Files are read into [`Layer`]s, the layers are [merged](Merge) in order, and [`check()`] turns the
//! result into an immutable [`Game`], or into a [`Report`] of everything that is wrong with it.

pub mod adventure;
pub mod caper;
mod check;
mod diagnostic;
mod game;
pub mod language;
pub mod layer;
mod lookup;
mod made_up;
mod ron_file;
pub mod schema;
pub mod shape;
mod sound;
mod source;
#[cfg(not(target_family = "wasm"))]
pub mod staging;
mod store;
mod symbol;
pub mod write;

pub use check::{check, check_again, inherit_rows};
pub use diagnostic::{Diagnostic, Report, Severity, advice_on_stray, closest, printable};
pub use game::{Barrier, BarrierKind, Extras, Game, Gate, Layout, Leg, Pursuit, Routes, Spot, Way};
pub use layer::{List, Map, Merge, Table};
pub use lookup::{composed, is_litter};
pub use ron_file::{MAX_BRACKETS, nested_too_deeply, read_ron, ron_options};
pub use schema::{Command, Content, Facing, Interval, Layer, Offence, Point, Pose, Trait};
pub use source::{FileId, Package, PackageId, Place, Sources, Span, Spanned};
pub use store::{Entry, Store, keep_in, store};
pub use symbol::{EVERYONE, Id, Symbol, Text, fingerprint, macro_words, plain_name};
