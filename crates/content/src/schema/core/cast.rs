//! The people, and what they look like.

use serde::{Deserialize, Serialize};

use crate::layer::{ANY, Kind, Map, Value, naming, record, within};
use crate::schema::{Appearance, Brain, Bulk, Colour, Facing, Picture, Point, Pose, SPEED, TERMS};
use crate::shape::described;
use crate::{Id, Text};

record! {
    pub struct Character / CharacterPatch {
        name: Text,
        /// What pupils call him. By default, his name.
        title: Option<Text>,
        sprites: Id => naming(Kind::Sprites),
        /// Other sets, of which the first whose conditions hold of `"$it"` is shown instead.
        looks: Vec<Appearance> => TERMS.naming(Kind::Sprites),
        /// Where he starts.
        at: Point,
        facing: Facing = Facing::Left,
        pose: Pose = Pose::Walk0,
        traits: Vec<Trait> => ANY.at_most(100),
        /// His command list in any lesson that does not mention him.
        usually: Option<Id> => naming(Kind::List),
        /// Who decides what he does.
        brain: Brain = Brain::Timetable,
        /// The tile of his sprite that things land on. By default (1, 0) for an adult, else (1, 1).
        head: Option<Point>,
        /// The tile that he reaches when he bends over, facing left.
        hand: Point = Point::new(0, 3),
        /// Names that he shares with others.
        tags: Vec<Id> => TERMS.naming(Kind::Tag),
        /// Whether he is nowhere, until he is `Put` somewhere.
        away: bool = false,
        /// In percent.
        speed: i32 = 100 => SPEED,
        /// How many columns he sees. By default, as far as the settings say.
        sight: Option<i32> => within(0, 200),
        bulk: Bulk,
        /// The stimuli that come from him all the time.
        gives: Vec<Id> => naming(Kind::Stimulus).at_most(100),
    }

    /// The pictures of one character or thing.
    pub struct SpriteSet / SpriteSetPatch {
        /// Another set, which supplies whatever this one leaves out.
        like: Option<Id> => naming(Kind::Sprites),
        /// A picture of its own, laid out like the built-in cast's.
        sheet: Option<Picture>,
        /// Colours to swap: the first of each pair is painted as the second.
        recolour: Vec<(Colour, Colour)> => ANY.at_most(256),
        /// The cell of the sheet for each pose.
        poses: Map<i32> => within(0, 65_535),
    }
}

impl Character {
    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn head(&self) -> Point {
        self.head.unwrap_or(Self::usual_head(self.is(Trait::Adult)))
    }

    pub const fn usual_head(is_adult: bool) -> Point {
        Point::new(1, if is_adult { 0 } else { 1 })
    }
}

described! {
    /// Something that is true of a character, and that a rule asks about.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub enum Trait {
        Adult,
        /// Belongs to the left of a gate.
        BoysSchool,
        /// Belongs to the right of a gate.
        GirlsSchool,
        GivesLines,
        /// Can be blamed when an adult is knocked over.
        TakesBlame,
        /// His lines go on the hero's score.
        LinesScore,
        /// His lines go on the hero's own.
        LinesPassOn,
        Punchable,
        Shootable,
        Trippable,
        FelledByConker,
        StunnedByConker,
        NeverRuns,
        OpensDoors,
        FearsMice,
        SmellsStinkbombs,
        HoldsSafeKey,
        KnowsSafeLetter,
        KnowsBikeDigit,
        KnowsStoreroomLetter,
    }
}

impl Value for Trait {}
