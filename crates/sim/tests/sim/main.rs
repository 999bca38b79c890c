//! Tests of the simulation, through its public API.

mod budget;
mod endings;
mod inputs;
mod invariants;
mod layout;
mod lessons;
mod minds;
mod mischief;
mod modding;
mod parts;
mod pistol;
mod player;
mod quests;
mod recordings;
mod rehearsal;
mod reloading;
mod saving;
mod scene;
mod soak;
mod stacks;
mod things;
