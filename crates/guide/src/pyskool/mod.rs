//! The puzzles and plots that only ini games have.

pub(crate) mod combinations;
pub(crate) mod kit;
pub(crate) mod remarks;
pub(crate) mod roles;
pub(crate) mod shields;
pub(crate) mod trouble;
