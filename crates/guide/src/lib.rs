//! Tells the player what to do next, and how.
//!
//! A [`Notebook`] is shown the school after every tick and remembers what the player has seen. A
//! [`Guide`] reads the two together, and gives the next of the game's objectives, the way there and a
//! prompt. Neither changes the school: even [`KeyHelp`] only makes ordinary inputs, so a recording
//! replays without it.

mod core;
mod pyskool;
mod school;
mod wiring;

pub use self::core::destination::Destination;
pub use self::core::objective::{Goal, Progress, Step};
pub use self::core::pieces::{Piece, pieces};
pub use self::core::way::Way;
pub use self::pyskool::remarks::Remark;
pub use self::school::lessons::{Clue, Fact};
pub use self::school::report::{Grade, Mark, Outcome, ReportCard, Tally};
pub use self::school::sight::{Sight, sights};
pub use self::school::timetable::{Period, rule_for, school_rules, timetable};
pub use self::wiring::guide::Guide;
pub use self::wiring::keys::KeyHelp;
pub use self::wiring::notebook::{News, Notebook};
pub use self::wiring::prompt::Prompt;
