//! Adventures and quests, as their authors write them.
//!
//! Each file is one [`Adventure`]. The files of a folder are [joined](Adventure::join) into one, which
//! the `skoolyard-quest` crate checks and plays.

mod message;
mod rows;
mod rules;
mod world;

use serde::{Deserialize, Serialize};

pub use message::Message;
pub use rows::Rows;
pub use rules::{Action, Conditions, Effects, Hint, Timer, TimerStage};
pub use world::{Direction, Exit, Object, ObjectVariant, Room, RoomVariant, Tune};

pub use crate::language::{Condition, Effect, Trigger};
use crate::layer::{Kind, keyed_by, naming};
use crate::shape::described;
use crate::{Diagnostic, Id, Report, Spanned, Text};

/// An ID, where it was written.
pub type Name = Spanned<Id>;
/// Text for the player, which may hold `{score}`, `{max}`, `{moves}` or a flag's name in braces.
pub type Prose = Spanned<Text>;
/// A word or phrase that the player may type.
pub type Word = Spanned<Text>;

described! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Adventure {
        /// What it is called.
        #[serde(skip_serializing_if = "is_default")]
        pub title: Option<Prose>,
        #[serde(skip_serializing_if = "is_default")]
        pub author: Option<Prose>,
        /// What the player is told first.
        #[serde(skip_serializing_if = "is_default")]
        pub intro: Option<Prose>,
        /// The first room. A quest has none, because it is played in the school.
        #[serde(skip_serializing_if = "is_default")]
        pub start: Option<Name> => naming(Kind::Room),
        #[serde(skip_serializing_if = "is_default")]
        pub carrying: Vec<Name> => naming(Kind::Body),
        /// Whole numbers, all 0 at first.
        #[serde(skip_serializing_if = "is_default")]
        pub flags: Vec<Name>,
        /// More words for a verb, wherever it is used.
        #[serde(skip_serializing_if = "is_default")]
        pub synonyms: Rows<Text, Vec<Word>>,
        /// The words that come before a second noun, in place of the stock ones.
        #[serde(skip_serializing_if = "is_default")]
        pub prepositions: Option<Vec<Word>>,
        #[serde(skip_serializing_if = "is_default")]
        pub messages: Rows<Message, Prose>,
        #[serde(skip_serializing_if = "is_default")]
        pub sounds: Rows<Id, Tune>,
        #[serde(skip_serializing_if = "is_default")]
        pub hints: Vec<Spanned<Hint>>,
        #[serde(skip_serializing_if = "is_default")]
        pub timers: Rows<Id, Timer>,
        #[serde(skip_serializing_if = "is_default")]
        pub rooms: Rows<Id, Room> => keyed_by(Kind::Room),
        #[serde(skip_serializing_if = "is_default")]
        pub objects: Rows<Id, Object>,
        /// What the player can do anywhere, and what happens by itself.
        #[serde(skip_serializing_if = "is_default")]
        pub actions: Vec<Spanned<Action>>,
    }
}

impl Adventure {
    /// The effects of every action and timer.
    pub fn effects(&self) -> impl Iterator<Item = &Effect> {
        let in_rooms = self.rooms.0.iter().flat_map(|(_, room)| &room.actions);
        let on_objects = self.objects.0.iter().flat_map(|(_, object)| &object.actions);
        let actions = self.actions.iter().chain(in_rooms).chain(on_objects);
        let stages = self.timers.0.iter().flat_map(|(_, timer)| &timer.stages);
        let of_actions = actions.flat_map(|action| action.value.then.iter().chain(&action.value.otherwise));
        of_actions.chain(stages.flat_map(|stage| &stage.then)).map(|effect| &effect.value)
    }

    /// Adds a later file: lists append, and a single value cannot be given again.
    pub fn join(&mut self, later: Self, report: &mut Report) {
        let singles = [
            ("title", &mut self.title, later.title),
            ("author", &mut self.author, later.author),
            ("intro", &mut self.intro, later.intro),
            ("start", &mut self.start, later.start),
        ];
        for (field, first, second) in singles {
            match (*first, second) {
                (Some(first), Some(second)) => {
                    let problem = Diagnostic::error(format!("`{field}` is given twice")).at(second.span);
                    report.push(problem.related(first.span, "it is first given here"));
                }
                _ => *first = first.or(second),
            }
        }
        if let Some(prepositions) = later.prepositions {
            self.prepositions.get_or_insert_default().extend(prepositions);
        }
        self.carrying.extend(later.carrying);
        self.flags.extend(later.flags);
        self.synonyms.0.extend(later.synonyms.0);
        self.messages.0.extend(later.messages.0);
        self.sounds.0.extend(later.sounds.0);
        self.hints.extend(later.hints);
        self.timers.0.extend(later.timers.0);
        self.rooms.0.extend(later.rooms.0);
        self.objects.0.extend(later.objects.0);
        self.actions.extend(later.actions);
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
