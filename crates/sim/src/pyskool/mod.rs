//! The mechanics that Pyskool's ini format brings, a module for each.

pub(crate) mod bike;
pub(crate) mod caretaker;
pub(crate) mod desks;
pub(crate) mod falling;
pub(crate) mod frog;
pub(crate) mod gate;
pub(crate) mod hero;
pub(crate) mod kiss;
pub(crate) mod mice;
pub(crate) mod mischief;
pub(crate) mod pellets;
pub(crate) mod plants;
pub(crate) mod secrets;
pub(crate) mod shields;
pub(crate) mod stinkbombs;
pub(crate) mod things;
pub(crate) mod view;
pub(crate) mod water;
