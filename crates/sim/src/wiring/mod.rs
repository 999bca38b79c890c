//! The only files that name every mechanic.

pub(crate) mod event;
pub(crate) mod frames;
pub(crate) mod hooks;
pub(crate) mod kinds;
pub(crate) mod morning;
pub(crate) mod quest_news;
pub(crate) mod spawn;
pub(crate) mod state;
pub(crate) mod tick;
