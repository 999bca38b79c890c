//! The school: a deterministic simulation that is advanced one tick at a time.
//!
//! A [`School`] owns a Bevy `World`. People, things, doors and shields are entities, each run by its
//! [`CommandStack`]. It reads no file and no clock: the same game, seed and [`Input`]s always give
//! the same states. `tick.rs` has the order in which everything happens.

mod actor;
mod brain;
mod carry_over;
mod commands;
mod dice;
mod event;
mod hero;
mod index;
mod input;
mod master;
mod meddling;
mod pace;
mod quests;
mod rehearsal;
mod rules;
mod save;
mod school;
mod script;
mod snapshot;
mod soundness;
mod spawn;
mod stack;
mod state;
mod text;
mod things;
mod tick;
mod turn;

pub use actor::{Actor, Body, Kind, Stride};
pub use brain::{Brain, Master, Mind, Running, Why, Work};
pub use commands::Frame;
pub use event::{Event, Fault};
pub use hero::jump::hand;
pub use hero::{Hero, Item, Pockets};
pub use input::{Action, Actions, Input};
pub use meddling::Meddling;
pub use rehearsal::{Hitch, Lapse, Rehearsal, Trouble, rehearse};
pub use rules::boards::Board;
pub use rules::clock::{Clock, Period};
pub use rules::lines::Score;
pub use rules::secrets::Lock;
pub use rules::shields::{Shield, Stage, Year};
pub use rules::sight::{board_in_sight, sees};
pub use rules::speech::Speech;
pub use rules::view::View;
pub use save::{Luggage, Save, SaveError};
pub use school::School;
pub use script::{Recorder, Script, ScriptError};
pub use snapshot::Snapshot;
pub use stack::CommandStack;
pub use text::{fill, in_class, with_names};
pub use things::water::Liquid;
