//! Paints a Skoolyard school from its layout and the art kit, and supplies the pictures of its cast.
//!
//! - A [`Kit`] holds pieces by name, a [`Font`] holds letters, and both are drawn on a [`Canvas`].
//! - [`School::paint`] bakes everything that never changes, and lists the [`Fixture`]s that do.
//! - A [`Cast`] says which cell of which sheet shows someone in a pose.
//!
//! Everything is measured in pixels, x rightwards and y downwards. World pixels are [`TILE`] to a tile,
//! with (0, 0) at the top left of tile (0, 0), so an attic has a negative y.

mod blend;
mod canvas;
mod cast;
mod cutaway;
mod easel;
mod font;
mod kit;
pub mod palette;
mod plan;
mod rect;
mod school;

pub use canvas::Canvas;
pub use cast::{CELL, Cast, Cell, FEET, cheering, feet, scolding};
pub use cutaway::{DoorLeaf, Night};
pub use easel::Easel;
pub use font::Font;
pub use kit::{Cutout, Kit};
pub use rect::Rect;
pub use school::{Backdrop, ChainedBike, Fixture, School, State, Subject};

/// The side of a tile, in pixels.
pub const TILE: i32 = 16;
