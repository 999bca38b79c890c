//! The player's verbs, and what they do to what is in reach.

use crate::language::{Condition, Effect};
use crate::layer::{Kind, naming, record, within};
use crate::schema::{SPEED, TERMS};
use crate::{Id, Text};

/// The most actions that a game may declare.
pub const MAX_ACTIONS: usize = 12;

record! {
    /// A key of the player's. A game that declares any has only those, and the four directions.
    pub struct Verb / VerbPatch {
        label: Text,
        /// Its keys, until the player chooses others.
        keys: Vec<Text> => TERMS.naming(Kind::Key),
        /// Likewise on a pad.
        buttons: Vec<Text> => TERMS.naming(Kind::Button),
        icon: Option<Id> => naming(Kind::Piece),
        /// The hero's speed while it is held, in percent.
        speed: i32 = 100 => SPEED,
        /// The pose that he then moves in.
        pose: Option<Id> => naming(Kind::Pose),
    }

    /// Something that the hero can do. In it he is `"$me"`, and what he does it to is `"$it"`.
    pub struct Use / UsePatch {
        /// What its prompt says.
        label: Text,
        /// What must be in his reach or in his hands. With nothing, it can be done anywhere.
        on: Option<Id> => naming(Kind::Body),
        /// The key that does it.
        action: Id = Id::new("USE") => naming(Kind::Action),
        /// Of several on one action, the highest is offered, and then the nearest.
        priority: i32 = 0 => within(-1000, 1000),
        /// Whether it is offered at all.
        when: Vec<Condition> => TERMS,
        /// If these do not hold, he only says `fail`.
        needs: Vec<Condition> => TERMS,
        /// What he says if `needs` does not hold.
        fail: Option<Text>,
        /// The pose that he does it in.
        pose: Option<Id> => naming(Kind::Pose),
        /// The ticks before it takes effect.
        takes: i32 = 6 => within(0, 10_000),
        /// What comes of it.
        then: Vec<Effect> => TERMS,
        /// What he says once it is done.
        say: Option<Text>,
        /// What the logbook says of it. A use that has this is a lever: it changes someone's routine.
        lever: Option<Text>,
    }
}

impl Verb {
    /// The keys besides those of the letters and the digits.
    pub const NAMED_KEYS: &[&str] = &[
        "Space",
        "Enter",
        "Tab",
        "Backspace",
        "Shift",
        "ShiftLeft",
        "ShiftRight",
        "Control",
        "ControlLeft",
        "ControlRight",
        "Alt",
        "AltLeft",
        "AltRight",
        "Comma",
        "Period",
        "Slash",
        "Semicolon",
        "Minus",
        "Equal",
        "Home",
        "End",
        "PageUp",
        "PageDown",
        "Delete",
    ];
    pub const BUTTONS: &[&str] = &[
        "South",
        "East",
        "West",
        "North",
        "LeftTrigger",
        "RightTrigger",
        "LeftTrigger2",
        "RightTrigger2",
        "LeftThumb",
        "RightThumb",
    ];

    /// Every name that its `keys` can have.
    pub fn key_names() -> impl Iterator<Item = Id> {
        let marked = ('A'..='Z').chain('0'..='9').map(|mark| Id::new(mark.encode_utf8(&mut [0; 1])));
        marked.chain(Self::NAMED_KEYS.iter().copied().map(Id::new))
    }
}
