//! A player who presses keys at random, and the games to let him loose in.

use std::path::PathBuf;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::Game;
use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::{Action, Input, School};

/// The fixture's games, the built-in ones, and any others that the tests are given.
pub fn games() -> Vec<Arc<Game>> {
    let assets = testing::assets_with_fixture();
    let origins = assets.games().into_iter().map(PathBuf::from).chain(testing::other_games());
    let games = Vec::from_iter(origins.map(|game| testing::expect_game(&load(&assets, &Request::new(game)))));
    assert!(games.iter().any(|game| !game.shields.is_empty()), "no game has shields");
    assert!(games.iter().any(|game| !game.frogs.is_empty()), "no game has a frog");
    games
}

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1984), failure_persistence: None, ..Config::default() }
}

#[derive(Clone)]
pub struct Player {
    rng: Pcg32,
    direction: Option<Action>,
}

impl Player {
    pub fn new(seed: u64) -> Self {
        Self { rng: Pcg32::seed_from_u64(seed), direction: None }
    }

    pub fn input(&mut self) -> Input {
        if self.rng.random_ratio(1, 60) {
            self.direction =
                Action::DIRECTIONS.choose(&mut self.rng).copied().filter(|_| self.rng.random_ratio(9, 10));
        }
        let mut input = self.direction.map(Input::hold).unwrap_or_default();
        if self.rng.random_ratio(1, 8) {
            input.pressed.insert(*Action::ALL.choose(&mut self.rng).unwrap());
        }
        if self.rng.random_ratio(1, 20) {
            input.typed = "aZ7 ^é#".chars().nth(self.rng.random_range(0..7));
        }
        Input { after_pause: self.rng.random_ratio(1, 300), ..input }
    }

    /// Plays on, starting a new game whenever one ends.
    pub fn play(&mut self, school: &mut School, ticks: u32) {
        for _ in 0..ticks {
            if school.score().game_over {
                school.new_game();
            }
            school.tick(self.input());
        }
    }

    /// The same, with the state after each tick.
    pub fn trace(&mut self, school: &mut School, ticks: u32) -> Vec<String> {
        let line = |_| {
            self.play(school, 1);
            serde_json::to_string(&school.state()).unwrap()
        };
        (0..ticks).map(line).collect()
    }
}
