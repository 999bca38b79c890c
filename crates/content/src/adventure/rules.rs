//! Actions, timers and hints, and the conditions and effects that they are made of.

use serde::{Deserialize, Serialize};

use super::{Name, Prose, Word, is_default};
use crate::Spanned;

/// Conditions that must all hold.
pub type Conditions = Vec<Spanned<Condition>>;
/// Effects, which happen in order.
pub type Effects = Vec<Spanned<Effect>>;

/// If its `needs` hold, an action shows `say` and does `then`. If not, it shows `fail` and does `otherwise`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Action {
    #[serde(skip_serializing_if = "is_default")]
    pub verbs: Vec<Word>,
    /// The second noun.
    #[serde(skip_serializing_if = "is_default")]
    pub with: Option<Name>,
    /// The event that runs it, in place of a verb.
    #[serde(skip_serializing_if = "is_default")]
    pub on: Option<Spanned<Trigger>>,
    /// Once it has run, it does not apply again until this many moves have passed.
    #[serde(skip_serializing_if = "is_default")]
    pub every: u32,
    /// Whether it applies at all.
    #[serde(skip_serializing_if = "is_default")]
    pub when: Conditions,
    #[serde(skip_serializing_if = "is_default")]
    pub needs: Conditions,
    #[serde(skip_serializing_if = "is_default")]
    pub say: Option<Prose>,
    #[serde(skip_serializing_if = "is_default")]
    pub fail: Option<Prose>,
    #[serde(skip_serializing_if = "is_default")]
    pub then: Effects,
    #[serde(skip_serializing_if = "is_default")]
    pub otherwise: Effects,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Trigger {
    Begin,
    /// The player arrives in this room.
    Enter(Name),
    /// A move ends.
    Turn,

    // The rest happen only in the school.
    /// The hero's fist or pellet lands on this character or object.
    Hit(Name),
    Bell,
    /// The hero finishes a board in this room that contains this text, in any case.
    Write(Name, Word),
    Signal(Name),
    /// The hero finishes a stride.
    Running,
    /// The hero does this misdeed, seen or not.
    Offence(Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Condition {
    /// The flag is not 0.
    Flag(Name),
    AtLeast(Name, i32),
    /// The object is carried.
    Has(Name),
    /// The object is carried, or is where the player is.
    Near(Name),
    /// The object is in this room.
    At(Name, Name),
    In(Name),
    Visited(Name),
    EmptyHanded,
    /// The timer has been started, and has not run out.
    Running(Name),
    /// The score is this or more.
    Score(u32),
    /// Holds this many times in a hundred.
    Chance(u32),
    Not(Box<Condition>),
    Any(Vec<Condition>),
    Never,

    // Only the school can answer the rest.
    Lesson(Name),
    Signalled(Name),
    DoorOpen(Name),
    /// This character can see the hero.
    SeenBy(Name),
    /// The hero is between these two columns, or in one of them.
    Between(i32, i32),
    /// The hero is on this floor.
    OnFloor(Name),
    Playtime,
    /// The hero has more lines than this.
    LinesOver(i32),
    /// This character is in this room.
    CharacterIn(Name, Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Say(Prose),
    /// Makes the flag 1.
    Set(Name),
    Clear(Name),
    Add(Name, i32),
    Take(Name),
    /// Moves the object to where the player is.
    Drop(Name),
    /// Moves the object to this room.
    Put(Name, Name),
    Remove(Name),
    DropAll,
    Travel(Name),
    TravelRandom(Vec<Name>),
    /// Starts the timer, or rewinds it.
    Start(Name),
    Stop(Name),
    Play(Name),
    /// Adds to the score, once for each ID.
    Points(Name, u32),
    Win,
    Die,

    // Only the school can do the rest.
    Signal(Name),
    Unsignal(Name),
    OpenDoor(Name),
    ShutDoor(Name),
    /// Adds to the hero's lines.
    Lines(i32),
    /// This character says this.
    Speak(Name, Prose),
    /// This character stops what he is doing, and takes up this activity.
    Queue(Name, Name),
    /// This character gives the hero so many lines, for this reason.
    GiveLines(Name, i32, Prose),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Timer {
    /// Whether it counts the characters typed, and not the moves.
    #[serde(skip_serializing_if = "is_default")]
    pub per_key: bool,
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// How long after the timer's start it happens.
    pub after: Spanned<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub say: Option<Prose>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub then: Effects,
}

/// The first hint whose `when` holds is given, one step at a time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hint {
    #[serde(skip_serializing_if = "is_default")]
    pub when: Conditions,
    pub steps: Vec<Prose>,
}
