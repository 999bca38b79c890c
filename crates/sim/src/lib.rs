//! The school: a deterministic simulation that is advanced one tick at a time.
//!
//! A [`School`] owns a Bevy `World`. People, things, doors and shields are entities, each run by its
//! [`CommandStack`]. It reads no file and no clock: the same game, seed and [`Input`]s always give
//! the same states. `wiring/tick.rs` has the order in which everything happens.

mod core;
mod finale;
mod hindrance;
mod logbook;
mod observing;
mod opening;
mod pyskool;
mod rehearsal;
mod save;
mod school;
mod script;
mod simulation;
mod tweaks;
mod wiring;

pub use crate::core::actor::{Body, Stride};
pub use crate::core::aside::Aside;
pub use crate::core::brain::{Brain, Master, Mind, Running, Why, Work};
pub use crate::core::clock::{Clock, Period};
pub use crate::core::days::diary::{Knowledge, Milestone, Witness};
pub use crate::core::days::{Loss, Outcome, Today};
pub use crate::core::hero::Hero;
pub use crate::core::input::{Action, Actions, Destination, Input, Verbs};
pub use crate::core::player::uses::Offer;
pub use crate::core::remarks::Remark;
pub use crate::core::senses::{Emission, Suspicion};
pub use crate::core::sight::sees;
pub use crate::core::speech::Speech;
pub use crate::core::stack::CommandStack;
pub use crate::core::text::{fill, with_names};
pub use crate::hindrance::Hindrance;
pub use crate::logbook::{Block, Forecast, Strip};
pub use crate::observing::Placed;
pub use crate::opening::{NoSuchDay, USUAL_SEED};
pub use crate::pyskool::hero::jump::hand;
pub use crate::pyskool::hero::pockets::{Item, Pockets};
pub use crate::pyskool::secrets::Lock;
pub use crate::pyskool::shields::{Shield, ShieldStage, Year};
pub use crate::pyskool::view::View;
pub use crate::pyskool::water::Liquid;
pub use crate::rehearsal::{Hitch, Lapse, Rehearsal, Trouble, rehearse};
pub use crate::save::snapshot::Snapshot;
pub use crate::save::{Save, SaveError, SaveInfo};
pub use crate::school::boards::{Board, board_in_sight};
pub use crate::school::lines::Score;
pub use crate::school::text::in_class;
pub use crate::script::{Head, Mark, Recorder, Script, ScriptError};
pub use crate::simulation::Actor;
pub use crate::simulation::School;
pub use crate::tweaks::Tweak;
pub use crate::wiring::event::{Event, Fault};
pub use crate::wiring::frames::Frame;
pub use crate::wiring::kinds::Kind;
