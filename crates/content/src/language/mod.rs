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

/// `"$me"`: whoever is doing, heeding or passing. Where there is nobody else, it is the hero.
pub static ME: LazyLock<Id> = LazyLock::new(|| Id::new("$me"));
/// `"$it"`: what is being used, or what a stimulus comes from.
pub static IT: LazyLock<Id> = LazyLock::new(|| Id::new("$it"));
