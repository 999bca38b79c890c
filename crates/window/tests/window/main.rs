//! Drives the whole window with synthetic keys, with no display, graphics card or sound card.

mod keys;
mod play;
mod reload;
mod rig;
mod screens;
