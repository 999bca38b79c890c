//! Items, containers, fittings and clues.

use serde::{Deserialize, Serialize};

use crate::language::Condition;
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::{Facing, Point, SPEED, TERMS};
use crate::shape::described;
use crate::{Id, Span, Text};

/// How many holders deep something may be.
pub const MAX_NESTING: usize = 8;

record! {
    pub struct Thing / ThingPatch {
        name: Text,
        /// Names that it shares with others.
        tags: Vec<Id> => TERMS.naming(Kind::Tag),
        /// Where it is each morning: the position of someone who stands over it.
        at: Option<Point>,
        /// Or else the person or thing that holds it. With neither, it is away.
        inside: Option<Id> => naming(Kind::Body),
        facing: Facing = Facing::Right,
        count: i32 = 1 => within(1, 100),
        /// How many more there are for `Spawn` to bring out.
        spares: i32 = 0 => within(0, 100),
        /// The ticks after which one that was spawned is gone.
        lasts: Option<i32> => within(1, 1_000_000),
        /// Whether it can be carried, and how.
        bulk: Bulk,
        /// How many people or things it has room for.
        holds: i32 = 0 => within(0, 100),
        /// Whether they cannot be seen in it.
        hides: bool = false,
        /// How much weaker their sounds and smells are.
        muffles: i32 = 0 => within(0, 4000),
        /// The stimuli that come from it all the time.
        gives: Vec<Id> => naming(Kind::Stimulus).at_most(100),
        /// From how many columns away it can be used.
        reach: i32 = 2 => within(0, 100),

        /// Its picture.
        piece: Option<Id> => naming(Kind::Piece),
        /// Other pieces, of which the first whose conditions hold of `"$it"` is shown instead.
        looks: Vec<Appearance> => TERMS.naming(Kind::Piece),
        /// How far its picture is from the feet of someone who stands over it, in pixels.
        shift: Point = Point::new(0, 0),
        /// The same for whatever can be seen inside it.
        contents_shift: Point = Point::new(0, 0),
        /// Whether it is drawn over people.
        in_front: bool = false,
    }

    /// What it is like to carry someone or something.
    pub struct Bulk / BulkPatch {
        size: Size = Size::Fixed,
        /// The carrier's speed, in percent.
        speed: i32 = 100 => SPEED,
        /// The carrier's pose, if that has it in the picture.
        pose: Option<Id> => naming(Kind::Pose),
        /// Other poses, of which the first whose conditions hold of `"$me"` and `"$it"` is shown instead.
        poses: Vec<Appearance> => TERMS.naming(Kind::Pose),
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Size {
        /// It goes in a pocket, out of sight.
        Small,
        /// It fills the arms.
        Big,
        /// It cannot be picked up.
        Fixed,
    }
}

impl Value for Size {}

/// A piece, a sprite set or a pose, and when to show it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appearance(pub Id, pub Vec<Condition>);

impl Value for Appearance {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        self.0.check(span, rule, settler);
        self.1.iter().for_each(|condition| condition.check(span, ANY, settler));
    }
}

impl Thing {
    /// The ID of each of its copies: its own, and then `"ID#2"` and so on.
    pub fn copies(&self, id: Id) -> impl Iterator<Item = Id> + use<> {
        let others = (2..=self.count + self.spares).map(move |number| Id::new(&format!("{id}#{number}")));
        [id].into_iter().chain(others)
    }
}
