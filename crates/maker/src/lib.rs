//! A game or an adventure that is open for editing.
//!
//! Both rewrite only those parts of their files that now say something else, and share one store and history.
//!
//! - A [`Project`] is a game. It is read and edited as [`Value`]s, by [`Path`], whatever mistakes it has.
//!   [`build`], [`recipes`] and [`sprites`] are bigger edits, made of those.
//! - A [`Document`] is an adventure. An edit is any change to a copy of the
//!   [`Adventure`](skoolyard_content::adventure::Adventure), and those that reach across it are in [`edits`].

pub mod build;
mod copies;
mod document;
pub mod edits;
mod error;
mod map;
mod path;
mod project;
pub mod recipes;
mod review;
mod slots;
pub mod sprites;
mod store;
mod text;
mod value;
mod words;

pub use document::Document;
pub use error::Error;
pub use map::{Cell, lay_out, step};
pub use path::{Path, Step};
pub use project::{Edition, Mistake, Orphan, Prepared, Project, Renamed, Source, Wire, path_of_list};
pub use review::{Part, Problem, Review};
pub use slots::Kind;
use value::ron_value;
pub use value::{Fields, Value};
pub use words::capitalised;
