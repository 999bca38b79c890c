//! Rooms, exits, objects and tunes.

use serde::{Deserialize, Serialize};

use super::{Action, Conditions, Effects, Name, Prose, Word, is_default};
use crate::Spanned;
use crate::layer::{Kind, Value, naming};
use crate::shape::described;

described! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Room {
        #[serde(skip_serializing_if = "is_default")]
        pub name: Option<Prose>,
        #[serde(skip_serializing_if = "is_default")]
        pub text: Option<Prose>,
        /// What the first arrival earns. By default, 5.
        #[serde(skip_serializing_if = "is_default")]
        pub points: Option<u32>,
        #[serde(skip_serializing_if = "is_default")]
        pub variants: Vec<RoomVariant>,
        #[serde(skip_serializing_if = "is_default")]
        pub exits: Vec<Exit>,
        /// What the player can do here, with a verb alone.
        #[serde(skip_serializing_if = "is_default")]
        pub actions: Vec<Spanned<Action>>,
    }
}

described! {
    /// The first variant whose `when` holds overrides the fields that it gives.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct RoomVariant {
        #[serde(skip_serializing_if = "is_default")]
        pub when: Conditions,
        #[serde(skip_serializing_if = "is_default")]
        pub text: Option<Prose>,
        /// Whether only what is carried is in reach.
        #[serde(skip_serializing_if = "is_default")]
        pub dark: bool,
    }
}

described! {
    /// A one-way link. Its other fields are those of an [`Action`].
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Exit {
        pub dir: Spanned<Direction>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub to: Option<Name> => naming(Kind::Room),
        #[serde(default, skip_serializing_if = "is_default")]
        pub when: Conditions,
        #[serde(default, skip_serializing_if = "is_default")]
        pub needs: Conditions,
        #[serde(default, skip_serializing_if = "is_default")]
        pub say: Option<Prose>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub fail: Option<Prose>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub then: Effects,
        #[serde(default, skip_serializing_if = "is_default")]
        pub otherwise: Effects,
    }
}

described! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub enum Direction {
        North,
        NorthEast,
        East,
        SouthEast,
        South,
        SouthWest,
        West,
        NorthWest,
        Up,
        Down,
        In,
        Out,
    }
}

impl Value for Direction {}

described! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Object {
        #[serde(skip_serializing_if = "is_default")]
        pub names: Vec<Word>,
        #[serde(skip_serializing_if = "is_default")]
        pub adjectives: Vec<Word>,
        #[serde(skip_serializing_if = "is_default")]
        pub plural: bool,
        /// Whether its name takes no article. By default, if it is written as a proper name.
        #[serde(skip_serializing_if = "is_default")]
        pub proper: Option<bool>,
        /// Where it starts: nowhere is offstage, and several places share one piece of scenery.
        #[serde(skip_serializing_if = "is_default")]
        pub at: Vec<Name> => naming(Kind::Place),
        #[serde(skip_serializing_if = "is_default")]
        pub portable: bool,
        /// Whether a room's description mentions it. By default, if it is portable.
        #[serde(skip_serializing_if = "is_default")]
        pub listed: Option<bool>,
        /// What first carrying it earns, or examining it if it is not portable. By default, 5.
        #[serde(skip_serializing_if = "is_default")]
        pub points: Option<u32>,
        /// The carried objects that go with it when it is put down.
        #[serde(skip_serializing_if = "is_default")]
        pub drops: Vec<Name> => naming(Kind::Body),
        /// The piece of art that shows it in the school.
        #[serde(skip_serializing_if = "is_default")]
        pub sprite: Option<Name> => naming(Kind::Piece),
        #[serde(skip_serializing_if = "is_default")]
        pub text: Option<Prose>,
        #[serde(skip_serializing_if = "is_default")]
        pub variants: Vec<ObjectVariant>,
        #[serde(skip_serializing_if = "is_default")]
        pub actions: Vec<Spanned<Action>>,
    }
}

described! {
    /// The first variant whose `when` holds overrides the fields that it gives.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct ObjectVariant {
        #[serde(skip_serializing_if = "is_default")]
        pub when: Conditions,
        #[serde(skip_serializing_if = "is_default")]
        pub text: Option<Prose>,
        #[serde(skip_serializing_if = "is_default")]
        pub portable: Option<bool>,
        #[serde(skip_serializing_if = "is_default")]
        pub listed: Option<bool>,
    }
}

described! {
    #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Tune {
        /// The pitch of each note in hertz (0 is a rest), and its length in milliseconds.
        pub notes: Vec<(u32, u32)>,
        /// The milliseconds between notes.
        #[serde(skip_serializing_if = "is_default")]
        pub gap: u32,
    }
}

impl Tune {
    pub fn milliseconds(&self) -> u64 {
        self.notes.iter().map(|(_, length)| u64::from(*length) + u64::from(self.gap)).sum()
    }
}
