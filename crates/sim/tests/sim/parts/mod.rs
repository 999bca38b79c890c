//! The general parts, in a small game that has them all.

mod days;
mod edits;
mod hindsight;
mod minds;
mod persistence;
mod rules;
mod senses;
mod slips;
mod someone;
mod springtide;
mod things;
mod ways;

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use skoolyard_content::{Game, Point};
use skoolyard_loader::Loaded;
use skoolyard_loader::testing::{expect_game, load_files};
use skoolyard_sim::{Action, Destination, Event, Input, School, Script};

use crate::scene::Scene;

const GAME: &str = include_str!("../../../../../tests/fixture/goose_ferry/game.ron");

/// The game with these fields laid over it, and these scripts and quests.
fn load(fields: &str, files: &[(&str, &str)]) -> Loaded {
    let edit = format!("({fields})");
    load_files(&[&[("a.ron", GAME), ("b.ron", &edit)], files].concat())
}

#[track_caller]
fn game(fields: &str) -> Arc<Game> {
    expect_game(&load(fields, &[]))
}

#[track_caller]
fn play(fields: &str) -> Scene {
    play_with(fields, &[])
}

#[track_caller]
fn play_with(fields: &str, files: &[(&str, &str)]) -> Scene {
    Scene { school: School::new(expect_game(&load(fields, files)), 1), events: Vec::new() }
}

/// Fields that give the cook these steps for his whole routine.
fn cook_does(steps: &str) -> String {
    format!(r#"routines: {{ "COOK": (only: {{ "Test": (from: "0:00", steps: [{steps}]) }}) }},"#)
}

impl Scene {
    /// Plays these lines of an inputs file, counting their ticks from now.
    #[track_caller]
    fn keys(&mut self, lines: &str) -> &mut Self {
        let script = Script::parse_for(self.school.game(), lines).unwrap();
        (1..=script.last_tick()).for_each(|tick| self.tick(script.input_at(tick)));
        self
    }

    /// Walks the hero as far towards a place as he can get.
    fn go(&mut self, place: &str) -> &mut Self {
        self.keys(&format!("1 GO {place}\n8 END")).until(1500, |it| it.school.hero().stack.is_empty())
    }

    /// Taps a key, and waits for whatever that does.
    fn tap(&mut self, key: &str) -> &mut Self {
        self.keys(&format!("4 {key}\n20 END"))
    }

    fn variable(&self, name: &str) -> i32 {
        self.school.variable(name.into())
    }

    fn holder(&self, body: &str) -> Option<&str> {
        self.school.holder_of(body.into()).map(|holder| holder.as_str())
    }

    fn pursuit(&self, who: &str) -> &str {
        self.school.pursuit_of(who.into()).map_or("", |it| it.key.as_str())
    }

    fn remarks(&self) -> Vec<&str> {
        let texts = self.events.iter().filter_map(|event| match event {
            Event::Remark { text, .. } | Event::Printed { text, .. } => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    fn heeded(&self) -> Vec<&str> {
        let heeds = self.events.iter().filter_map(|event| match event {
            Event::Heeded { heed, .. } => Some(heed.as_str()),
            _ => None,
        });
        heeds.collect()
    }
}

/// A player who presses the game's keys and points at its things, at random.
#[derive(Clone)]
struct Fidget {
    rng: Pcg32,
    held: Input,
}

impl Fidget {
    fn new(seed: u64) -> Self {
        Self { rng: Pcg32::seed_from_u64(seed), held: Input::default() }
    }

    fn input(&mut self, game: &Game) -> Input {
        let rng = &mut self.rng;
        let mut go = None;
        if rng.random_ratio(1, 50) {
            self.held = Input::default();
            match rng.random_range(0..4) {
                0 => self.held = Input::hold(*Action::DIRECTIONS.choose(rng).unwrap()),
                1 => {
                    go = Some(Destination::At(Point::new(rng.random_range(-5..90), rng.random_range(0..25))))
                }
                _ => go = Vec::from_iter(game.body_names()).choose(rng).copied().map(Destination::Named),
            }
            self.held.verbs_held = rng.random_ratio(1, 3).then_some(1).into_iter().collect();
        }
        let mut input = Input { go, ..self.held };
        match rng.random_range(0..60) {
            0..3 => input.verbs_pressed.insert(0),
            3 => input.pressed.insert(Action::Down),
            _ => {}
        }
        input
    }

    /// Plays on, starting the day again whenever the game is over.
    fn play(&mut self, school: &mut School, ticks: u32) {
        for _ in 0..ticks {
            if school.score().game_over {
                school.restart_day();
            }
            school.tick(self.input(school.game()));
        }
    }
}
