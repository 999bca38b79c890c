//! Drives the whole window with synthetic keys, with no display, graphics card or sound card.

mod inspector;
mod keys;
mod play;
mod quests;
mod reload;
mod rig;
mod screens;
