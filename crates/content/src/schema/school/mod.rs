//! What a game that is set in a school adds.

mod furniture;
mod lessons;
mod words;

pub use furniture::*;
pub use lessons::*;
pub use words::*;
