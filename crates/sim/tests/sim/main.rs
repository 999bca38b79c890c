//! Tests of the simulation, through its public API.

mod endings;
mod inputs;
mod invariants;
mod lessons;
mod mischief;
mod player;
mod rehearsal;
mod reloading;
mod saving;
mod scene;
mod soak;
mod stacks;
mod things;
