//! Blackboards, and places that are out of bounds.

use crate::Id;
use crate::layer::{Kind, naming, record, within};
use crate::schema::{Colour, Interval, Point};

record! {
    pub struct Blackboard / BlackboardPatch {
        /// Its top left tile.
        at: Point,
        size: Point = Point::new(8, 2) => within(1, 100),
        chalk: Colour = Colour::WHITE,
    }

    /// Somewhere that the hero must never be seen.
    pub struct Zone / ZonePatch {
        x: Interval,
        /// The range of his y.
        y: Interval,
        look: Option<Id> => naming(Kind::Look),
    }
}
