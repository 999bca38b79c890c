//! Drives the whole window with synthetic keys, with no display, graphics card or sound card.

mod adventures;
mod classic;
mod cottage;
mod days;
mod dropping;
mod guidance;
mod hindsight;
mod inspector;
mod keeping;
mod keys;
mod layouts;
mod pad;
mod pasting;
mod play;
mod pointing;
mod quests;
mod released;
mod reload;
mod rig;
mod saves;
mod screens;
mod settings;
mod sound;
mod stirrings;
mod wording;
mod work;
