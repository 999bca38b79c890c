//! Things that move: pellets, liquids, animals and the bike.

use serde::{Deserialize, Serialize};

use crate::layer::{Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::{Interval, Point, Pose};
use crate::shape::described;
use crate::{Id, Span};

const OWNER: Rule = naming(Kind::Character);
const SPRITES: Rule = naming(Kind::Sprites);
const LIST: Rule = naming(Kind::List);
const ANIMATION: Rule = naming(Kind::Animation);

record! {
    pub struct Pellet / PelletPatch {
        owner: Id => OWNER,
        sprites: Id => SPRITES,
        list: Id => LIST,
        /// How many tiles it flies.
        range: i32 = 13 => within(1, 4000),
        /// Over how many of the last of those it can hit.
        hit_zone: i32 = 7 => within(0, 4000),
        /// The tile of its sprite that strikes things.
        tip: Point = Point::new(1, 1),
    }

    /// What comes out of a water pistol.
    pub struct Jet / JetPatch {
        owner: Id => OWNER,
        sprites: Id => SPRITES,
        list: Id => LIST,
        animation: Id => ANIMATION,
    }

    pub struct Stinkbomb / StinkbombPatch {
        owner: Id => OWNER,
        sprites: Id => SPRITES,
        list: Id => LIST,
        animation: Id => ANIMATION,
        /// From how many tiles away it can be smelt.
        range: i32 = 3 => within(0, 100),
    }

    /// A drop of what is in a cup.
    pub struct Drip / DripPatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        tip: Point = Point::new(1, 3),
    }

    pub struct Conker / ConkerPatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        /// Where a pellet must be to knock it out of the tree.
        x: Interval,
        y: Interval,
        tip: Point = Point::new(1, 3),
    }

    pub struct Mouse / MousePatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        at: Point,
        pose: Pose = Pose::Run,
        /// The tile of its sprite that it is on.
        body: Point = Point::new(1, 3),
    }

    pub struct Frog / FrogPatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        at: Point,
        pose: Pose = Pose::Sit,
        turn: Id => ANIMATION,
        short_hop: Id => ANIMATION,
        long_hop: Id => ANIMATION,
        body: Point = Point::new(1, 3),
        /// It never keeps still while the hero is nearer than this.
        shyness: i32 = 4 => within(0, 4000),
    }

    pub struct Bike / BikePatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        /// Where it lies once it is unchained.
        at: Point,
        pose: Pose = Pose::BikeOnFloor,
        /// The ticks that it takes to roll one tile.
        gap: i32 = 3 => within(1, 1000),
        pedal_momentum: i32 = 2 => within(0, 10_000),
        max_momentum: i32 = 50 => within(1, 10_000),
    }

    pub struct DeskLid / DeskLidPatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        /// How far ahead of the chair it appears.
        offset: i32 = 1,
    }

    pub struct Plant / PlantPatch {
        sprites: Id => SPRITES,
        list: Id => LIST,
        at: Point,
    }
}

described! {
    /// One turn of an animation.
    #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Phase {
        pub pose: Pose,
        /// How far it moves: forwards, and down.
        #[serde(default, skip_serializing_if = "is_default")]
        pub by: Point,
        /// Whether it then turns round. A stinkbomb's cloud faces right if so, and otherwise left.
        #[serde(default, skip_serializing_if = "is_default")]
        pub turn: bool,
        /// What a jet can land in before it moves.
        #[serde(default, skip_serializing_if = "is_default")]
        pub fills: Option<Vessel>,
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Vessel {
        Cup,
        Pot,
    }
}

impl Value for Vessel {}

impl Value for Phase {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        self.by.check(span, within(-100, 100), settler);
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
