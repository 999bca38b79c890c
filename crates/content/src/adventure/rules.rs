//! Actions, timers and hints.

use serde::{Deserialize, Serialize};

use super::{Name, Prose, Word, is_default};
use crate::Spanned;
use crate::language::{Condition, Effect, Trigger};
use crate::layer::{Kind, naming};
use crate::shape::described;

/// Conditions that must all hold.
pub type Conditions = Vec<Spanned<Condition>>;
/// Effects, which happen in order.
pub type Effects = Vec<Spanned<Effect>>;

described! {
    /// If its `needs` hold, an action shows `say` and does `then`. If not, it shows `fail` and does `otherwise`.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Action {
        #[serde(skip_serializing_if = "is_default")]
        pub verbs: Vec<Word>,
        /// The second noun.
        #[serde(skip_serializing_if = "is_default")]
        pub with: Option<Name> => naming(Kind::Body),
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
}

described! {
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Timer {
        /// Whether it counts the characters typed, and not the moves.
        #[serde(skip_serializing_if = "is_default")]
        pub per_key: bool,
        pub stages: Vec<TimerStage>,
    }
}

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename = "Stage", deny_unknown_fields)]
    pub struct TimerStage {
        /// How long after the timer's start it happens.
        pub after: Spanned<u32>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub say: Option<Prose>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub then: Effects,
    }
}

described! {
    /// The first hint whose `when` holds is given, one step at a time.
    #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    pub struct Hint {
        #[serde(skip_serializing_if = "is_default")]
        pub when: Conditions,
        pub steps: Vec<Prose>,
    }
}
