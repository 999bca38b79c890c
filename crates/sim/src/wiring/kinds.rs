//! Every kind of actor.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Hero,
    Character,
    Pellet,
    WaterDrop,
    SherryDrop,
    Conker,
    #[serde(rename = "water")]
    Jet,
    Stinkbomb,
    Mouse,
    Frog,
    Bike,
    DeskLid,
    Plant,
    /// A copy of one of the game's `things`.
    Thing,
}

impl Kind {
    #[inline]
    pub const fn is_person(self) -> bool {
        matches!(self, Self::Hero | Self::Character)
    }
}
