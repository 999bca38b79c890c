//! What any game has: objectives, places to go and the way there.

pub(crate) mod destination;
pub(crate) mod objective;
pub(crate) mod pieces;
pub(crate) mod way;
