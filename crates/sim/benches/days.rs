//! Prints what a tick and a forecast of each day cost, in each built-in game that has days.
//!
//! Any games that `SKOOLYARD_TEST_GAMES` names are timed in the same run, to compare with.

mod timing;

use std::time::Duration;

use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::{Input, School};

use self::timing::best_of;

const RUNS: usize = 9;
/// Two lessons of an ini game.
const TICKS: u32 = 4800;

/// The time of a tick with nobody at the keys, over so many or until the game is over.
fn tick(start: &School, most: u32) -> Duration {
    let mut played = 0;
    let whole = best_of(RUNS, || {
        let mut school = start.fork();
        played = 0;
        while played < most && !school.score().game_over {
            school.tick(Input::default());
            played += 1;
        }
    });
    whole / played.max(1)
}

fn main() {
    let assets = testing::assets();
    let school = |request| School::new(testing::expect_game(&load(&assets, &request)), 1);
    println!("| Game | A tick | A fork | The whole day's forecast |");
    println!("| --- | --- | --- | --- |");
    for mut school in assets.games().into_iter().map(|name| school(Request::new(name))) {
        let game = school.game().clone();
        for (number, day) in (1..).zip(game.days.values()) {
            school.begin_day(number);
            let (tick, fork) = (tick(&school, u32::MAX), best_of(RUNS, || school.fork()));
            let forecast = best_of(RUNS, || school.fork().into_forecast());
            println!("| {}, {} | {tick:.2?} | {fork:.0?} | {forecast:.0?} |", game.title, day.name);
        }
    }
    for school in testing::other_games().into_iter().map(|path| school(Request::new(path))) {
        println!(
            "| {} | {:.2?} | {:.0?} | |",
            school.game().title,
            tick(&school, TICKS),
            best_of(RUNS, || school.fork())
        );
    }
}
