//! Puts a building together from parts, with snapping, and with defaults that work as they stand.
//!
//! Every point is a position as the schema has it: the top left tile of someone who stands there.

mod adding;
mod clearing;
mod floors;
mod moving;
mod plan;
mod snapping;

pub(crate) use adding::{FIRST_DUTY, morning};
pub use adding::{add, looks};
pub use clearing::clear;
pub use moving::{move_to, remove, resize};
pub use plan::{Placed, plan};
pub use snapping::snap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Floor,
    Stairs,
    /// Any link.
    Ladder,
    Wall,
    Room,
    Door,
    Region,
    /// A location.
    Place,
    /// Something that is only there to be looked at.
    Prop,
    Thing,
    HidingPlace,
    Person,
}

impl Part {
    pub const ALL: [Self; 12] = [
        Self::Floor,
        Self::Stairs,
        Self::Ladder,
        Self::Wall,
        Self::Room,
        Self::Door,
        Self::Region,
        Self::Place,
        Self::Prop,
        Self::Thing,
        Self::HidingPlace,
        Self::Person,
    ];

    pub const fn noun(self) -> &'static str {
        self.words().0
    }

    /// Whether it is dragged out from one end to the other. A click still gives one of a usual size.
    pub const fn is_stretched(self) -> bool {
        matches!(self, Self::Floor | Self::Stairs | Self::Ladder | Self::Room | Self::Region)
    }

    const fn table(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Floor => ("floor", "floors"),
            Self::Stairs => ("stairs", "staircases"),
            Self::Ladder => ("ladder", "links"),
            Self::Wall => ("wall", "walls"),
            Self::Room => ("room", "rooms"),
            Self::Door => ("door", "doors"),
            Self::Region => ("region", "regions"),
            Self::Place => ("place", "locations"),
            Self::Prop => ("prop", "things"),
            Self::Thing => ("thing", "things"),
            Self::HidingPlace => ("hiding place", "things"),
            Self::Person => ("person", "characters"),
        }
    }
}
