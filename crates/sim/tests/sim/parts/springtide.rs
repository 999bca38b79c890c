//! The built-in game: each day can be won in several ways, but not by luck.
//!
//! `SKOOLYARD_SOAK_TICKS` and `SKOOLYARD_SOAK_SEED` make the soak longer, or different.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::Game;
use skoolyard_loader::{Loaded, Request, load, testing};
use skoolyard_sim::{Event, Input, Outcome, Save, School, Script};

use super::Fidget;

static LOADED: LazyLock<Loaded> = LazyLock::new(|| load(&testing::assets(), &Request::new("springtide")));

fn game() -> Arc<Game> {
    testing::expect_game(&LOADED)
}

fn morning(day: usize, seed: u64) -> School {
    let mut school = School::new(game(), seed);
    assert!(school.begin_day(day));
    school
}

/// The walkthroughs whose names start like this.
fn walkthroughs(start: &str) -> Vec<Script> {
    let files = LOADED.walkthroughs.iter().map(|it| it.file);
    let named = files.filter(|file| LOADED.sources.path(*file).contains(&format!("walkthroughs/{start}")));
    named.map(|file| Script::parse_for(&game(), LOADED.sources.text(file)).unwrap()).collect()
}

/// Plays the rest of the day, and gives the levers that were pulled if it was won.
fn levers_of_a_win(
    school: &mut School,
    mut input: impl FnMut(u64) -> Input,
) -> Option<BTreeSet<&'static str>> {
    while school.today().outcome.is_none() {
        school.tick(input(school.clock().tick + 1));
    }
    let levers = school.milestones().iter().filter_map(|it| Some(it.lever?.as_str()));
    school.today().is_won().then(|| levers.collect())
}

#[test]
fn each_day_has_three_solutions_with_different_levers() {
    for day in 1..=5 {
        let solve = |keys: Script| {
            levers_of_a_win(&mut morning(day, keys.head.seed.unwrap()), |tick| keys.input_at(tick))
        };
        let solutions =
            Vec::from_iter(walkthroughs(&format!("{day}-")).into_iter().map(|keys| solve(keys).unwrap()));
        assert!(solutions.iter().all(|levers| !levers.is_empty()), "day {day} needs no lever: {solutions:?}");
        assert!(BTreeSet::from_iter(&solutions).len() >= 3, "day {day}: {solutions:?}");
    }
}

#[test]
fn one_walkthrough_wins_the_week() {
    let [keys] = &walkthroughs("week")[..] else { panic!("there should be one") };
    let mut school = morning(1, keys.head.seed.unwrap());
    (1..=keys.last_tick()).for_each(|tick| school.tick(keys.input_at(tick)));
    assert!(school.score().game_over && school.today().is_won(), "{:?}", school.today());
}

#[test]
fn doing_nothing_loses_as_the_forecast_says() {
    for day in 1..=5 {
        let mut school = morning(day, 7);
        let forecast = school.fork().into_forecast();
        assert_eq!(levers_of_a_win(&mut school, |_| Input::default()), None, "day {day}");
        assert!(matches!(forecast.outcome, Some(Outcome::Lost(_))), "day {day}");
    }
}

#[test]
fn random_keys_do_not_win() {
    let game = game();
    for (day, seed) in (1..=5).flat_map(|day| (0..8).map(move |seed| (day, seed))) {
        let mut player = Fidget::new(seed);
        let keys = |_| Input { go: None, ..player.input(&game) };
        assert_eq!(levers_of_a_win(&mut morning(day, seed), keys), None, "day {day}, seed {seed}");
    }
}

/// Random keys from somewhere in a walkthrough. A twin that is saved, reloaded or rewound must keep step.
#[test]
fn soak() {
    let number = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let (mut ticks_left, seed): (u64, _) =
        (number("SKOOLYARD_SOAK_TICKS", 60_000), number("SKOOLYARD_SOAK_SEED", 1));
    let (game, mut rng) = (game(), Pcg32::seed_from_u64(seed));
    let starts = Vec::from_iter(
        (1..=5).flat_map(|day| walkthroughs(&format!("{day}-")).into_iter().map(move |it| (day, it))),
    );
    let mut interruptions = [0; 3];
    while ticks_left > 0 {
        let (day, keys) = starts.choose(&mut rng).unwrap();
        let mut school = morning(*day, keys.head.seed.unwrap());
        (1..rng.random_range(1..=keys.last_tick())).for_each(|tick| school.tick(keys.input_at(tick)));
        let (mut twin, mut player) = (school.fork(), Fidget::new(rng.random()));
        while !school.score().game_over && ticks_left > 0 {
            let kind = rng.random_range(0..interruptions.len());
            interruptions[kind] += 1;
            match kind {
                0 => {
                    twin =
                        School::load(game.clone(), Save::from_json(&twin.save().to_json()).unwrap()).unwrap()
                }
                1 => twin.reload(game.clone()),
                _ => {
                    let before = twin.snapshot();
                    Fidget::new(rng.random()).play(&mut twin, 50);
                    twin.restore(&before);
                }
            }
            for _ in 0..rng.random_range(1..600).min(ticks_left) {
                let input = player.input(&game);
                school.tick(input);
                twin.tick(input);
                ticks_left -= 1;
                let is_trouble = |it: &&Event| matches!(it, Event::Fault { .. } | Event::ScriptError { .. });
                assert_eq!(school.events().iter().find(is_trouble), None, "{:?}", school.today());
            }
            assert!(school.snapshot() == twin.snapshot(), "interruption {kind} changed {:?}", school.today());
        }
    }
    println!("saves, reloads and rewinds: {interruptions:?}");
    assert!(interruptions.iter().all(|count| *count > 0));
}
