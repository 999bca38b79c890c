//! What any game is made of.

mod art;
mod brain;
mod building;
mod cast;
mod geometry;
mod media;
mod objectives;

pub use art::*;
pub use brain::*;
pub use building::*;
pub use cast::*;
pub use geometry::*;
pub use media::*;
pub use objectives::*;
