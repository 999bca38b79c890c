//! Codes, dealing and offering, on a small game about a biscuit.

mod codes;
mod dealing;
mod offering;

use std::sync::Arc;

use skoolyard_content::caper::{Code, Deal};
use skoolyard_content::{Game, Id, Report};
use skoolyard_loader::{Loaded, testing};

/// The game, with a later file of these fields.
fn load(fields: &str) -> Loaded {
    testing::load_files(&[("biscuit.ron", include_str!("biscuit.ron")), ("more.ron", &format!("({fields})"))])
}

fn game(fields: &str) -> Arc<Game> {
    testing::expect_game(&load(fields))
}

fn wanting(seed: u64, picks: &[&str]) -> Deal {
    Deal { code: Code::of_seed(seed), picks: picks.iter().copied().map(Id::new).collect() }
}

#[track_caller]
fn deal(game: &Game, seed: u64, picks: &[&str]) -> Arc<Game> {
    game.deal(&wanting(seed, picks), &mut Report::default()).unwrap().into()
}

fn picks(caper: &Game) -> Vec<&'static str> {
    caper.caper().unwrap().picks.iter().map(|id| id.as_str()).collect()
}
