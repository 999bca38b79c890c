//! A player that looks at the school and presses keys.

use skoolyard_sim::{Input, School};

#[derive(Default)]
pub struct Autopilot {}

impl Autopilot {
    /// The keys to press on the school's next tick.
    pub fn next_input(&mut self, _school: &School) -> Input {
        Input::default()
    }
}
