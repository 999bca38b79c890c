//! An adventure once it has been checked, with every ID turned into an index.

mod actions;
pub(crate) mod articles;
mod compile;
mod hidden;
mod school_ids;
pub mod stock;
pub(crate) mod template;
mod terms;
pub(crate) mod vocabulary;
mod wording;

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use skoolyard_content::adventure::{Condition, Direction, Effect, Message, Trigger, Tune};
use skoolyard_content::{Id, Span, Spanned};

pub use school_ids::SchoolIds;
use vocabulary::{VerbIx, Vocabulary};

use crate::Ending;

pub(crate) type RoomIx = usize;
pub(crate) type ObjectIx = usize;
pub(crate) type FlagIx = usize;
pub(crate) type TimerIx = usize;
pub(crate) type ActionIx = usize;
/// The index of an ID that `Points` pays once.
pub(crate) type AwardIx = usize;

pub(crate) type Table<T> = IndexMap<Id, T, FxBuildHasher>;

#[derive(Debug, Default)]
pub struct Rules {
    pub(crate) title: &'static str,
    pub(crate) author: &'static str,
    pub(crate) intro: &'static str,
    /// A quest has none.
    pub(crate) start: Option<RoomIx>,
    pub(crate) carrying: Vec<ObjectIx>,
    /// In a quest, those of the school's rooms and locations that it names.
    pub(crate) rooms: Table<Room>,
    pub(crate) objects: Table<Object>,
    pub(crate) flags: Table<()>,
    pub(crate) timers: Table<Timer>,
    pub(crate) awards: Table<Spanned<u32>>,
    pub(crate) sounds: Table<Tune>,
    /// Every action and exit.
    pub(crate) actions: Vec<Action>,
    /// The actions that have `every`, by a name for their place in the adventure.
    pub(crate) rationed: Table<ActionIx>,
    pub(crate) lone_actions: Vec<ActionIx>,
    pub(crate) on_begin: Vec<ActionIx>,
    pub(crate) on_turn: Vec<ActionIx>,
    pub(crate) on_school: Vec<(Trigger, ActionIx)>,
    pub(crate) hints: Vec<Hint>,
    pub(crate) messages: FxHashMap<Message, &'static str>,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) max_score: u32,
    /// Where the first `Win` is written.
    pub(crate) win: Option<Span>,
}

impl Rules {
    pub fn title(&self) -> &str {
        self.title
    }

    pub fn author(&self) -> &str {
        self.author
    }

    pub fn max_score(&self) -> u32 {
        self.max_score
    }

    /// Whether it has a `Win`. If not, it is a tour, or a standing rule of the school.
    pub fn has_win(&self) -> bool {
        self.win.is_some()
    }

    pub(crate) fn is_quest(&self) -> bool {
        self.start.is_none()
    }

    /// The effects of every action, exit and stage.
    pub(crate) fn steps(&self) -> impl Iterator<Item = &Step> {
        let of_actions = self.actions.iter().flat_map(|action| action.then.iter().chain(&action.otherwise));
        of_actions.chain(self.timers.values().flat_map(Timer::steps))
    }
}

#[derive(Debug)]
pub(crate) struct Room {
    pub span: Span,
    pub name: &'static str,
    pub text: &'static str,
    pub points: u32,
    pub variants: Vec<Variant>,
    /// An exit is an action whose effects end by travelling.
    pub exits: Vec<(Direction, ActionIx)>,
    pub actions: Range<ActionIx>,
    pub on_enter: Vec<ActionIx>,
}

#[derive(Debug)]
pub(crate) struct Object {
    pub span: Span,
    /// Its first adjective and first name.
    pub name: String,
    /// Every word that fits it, the names first.
    pub words: Vec<String>,
    /// The words of each of its names.
    pub names: Vec<Vec<String>>,
    pub plural: bool,
    /// Whether its name takes no article.
    pub is_proper: bool,
    pub homes: Vec<RoomIx>,
    pub portable: bool,
    pub listed: Option<bool>,
    pub points: u32,
    pub drops: Vec<ObjectIx>,
    pub sprite: Option<Id>,
    pub text: &'static str,
    pub variants: Vec<Variant>,
    pub actions: Range<ActionIx>,
}

impl Object {
    pub fn is_ever_portable(&self) -> bool {
        self.portable || self.variants.iter().any(|variant| variant.portable == Some(true))
    }
}

#[derive(Debug, Default)]
pub(crate) struct Variant {
    pub when: Vec<Test>,
    pub text: Option<&'static str>,
    pub portable: Option<bool>,
    pub listed: Option<bool>,
    pub dark: bool,
}

#[derive(Debug)]
pub(crate) struct Action {
    pub span: Span,
    pub kind: ActionKind,
    pub verbs: Vec<VerbIx>,
    pub with: Option<ObjectIx>,
    /// Its index among the rationed actions, and the moves for which it rests.
    pub every: Option<(usize, u32)>,
    pub when: Vec<Test>,
    pub needs: Vec<Test>,
    pub say: &'static str,
    pub fail: &'static str,
    pub then: Vec<Step>,
    pub otherwise: Vec<Step>,
}

impl Action {
    /// Where its success may take the player.
    pub fn destinations(&self) -> impl Iterator<Item = &RoomIx> {
        self.then.iter().flat_map(|step| if let Step::Travel(rooms) = step { &rooms[..] } else { &[] })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ActionKind {
    Verb,
    Exit,
    Event,
}

#[derive(Debug)]
pub(crate) struct Timer {
    pub per_key: bool,
    /// In order of time. There is at least one.
    pub stages: Vec<CompiledStage>,
}

impl Timer {
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.stages.iter().flat_map(|stage| &stage.then)
    }
}

#[derive(Debug)]
pub(crate) struct CompiledStage {
    pub after: u32,
    pub say: &'static str,
    pub then: Vec<Step>,
}

#[derive(Debug)]
pub(crate) struct Hint {
    pub when: Vec<Test>,
    /// There is at least one.
    pub steps: Vec<Id>,
}

/// A compiled [`Condition`].
#[derive(Debug, PartialEq)]
pub(crate) enum Test {
    Flag(FlagIx),
    AtLeast(FlagIx, i32),
    Has(ObjectIx),
    Near(ObjectIx),
    At(ObjectIx, RoomIx),
    In(RoomIx),
    Visited(RoomIx),
    EmptyHanded,
    Running(TimerIx),
    Score(u32),
    Chance(u32),
    Not(Box<Test>),
    Any(Vec<Test>),
    Never,
    School(Condition),
}

impl Test {
    pub fn all(tests: impl IntoIterator<Item = Self>) -> Self {
        Self::Not(Self::Any(tests.into_iter().map(|test| Self::Not(test.into())).collect()).into())
    }

    pub fn is_random(&self) -> bool {
        let mut is_random = false;
        self.leaves(true, &mut |leaf, _| is_random |= matches!(leaf, Self::Chance(_)));
        is_random
    }

    /// Visits the plain tests inside it, each with the answer that makes the whole answer `wanted`.
    pub fn leaves(&self, wanted: bool, visit: &mut impl FnMut(&Self, bool)) {
        match self {
            Self::Not(test) => test.leaves(!wanted, visit),
            Self::Any(tests) => tests.iter().for_each(|test| test.leaves(wanted, visit)),
            leaf => visit(leaf, wanted),
        }
    }
}

/// A compiled [`Effect`].
#[derive(Debug, PartialEq)]
pub(crate) enum Step {
    Say(&'static str),
    Set(FlagIx, i32),
    Add(FlagIx, i32),
    Move(ObjectIx, Target),
    DropAll,
    /// To one of these, chosen evenly.
    Travel(Vec<RoomIx>),
    Start(TimerIx),
    Stop(TimerIx),
    Play(usize),
    Points(AwardIx, u32),
    End(Ending),
    School(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Hand,
    Here,
    Room(RoomIx),
    Nowhere,
}
