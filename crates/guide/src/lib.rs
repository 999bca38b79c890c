//! Tells the player what to do next, and how.
//!
//! A [`Notebook`] is shown the school after every tick and remembers what the player has seen. A
//! [`Guide`] reads the two together, and gives the next of the game's objectives, the way there and a
//! prompt. Neither changes the school: even [`KeyHelp`] only makes ordinary inputs, so a recording
//! replays without it.

mod conditions;
mod destination;
mod guide;
mod keys;
mod notebook;
mod objective;
mod prompt;
mod report;
mod roles;
mod sight;
mod timetable;
mod trouble;
mod way;
mod words;

pub use destination::Destination;
pub use guide::Guide;
pub use keys::KeyHelp;
pub use notebook::{Clue, Fact, News, Notebook, Remark};
pub use objective::{Goal, Progress, Step};
pub use prompt::Prompt;
pub use report::{Grade, Mark, Outcome, ReportCard, Tally};
pub use sight::{Sight, sights};
pub use timetable::{Period, rule_for, school_rules, timetable};
pub use way::Way;
pub use words::{Piece, pieces};
