//! The building: floors, stairs, walls, doors and rooms.

use crate::language::Condition;
use crate::layer::{Kind, naming, record, within};
use crate::schema::{Facing, Interval, Point, TERMS};
use crate::{Id, Text};

record! {
    pub struct Floor / FloorPatch {
        x: Interval => within(0, 4000),
        /// The y of someone who stands on it.
        y: i32,
    }

    /// A flight of stairs at 45 degrees, between two floors.
    pub struct Staircase / StaircasePatch {
        bottom: Point,
        top: Point,
        /// Whether anyone who walks into an end takes it.
        forced: bool = false,
        /// A second ID for routes to use.
        alias: Option<Id>,
        /// What must hold for `"$me"` to take it.
        when: Vec<Condition> => TERMS,
    }

    pub struct Wall / WallPatch {
        x: i32,
        /// Its top and bottom rows.
        rows: Interval,
    }

    pub struct Door / DoorPatch {
        x: i32,
        rows: Interval,
        shut: bool = false,
        /// How many ticks it stays open, or 0 if it never shuts by itself.
        shuts_after: i32 = 0 => within(0, 1_000_000),
        /// What must hold for `"$me"` to open it, if he opens doors.
        when: Vec<Condition> => TERMS,
        /// The top left tile of its picture, where that does not follow from `x` and `rows`.
        picture_at: Option<Point>,
        /// How the hero climbs over it from a plant.
        climb: Option<Id> => naming(Kind::Animation),
        /// How he is thrown over it from a bike.
        fly: Option<Id> => naming(Kind::Animation),
    }

    pub struct Window / WindowPatch {
        x: i32,
        rows: Interval,
        shut: bool = true,
        /// Where someone stands to open it.
        opened_from: Point,
        /// How the hero comes down after stepping out of it.
        descent: Id => naming(Kind::Animation),
        /// The expeller's list, if that fall is too far.
        injury: Option<Id> => naming(Kind::List),
    }

    pub struct Room / RoomPatch {
        name: Text,
        x: Interval,
        /// The y of someone who stands in it.
        y: i32,
        /// How many rows above `y` still count as inside.
        headroom: i32 = 3 => within(0, 100),
        /// Whether being here for anything but its own lesson earns lines.
        lessons_only: bool = true,
        /// How it is decorated. By default that is guessed from its ID.
        look: Option<Id> => naming(Kind::Look),
    }
}

impl Floor {
    pub const fn holds(&self, at: Point) -> bool {
        at.y == self.y && self.x.contains(at.x)
    }
}

impl Staircase {
    /// The way that someone faces to go up.
    pub const fn upwards(&self) -> Facing {
        if self.top.x < self.bottom.x { Facing::Left } else { Facing::Right }
    }

    /// Every position on it, from the bottom to the top.
    pub fn positions(&self) -> impl Iterator<Item = Point> {
        (0..=self.bottom.y - self.top.y).map(|n| self.bottom.ahead(self.upwards(), n).up(n))
    }
}

impl Room {
    /// The middle of its floor.
    pub const fn middle(&self) -> Point {
        Point::new(self.x.min.midpoint(self.x.max), self.y)
    }

    /// The range of y in which someone is inside.
    pub const fn rows(&self) -> Interval {
        Interval::new(self.y - self.headroom, self.y)
    }

    pub const fn holds(&self, at: Point) -> bool {
        self.x.contains(at.x) && self.rows().contains(at.y)
    }
}
