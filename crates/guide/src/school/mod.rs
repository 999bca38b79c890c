//! Lessons, seats, the catapult, teachers' sight and the report card.

pub(crate) mod catapult;
pub(crate) mod lessons;
pub(crate) mod report;
pub(crate) mod seats;
pub(crate) mod sight;
pub(crate) mod timetable;
