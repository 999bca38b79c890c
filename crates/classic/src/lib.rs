//! The classic look: a school shown with Pyskool's pictures and sounds.
//!
//! [`Media::find`] looks for the files that a game's `classic` record names. If the pictures are all
//! there, [`Pictures::frame`] draws the screen for any tick.

mod bubble;
mod frame;
mod lettering;
mod media;
mod message;
mod panels;
mod pictures;
mod school;
mod sounds;
mod surface;

pub use frame::Showing;
pub use media::Media;
pub use message::Message;
pub use pictures::Pictures;
pub use sounds::Sounds;
