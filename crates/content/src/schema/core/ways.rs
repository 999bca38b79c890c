//! Ways between floors other than stairs, and stretches of floor that are not like the rest.

use serde::{Deserialize, Serialize};

use crate::Id;
use crate::language::{Condition, Effect};
use crate::layer::{Kind, Value, naming, record, within};
use crate::schema::{Interval, Point, SPEED, TERMS};
use crate::shape::described;

record! {
    /// A way from one place on a floor to another.
    pub struct Link / LinkPatch {
        from: Point,
        to: Point,
        kind: LinkKind = LinkKind::Ladder,
        one_way: bool = false,
        /// How many steps it counts as when a way is chosen. By default, its length.
        cost: Option<i32> => within(1, 10_000),
        /// What must hold for `"$me"` to take it.
        when: Vec<Condition> => TERMS,
        /// What happens as he comes out at the far end.
        then: Vec<Effect> => TERMS,
    }

    /// A stretch of a floor. Of those that are in force for someone where he stands, the first counts.
    pub struct Region / RegionPatch {
        x: Interval,
        /// The y of someone who stands in it.
        y: i32,
        /// What must hold for it to be in force for `"$me"`.
        when: Vec<Condition> => TERMS,
        /// Whether he will not go into it. He may always come out.
        closed: bool = false,
        /// In percent.
        speed: i32 = 100 => SPEED,
        /// From how many columns off he can still be seen in it.
        cover: Option<i32> => within(0, 4000),
        /// The pose that he moves in.
        pose: Option<Id> => naming(Kind::Pose),
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum LinkKind {
        /// Climbed at a walking pace.
        Ladder,
        /// Tumbled along at twice that.
        Slide,
        /// Walked through unseen.
        Passage,
    }
}

impl Value for LinkKind {}

described! {
    /// How people choose their way.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Routing {
        /// The shortest that is open to them just now.
        Shortest,
        /// By `routes`, or else the fewest staircases, whatever is shut.
        ByFloor,
    }
}

impl Value for Routing {}

impl Link {
    /// Its two ends, in each order in which it can be taken.
    pub fn crossings(&self) -> impl Iterator<Item = (Point, Point)> + use<> {
        [(self.from, self.to), (self.to, self.from)].into_iter().take(if self.one_way { 1 } else { 2 })
    }

    pub fn cost(&self) -> i32 {
        self.cost.unwrap_or_else(|| self.from.steps_to(self.to).max(1))
    }
}

impl Region {
    pub const fn holds(&self, at: Point) -> bool {
        at.y == self.y && self.x.contains(at.x)
    }
}
