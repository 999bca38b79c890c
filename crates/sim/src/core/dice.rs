//! The simulation's only source of chance.

use bevy_ecs::prelude::*;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use skoolyard_content::Interval;
use skoolyard_content::schema::Chance;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dice(Pcg32);

/// The number that the game's dice started from, and that each brain's and quest's own dice start from too.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seed(pub u64);

impl Seed {
    /// The seed for dice that someone with this fingerprint takes up on this tick.
    pub const fn for_one(self, fingerprint: u64, tick: u64) -> u64 {
        self.0 ^ fingerprint ^ tick.rotate_left(32)
    }
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: Interval) -> i32 {
        self.0.random_range(range.min..=range.max.max(range.min))
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.0.random_range(0..limit.max(1))
    }

    pub fn chance(&mut self, chance: Chance) -> bool {
        self.0.random::<f64>() < chance.0
    }

    pub fn toss(&mut self) -> bool {
        self.0.random()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.choose(&mut self.0).copied()
    }

    /// Picks one, and takes it out.
    pub fn draw<T>(&mut self, deck: &mut Vec<T>) -> Option<T> {
        (!deck.is_empty()).then(|| deck.swap_remove(self.0.random_range(0..deck.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
