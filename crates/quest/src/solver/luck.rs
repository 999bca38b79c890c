//! Dice that fall every way in turn.

use crate::engine::Dice;

/// The rolls of one move. Each time the move is made again, they count up like an odometer.
#[derive(Default)]
pub(super) struct EveryWay {
    /// How each roll falls, and the number of ways in which it can.
    rolls: Vec<(usize, usize)>,
    rolled: usize,
}

impl EveryWay {
    /// Moves on to the next way, unless all have been tried.
    pub fn advance(&mut self) -> bool {
        self.rolled = 0;
        while let Some((way, ways)) = self.rolls.pop() {
            if way + 1 < ways {
                self.rolls.push((way + 1, ways));
                return true;
            }
        }
        false
    }
}

impl Dice for EveryWay {
    fn chance(&mut self, _: u32) -> bool {
        self.pick(2) == 0
    }

    fn pick(&mut self, choices: usize) -> usize {
        if self.rolled == self.rolls.len() {
            self.rolls.push((0, choices));
        }
        self.rolled += 1;
        self.rolls[self.rolled - 1].0
    }
}
