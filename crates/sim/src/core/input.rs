//! What the player does on one tick.

use std::ops::BitOr;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::MAX_ACTIONS;
use skoolyard_content::{Facing, Id, Point, Text};

macro_rules! actions {
    ($( $action:ident = $name:literal, )*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Action {
            $( $action, )*
        }

        impl Action {
            pub const ALL: &[Self] = &[$( Self::$action, )*];

            /// Its name in an inputs file.
            pub const fn name(self) -> &'static str {
                match self {
                    $( Self::$action => $name, )*
                }
            }
        }
    };
}

actions! {
    Left = "LEFT",
    Right = "RIGHT",
    Up = "UP",
    Down = "DOWN",
    SitStand = "SIT_STAND",
    OpenDesk = "OPEN_DESK",
    FireCatapult = "FIRE_CATAPULT",
    FireWaterPistol = "FIRE_WATER_PISTOL",
    DropStinkbomb = "DROP_STINKBOMB",
    Hit = "HIT",
    Jump = "JUMP",
    Write = "WRITE",
    Enter = "ENTER",
    Catch = "CATCH",
    Understood = "UNDERSTOOD",
    MountBike = "MOUNT_BIKE",
    DumpWaterPistol = "DUMP_WATER_PISTOL",
    ReleaseMice = "RELEASE_MICE",
    Kiss = "KISS",
}

impl Action {
    /// The actions that repeat while they are held, in order of priority.
    pub const DIRECTIONS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub const fn walk(facing: Facing) -> Self {
        match facing {
            Facing::Left => Self::Left,
            Facing::Right => Self::Right,
        }
    }
}

/// A set of actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actions(u32);

impl Actions {
    pub const fn contains(self, action: Action) -> bool {
        self.0 & 1 << action as u32 != 0
    }

    pub const fn insert(&mut self, action: Action) {
        self.0 |= 1 << action as u32;
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Action> {
        Action::ALL.iter().copied().filter(move |action| self.contains(*action))
    }
}

impl BitOr for Actions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |bits, action| bits | 1 << action as u32))
    }
}

/// A set of a game's declared actions, each by its index in `actions`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verbs(u16);

const _: () = assert!(MAX_ACTIONS <= u16::BITS as usize && Action::ALL.len() <= u32::BITS as usize);

impl Verbs {
    pub const fn contains(self, verb: usize) -> bool {
        verb < MAX_ACTIONS && self.0 & 1 << verb != 0
    }

    pub const fn insert(&mut self, verb: usize) {
        if verb < MAX_ACTIONS {
            self.0 |= 1 << verb;
        }
    }

    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..(u16::BITS - self.0.leading_zeros()) as usize).filter(move |verb| self.contains(*verb))
    }
}

impl BitOr for Verbs {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<usize> for Verbs {
    fn from_iter<I: IntoIterator<Item = usize>>(verbs: I) -> Self {
        let mut set = Self::default();
        verbs.into_iter().for_each(|verb| set.insert(verb));
        set
    }
}

/// Where the player has pointed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    At(Point),
    /// A location, a room, a person or a thing.
    Named(Id),
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    /// The keys that go down on this tick. A press waits for the hero's next turn.
    pub pressed: Actions,
    /// The keys that are down. A direction that was not down on the tick before counts as pressed.
    pub held: Actions,
    /// A letter for the blackboard.
    pub typed: Option<char>,
    /// Whether the game has been paused since the tick before. Scripts are told.
    pub after_pause: bool,
    /// One of the things that a quest has on offer, by its label.
    pub deed: Option<Text>,
    /// The declared actions that go down on this tick, and those that are down.
    #[serde(default, skip_serializing_if = "Verbs::is_empty")]
    pub verbs_pressed: Verbs,
    #[serde(default, skip_serializing_if = "Verbs::is_empty")]
    pub verbs_held: Verbs,
    /// Sets the hero walking there, in a game that declares its actions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub go: Option<Destination>,
}

impl Input {
    /// One tap of a key.
    pub fn press(action: Action) -> Self {
        Self { pressed: Actions::from_iter([action]), ..Self::default() }
    }

    /// A direction, kept down.
    pub fn hold(action: Action) -> Self {
        Self { held: Actions::from_iter([action]), ..Self::default() }
    }

    pub fn typing(letter: char) -> Self {
        Self { typed: Some(letter), ..Self::default() }
    }

    /// This input in the form that an inputs file can hold, given the one on the tick before.
    ///
    /// Play and recording both go through here, which is why a recording replays exactly.
    pub(crate) fn following(self, before: Self) -> Self {
        let directions = Actions::from_iter(Action::DIRECTIONS).0;
        let pressed = Actions(self.pressed.0 | (self.held.0 & directions & !before.held.0));
        let held = Actions((self.held.0 | pressed.0) & directions);
        let verbs_pressed = Verbs(self.verbs_pressed.0 | (self.verbs_held.0 & !before.verbs_held.0));
        let verbs_held = self.verbs_held | verbs_pressed;
        Self {
            pressed,
            held,
            verbs_pressed,
            verbs_held,
            typed: self.typed.filter(|letter| !letter.is_control()),
            ..self
        }
    }
}
