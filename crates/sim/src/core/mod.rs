//! What any game is made of. Nothing here imports `school` or `pyskool`: it reaches them through `wiring`.

pub(crate) mod act;
pub(crate) mod actor;
pub(crate) mod brain;
pub(crate) mod clock;
pub(crate) mod conditions;
pub(crate) mod dice;
pub(crate) mod doors;
pub(crate) mod errands;
pub(crate) mod flow;
pub(crate) mod hero;
pub(crate) mod index;
pub(crate) mod input;
pub(crate) mod master;
pub(crate) mod movement;
pub(crate) mod pace;
pub(crate) mod quests;
pub(crate) mod sight;
pub(crate) mod speech;
pub(crate) mod stack;
pub(crate) mod text;
pub(crate) mod turn;
