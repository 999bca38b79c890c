//! The only files that name every mechanic.

pub(crate) mod conditions;
pub(crate) mod guide;
pub(crate) mod keys;
pub(crate) mod measures;
pub(crate) mod notebook;
pub(crate) mod prompt;
pub(crate) mod targets;
pub(crate) mod words;
