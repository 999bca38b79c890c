//! Capers: games of one day, which are dealt from another game's alternatives.
//!
//! A caper is an ordinary [`Game`](crate::Game), so whatever works on a game works on it.

mod code;
mod deal;
mod recipe;

pub use self::code::{BadCode, Code};
pub use self::deal::Deal;
pub(crate) use self::deal::Slots;
pub(crate) use self::recipe::Recipe;
