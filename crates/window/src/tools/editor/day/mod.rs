//! The day on the timeline: what the hero does in it, and the moment that the playhead is on.

mod cause;
mod chart;
mod rehearsal;
mod run;
mod scale;
mod solving;
mod timeline;

use std::sync::Arc;

use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id, Point};
use skoolyard_sim::{Block, School};

pub use self::cause::show as show_cause;
pub use self::rehearsal::{Preview, Rehearsal};
pub use self::run::Run;
use self::solving::Solving;
pub use self::solving::show as show_solution;
pub use self::timeline::{height, show, show_live};
use super::background::{discard, start};
use crate::work::Work;

/// The seconds that play is sure to have before the day is settled.
const LAST_CHANCE: u64 = 5;

#[derive(Default)]
pub struct Day {
    pub run: Run,
    pub author: Author,
    /// Whether the run has changed since it was last rehearsed.
    pub is_stale: bool,
    /// In ticks since the morning.
    pub playhead: u64,
    /// The block that was clicked, and whose it is.
    pub chosen: Option<(Id, Block)>,
    pub solving: Solving,
    /// The latest rehearsal, and its school at the playhead.
    shown: Option<(Rehearsal, School)>,
    /// As much as there is of the next rehearsal.
    preview: Option<Preview>,
    /// Where the playhead was as the author began to play.
    trial_began: u64,
    /// The tick at which the playhead will stop, while it is moving by itself.
    watched_until: Option<u64>,
    window: scale::Window,
}

/// Whose keys the run is.
#[derive(Default, PartialEq)]
pub enum Author {
    #[default]
    Player,
    Solver,
    File(String),
}

impl Day {
    pub fn rehearsal(&self) -> Option<&Rehearsal> {
        self.shown.as_ref().map(|(rehearsal, _)| rehearsal)
    }

    /// The world at the playhead.
    pub fn school(&self) -> Option<&School> {
        let newer = self.preview.as_ref().and_then(|it| it.school.as_ref());
        let newer = newer.filter(|school| school.clock().tick == self.playhead);
        self.shown.as_ref().map(|(_, school)| newer.unwrap_or(school))
    }

    pub fn show_part(&mut self, mut preview: Preview) {
        let same_day = self.preview.as_mut().filter(|earlier| earlier.tick < preview.tick);
        preview.school = preview.school.or_else(|| same_day?.school.take());
        discard(self.preview.replace(preview));
    }

    pub fn show(&mut self, rehearsal: Rehearsal, school: School) {
        if self.run.is_leap_untried && !self.is_stale {
            self.run = rehearsal.run.clone();
        }
        if self.run.day > 0 && self.run.day >= rehearsal.game.days.len() {
            self.start_afresh(0);
        }
        self.chosen = self.chosen.and_then(|(who, old)| {
            let same = rehearsal.strips.get(&who)?.iter().filter(|it| it.list == old.list);
            Some((who, *same.min_by_key(|it| it.from.0.abs_diff(old.from.0))?))
        });
        discard((self.shown.replace((rehearsal, school)), self.preview.take()));
        self.follow_playhead();
    }

    pub fn follow_playhead(&mut self) {
        if let Some((rehearsal, school)) = &mut self.shown {
            if !self.is_stale {
                self.playhead = self.playhead.min(rehearsal.end);
            }
            rehearsal.seek(school, self.playhead);
        }
    }

    pub fn replace(&mut self, run: Run, author: Author) {
        if run.day != self.run.day {
            (self.playhead, self.window) = Default::default();
        }
        (self.run, self.author, self.is_stale, self.chosen) = (run, author, true, None);
        (self.solving, self.watched_until) = Default::default();
    }

    pub fn start_afresh(&mut self, day: usize) {
        self.replace(Run::idle(day), Author::Player);
    }

    /// Goes to the day, the time and the place that a game in progress has got to.
    pub fn take_up(&mut self, school: &School) {
        let Some(number) = school.today().number(school.game()) else { return };
        self.start_afresh(number - 1);
        self.playhead = school.today().ticks(school.clock());
        self.run.bring(school.game().landing_place(school.hero().body.at), self.playhead);
    }

    pub fn time(&self) -> Option<Time> {
        Some(self.rehearsal().filter(|it| it.end > 0)?.time_at(self.playhead))
    }

    /// The playhead, unless the day is all but settled by then.
    fn start(&self) -> u64 {
        let settled =
            self.rehearsal().and_then(|it| Some((it.outcome.as_ref()?.0, it.game.settings.ticks_per_second)));
        settled.map_or(self.playhead, |(tick, second)| {
            self.playhead.min(tick.saturating_sub(LAST_CHANCE * second as u64))
        })
    }

    /// When play or the solver would start.
    pub fn start_time(&self) -> Option<Time> {
        Some(self.rehearsal().filter(|it| it.end > 0)?.time_at(self.start()))
    }

    /// The run as far as the start, for the author's own keys to carry on.
    fn take_over(&mut self) {
        (self.playhead, self.watched_until) = (self.start(), None);
        let mut run = self.run.clone();
        run.cut(self.playhead);
        self.replace(run, Author::Player);
    }

    pub fn put_hero(&mut self, to: Point) {
        self.take_over();
        self.run.bring(to, self.playhead);
    }

    /// Plays the run as far as where the author takes over.
    pub fn begin_trial(&mut self, game: Arc<Game>) -> Work<School> {
        self.take_over();
        self.trial_began = self.playhead;
        let (run, tick) = (self.run.clone(), self.playhead);
        start(async move { run.played(game, tick) })
    }

    /// Sets the playhead going, as far as the moment when the run is won or lost. From there it starts again.
    fn watch(&mut self) {
        let Some(rehearsal) = self.rehearsal() else { return };
        let settled = rehearsal.outcome.as_ref().map_or(rehearsal.end, |(tick, _)| *tick);
        let until =
            if self.playhead > settled && self.playhead < rehearsal.end { rehearsal.end } else { settled };
        self.playhead = if self.playhead < until { self.playhead } else { 0 };
        self.watched_until = Some(until);
    }

    pub const fn stop_watching(&mut self) {
        self.watched_until = None;
    }

    pub const fn end_trial(&mut self) {
        (self.playhead, self.is_stale) = (self.trial_began, true);
    }
}
