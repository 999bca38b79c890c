//! A player that looks at the school and presses keys.
//!
//! The simulation is deterministic, so the [`Autopilot`] plays each plan out on a fork of the school, and
//! then presses the same keys in the real one. Secrets come from the real school alone, by way of
//! `notebook.rs`. `planner.rs` is the place to start reading, and `docs/autopilot.md` has the outline.

mod atlas;
mod conduct;
mod dodges;
mod errands;
mod forecast;
mod guard;
mod notebook;
mod planner;
mod riddle;
mod skills;
mod take;

use std::collections::VecDeque;
use std::sync::Arc;

use skoolyard_content::{Game, Trait};
use skoolyard_sim::{Input, School};

use crate::notebook::Notebook;
use crate::take::Cue;

/// Plays one school, and must be shown every tick of it so that it misses no secret.
#[derive(Default)]
pub struct Autopilot {
    notebook: Notebook,
    /// The game that the cues were rehearsed in.
    game: Option<Arc<Game>>,
    cues: VecDeque<Cue>,
    /// A safe way to carry on after the cues, which the next plan starts from.
    sequel: Vec<Cue>,
}

impl Autopilot {
    /// Why it could never win a game, if that is plain from the start.
    pub fn objection_to(game: &Game) -> Option<&'static str> {
        let has_safe_key = game.characters.values().any(|it| it.is(Trait::HoldsSafeKey));
        if !game.actions.is_empty() {
            Some("it declares keys of its own")
        } else if game.safe.is_none() {
            Some("it has no safe")
        } else {
            (game.shields.is_empty() && !has_safe_key)
                .then_some("it has no shields, and nobody holds the safe's key")
        }
    }

    /// The keys to press on the school's next tick.
    pub fn next_input(&mut self, school: &School) -> Input {
        self.notebook.observe(school);
        let is_awaited = school.hero_status().must_answer || school.is_hero_writing();
        // Nobody can be caught on the stairs, so to play on once he is expelled could put off the end for ever.
        if school.score().game_over || (school.score().expelled && !is_awaited) {
            return Input::default();
        }
        let is_same_game = self.game.as_ref().is_some_and(|game| Arc::ptr_eq(game, school.game()));
        if !is_same_game || !self.cues.front().is_some_and(|cue| cue.fits(school)) {
            let plan = planner::plan(school, &self.notebook, &self.sequel);
            (self.cues, self.sequel) = (plan.cues.into(), plan.sequel);
            self.game = Some(school.game().clone());
        }
        self.cues.pop_front().map_or_else(Input::default, |cue| cue.input)
    }
}
