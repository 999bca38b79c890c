//! Solves each day of each built-in game on several seeds, and again without each lever of each answer.
//!
//! `SKOOLYARD_SEEDS` is a list such as `7,8,9`, and `SKOOLYARD_DAYS` picks days in the same way.

use std::env;
use std::time::Duration;

use cpu_time::ThreadTime;
use skoolyard_content::Id;
use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::School;
use skoolyard_solver::{Limits, Plan, Search};

fn numbers(variable: &str, usual: impl Iterator<Item = u64>) -> Vec<u64> {
    match env::var(variable) {
        Ok(list) => list.split(',').map(|it| it.trim().parse().expect("a list of numbers")).collect(),
        Err(_) => usual.collect(),
    }
}

/// The ticks of a slice, which is about what a browser's frame waits for.
const SLICE: u32 = 20;

#[derive(Default)]
struct Times {
    searches: Vec<Duration>,
    longest_slice: Duration,
}

fn solve(school: &School, without: Option<Id>, times: &mut Times) -> Option<Plan> {
    let start = ThreadTime::now();
    let mut search = Search::new(school, Limits { without: Vec::from_iter(without), ..Limits::default() });
    let mut first_win = None;
    let answer = loop {
        let slice = ThreadTime::now();
        let answer = search.work(SLICE);
        times.longest_slice = times.longest_slice.max(slice.elapsed());
        if let Some(answer) = answer {
            break answer;
        }
        first_win = first_win.or(search.progress().has_won.then(|| start.elapsed()));
    };
    let time = start.elapsed();
    times.searches.push(time);
    match &answer {
        Ok(Plan { levers, steps, .. }) => {
            let (first_win, steps) = (first_win.unwrap_or(time), steps.len());
            eprintln!(
                "  without {without:?}: won in {first_win:.1?}, tidy in {time:.1?}: {steps} steps, {levers:?}"
            );
        }
        Err(failure) => eprintln!("  without {without:?}: NOT WON in {time:.1?}\n{failure}"),
    }
    answer.ok()
}

fn main() {
    let assets = testing::assets();
    println!(
        "| Day | Searches | Won | Median | Longest | Longest slice |\n| --- | --- | --- | --- | --- | --- |"
    );
    for game in
        assets.games().into_iter().map(|name| testing::expect_game(&load(&assets, &Request::new(name))))
    {
        for day in numbers("SKOOLYARD_DAYS", 1..=game.days.len() as u64) {
            let (mut times, mut won) = (Times::default(), 0);
            for seed in numbers("SKOOLYARD_SEEDS", 1..=3) {
                let mut school = School::new(game.clone(), seed);
                school.begin_day(day as usize);
                eprintln!("{}, day {day}, seed {seed}", game.title);
                let Some(first) = solve(&school, None, &mut times) else { continue };
                won += 1 + first.levers.iter().filter_map(|it| solve(&school, Some(*it), &mut times)).count();
            }
            let Times { searches: mut times, longest_slice } = times;
            times.sort();
            let (name, median, longest) =
                (game.days[day as usize - 1].name, times[times.len() / 2], times[times.len() - 1]);
            println!(
                "| {name} | {} | {won} | {median:.1?} | {longest:.1?} | {longest_slice:.1?} |",
                times.len()
            );
        }
    }
}
