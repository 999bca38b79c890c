//! What any game is made of.

mod actions;
mod art;
mod brain;
mod building;
mod capers;
mod cast;
mod days;
mod geometry;
mod media;
mod objectives;
mod rules;
mod senses;
mod things;
mod ways;

pub use actions::*;
pub use art::*;
pub use brain::*;
pub use building::*;
pub use capers::*;
pub use cast::*;
pub use days::*;
pub use geometry::*;
pub use media::*;
pub use objectives::*;
pub use rules::*;
pub use senses::*;
pub use things::*;
pub use ways::*;
