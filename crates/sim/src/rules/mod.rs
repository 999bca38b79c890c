//! The rules of the school, a module for each mechanic.

pub(crate) mod boards;
pub(crate) mod clock;
pub(crate) mod conditions;
pub(crate) mod doors;
pub(crate) mod knockdown;
pub(crate) mod lines;
pub(crate) mod offences;
pub(crate) mod questions;
pub(crate) mod seats;
pub(crate) mod secrets;
pub(crate) mod shields;
pub(crate) mod sight;
pub(crate) mod speech;
pub(crate) mod view;
