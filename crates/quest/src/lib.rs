//! One rules engine for text adventures and for quests in the school.
//!
//! An [`Adventure`](skoolyard_content::adventure::Adventure) is checked and compiled into [`Rules`].
//!
//! - A [`Session`] plays them as text: a typed line goes in, and [`Output`] comes back.
//! - A [`Quest`] plays them in a [`School`]: an [`Event`] or an [`Offer`] goes in, and [`Output`] comes back.
//! - [`solve`] plays them every way, to find a shortest win and the dead ends.

mod engine;
mod rules;
mod solver;
mod text;

pub use engine::{Ending, Event, Item, Journal, Offer, Output, Quest, Saved, School, Site, Style};
pub use rules::{Rules, SchoolIds, stock};
pub use solver::{Budget, DeadEnd, Findings, Route, Verdict, examine_quest, solve};
pub use text::{Edit, SaveError, Session, Status};
