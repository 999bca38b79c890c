mod awkward;
mod plots;
mod wins;

use std::sync::Arc;

use skoolyard_autopilot::Autopilot;
use skoolyard_content::Game;
use skoolyard_sim::{Event, Recorder, School};

/// Far longer than a win takes.
const PLENTY: u64 = 400_000;
const NO_LINES_LIMIT: &str = "settings: (max_lines: 1000000000)";

/// The autopilot at play, and everything that has happened.
struct Run {
    school: School,
    autopilot: Autopilot,
    keys: Recorder,
    events: Vec<Event>,
}

impl Run {
    fn new(game: Arc<Game>, seed: u64) -> Self {
        let school = School::new(game, seed);
        Self { school, autopilot: Autopilot::default(), keys: Recorder::default(), events: Vec::new() }
    }

    /// Plays for so many ticks, or until the year or the game ends.
    fn play(mut self, ticks: u64) -> Self {
        for _ in 0..ticks {
            self.school.tick(self.autopilot.next_input(&self.school));
            self.keys.note(self.school.clock().tick, self.school.last_input());
            self.events.extend_from_slice(self.school.events());
            if self.has_just_won() || self.school.score().game_over {
                break;
            }
        }
        self
    }

    fn has_just_won(&self) -> bool {
        self.school.events().contains(&Event::UpAYear)
    }

    #[track_caller]
    fn win(self) -> Self {
        let run = self.play(PLENTY);
        assert!(run.has_just_won(), "no win by {:?}, with {:?}", run.school.clock(), run.school.score());
        run
    }
}
