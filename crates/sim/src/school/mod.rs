//! Lessons and discipline: the mechanics of a game that is set in a school.

pub(crate) mod assembly;
pub(crate) mod boards;
pub(crate) mod chase;
pub(crate) mod knockdown;
pub(crate) mod lesson;
pub(crate) mod lines;
pub(crate) mod offences;
pub(crate) mod questions;
pub(crate) mod seats;
pub(crate) mod teaching;
pub(crate) mod text;
