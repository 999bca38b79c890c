//! The one language of conditions and effects.
//!
//! Adventures, quests, objectives, masters, rules, heeds, uses, links and the picture all speak it. A term
//! says what it [names](Condition::names), and that is all that it takes to have it cross-checked anywhere.

mod condition;
mod effect;
mod time;

use std::sync::LazyLock;

pub use self::condition::{Condition, Scope};
pub use self::effect::{Effect, Trigger};
pub use self::time::Time;
use crate::Id;

/// The most things that rules hear of on one tick, and the most stimuli that go on at once after `Emit`.
pub const MAX_HAPPENINGS: usize = 64;

/// `"$me"`: whoever is doing, heeding or passing. Where there is nobody else, it is the hero.
pub static ME: LazyLock<Id> = LazyLock::new(|| Id::new("$me"));
/// `"$it"`: what is being used, or what a stimulus comes from.
pub static IT: LazyLock<Id> = LazyLock::new(|| Id::new("$it"));

/// If a type is one of the language's, the first of its terms that means nothing in an adventure.
pub(crate) fn first_term_of_games(type_name: &str) -> Option<&'static str> {
    match type_name {
        "Condition" => Some("Lesson"),
        "Effect" => Some("Signal"),
        "Trigger" => Some("Hit"),
        _ => None,
    }
}
