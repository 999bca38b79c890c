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

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: Interval) -> i32 {
        self.0.random_range(range.min..=range.max.max(range.min))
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
