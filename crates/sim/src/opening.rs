//! The seed and the day with which a run begins.

use std::sync::Arc;

use skoolyard_content::Game;

use crate::School;

/// The seed of a run that has to be repeatable and names none, unless it is a caper.
pub const USUAL_SEED: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum NoSuchDay {
    #[error("this game has no days to start on")]
    HasNone,
    #[error("there is no day {day}: they go from 1 to {days}")]
    OutOfRange { day: u32, days: usize },
}

impl School {
    /// The seed for a run that names none. A caper has its own, with which it was solved.
    pub fn seed_for(game: &Game, otherwise: u64) -> u64 {
        game.caper().map_or(otherwise, |deal| deal.code.seed())
    }

    /// A new game with the dice that it usually has.
    pub fn as_usual(game: Arc<Game>) -> Self {
        Self::seeded(game, None)
    }

    /// A new game with the seed that was asked for, or else its usual one.
    pub fn seeded(game: Arc<Game>, seed: Option<u64>) -> Self {
        let seed = seed.unwrap_or_else(|| Self::seed_for(&game, USUAL_SEED));
        Self::new(game, seed)
    }

    /// A new game as a recording's head or a command line asks for it. Days count from 1.
    pub fn as_asked(game: Arc<Game>, seed: Option<u64>, day: Option<u32>) -> Result<Self, NoSuchDay> {
        let (days, mut school) = (game.days.len(), Self::seeded(game, seed));
        match day {
            Some(_) if days == 0 => Err(NoSuchDay::HasNone),
            Some(day) if !school.begin_day(day as usize) => Err(NoSuchDay::OutOfRange { day, days }),
            _ => Ok(school),
        }
    }
}
