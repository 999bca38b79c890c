//! The scripts of characters with minds of their own, in Rhai.
//!
//! This crate knows the language: its sandbox, its hooks, and what `me` offers. A call reads the
//! [`School`] and changes nothing. It gives back [`Order`]s, which the simulation carries out only if
//! the whole call succeeded.

mod advice;
mod allocations;
mod api;
mod check;
mod engine;
mod hook;
mod imports;
mod listing;
mod meter;
mod parts;
mod plain;
mod sandbox;
mod task;
mod tolls;

pub use api::{Order, Place, School};
pub use check::check;
pub use engine::{Call, Reply, ScriptError, Scripts, This};
pub use hook::Hook;
pub use meter::Cost;
pub use task::{Activity, Alarm, Task};

/// The most activities that may wait in a character's queue.
pub const MAX_QUEUE: usize = 16;
