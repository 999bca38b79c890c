//! What the rules give back.

use skoolyard_content::adventure::{Effect, Tune};
use skoolyard_content::printable;

use super::Ending;

#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// A paragraph. It has no control characters but line breaks.
    Text(Style, String),
    Sound(Tune),
    /// The score has gone up by this much.
    Points(u32),
    /// One of the effects that only the school can do, with any placeholders in its text filled in.
    School(Effect),
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Title,
    /// The name of a room.
    Heading,
    Story,
    /// One object, seen or carried.
    Item,
    /// The game speaking of itself, or of a command that was not understood.
    Aside,
    Ending,
    /// What is wrong with a file. Its lines must not be rewrapped.
    Problem,
}

impl Output {
    pub(crate) fn text(style: Style, text: &str) -> Self {
        Self::Text(style, Vec::from_iter(text.replace('\t', " ").lines().map(printable)).join("\n"))
    }
}
