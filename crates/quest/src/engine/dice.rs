//! Chance: rolled in play, and tried every way by the solver.

use rand::RngExt;
use rand_pcg::Pcg32;

pub(crate) trait Dice {
    /// Whether something happens that does so this many times in a hundred, from 1 to 99.
    fn chance(&mut self, percent: u32) -> bool;

    /// One of so many choices, which are at least two.
    fn pick(&mut self, choices: usize) -> usize;
}

impl Dice for Pcg32 {
    fn chance(&mut self, percent: u32) -> bool {
        self.random_range(0..100) < percent
    }

    fn pick(&mut self, choices: usize) -> usize {
        self.random_range(0..choices as u32) as usize
    }
}

/// For asking what might happen, without rolling.
pub(super) struct Hopeful;

impl Dice for Hopeful {
    fn chance(&mut self, _: u32) -> bool {
        true
    }

    fn pick(&mut self, _: usize) -> usize {
        0
    }
}
