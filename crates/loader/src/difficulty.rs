//! How hard the game is. Each level but the stock one is a built-in mod that fits any game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Difficulty {
    /// The game's own rules.
    #[default]
    Classic,
    /// Longer knock-downs, fewer lines, and none for being floored.
    Relaxed,
}

impl Difficulty {
    /// The folder of the assets that goes over the game, and under any other mod.
    pub(crate) const fn package(self) -> Option<&'static str> {
        match self {
            Self::Classic => None,
            Self::Relaxed => Some("difficulty/relaxed"),
        }
    }
}
