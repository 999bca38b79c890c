//! The rules at work. Nothing here reads typed text, a file or a clock.

mod cost;
mod deeds;
mod dice;
mod machine;
mod output;
mod play;
mod quest;
mod saved;
mod school;
mod telling;
mod view;
mod world;

pub(crate) use deeds::{Deed, Second};
pub(crate) use dice::Dice;
pub(crate) use machine::{Coverage, Machine};
pub use output::{Output, Style};
pub(crate) use play::Play;
pub use quest::{Item, Journal, Offer, Quest};
pub use saved::Saved;
pub(crate) use saved::Undo;
pub use school::{Event, School, Site};
pub(crate) use view::View;
pub use world::Ending;
pub(crate) use world::{Lie, World};
