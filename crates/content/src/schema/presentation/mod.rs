//! How a game looks and what its screens say. `docs/presentation.md` describes it for authors.

mod audio;
mod cutaway;
mod layers;
mod screens;
mod theme;

pub use audio::*;
pub use cutaway::*;
pub use layers::*;
pub use screens::*;
pub use theme::*;

use crate::layer::{Kind, Rule, naming, within};

const PIECE: Rule = naming(Kind::Piece);
const PIECES: Rule = PIECE.at_most(64);
/// A place in the picture of the biggest building.
const PIXELS: Rule = within(-70_000, 70_000);
