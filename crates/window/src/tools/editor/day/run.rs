//! What the hero does on one day: the author's own keys, or the solver's.

use std::collections::BTreeMap;
use std::sync::Arc;

use skoolyard_content::{Game, Point};
use skoolyard_sim::{Destination, Head, Input, Recorder, School, Script, Tweak, USUAL_SEED};

#[derive(Clone, Default)]
pub struct Run {
    /// From 0.
    pub day: usize,
    seed: Option<u64>,
    inputs: BTreeMap<u64, Input>,
    /// Where he is put after each of these ticks, which no key could do.
    leaps: BTreeMap<u64, Point>,
    /// Whether it has yet to be seen if he could walk in place of the last of those.
    pub is_leap_untried: bool,
}

impl Run {
    pub fn idle(day: usize) -> Self {
        Self { day, ..Self::default() }
    }

    /// The first ticks of an inputs file.
    pub fn of_script(day: usize, script: &Script, ticks: u64) -> Self {
        let mut run = Self { day, seed: script.head.seed, ..Self::default() };
        (1..=ticks).for_each(|tick| run.note(tick, script.input_at(tick)));
        run
    }

    pub fn is_idle(&self) -> bool {
        self.inputs.is_empty() && self.leaps.is_empty()
    }

    pub fn is_by_keys(&self) -> bool {
        self.leaps.is_empty()
    }

    pub fn begin(&self, game: Arc<Game>) -> School {
        let mut school = School::seeded(game, self.seed);
        school.begin_day(self.day + 1);
        self.land(&mut school);
        school
    }

    pub fn advance(&self, school: &mut School) {
        school.tick(self.inputs.get(&(school.clock().tick + 1)).copied().unwrap_or_default());
        self.land(school);
    }

    fn land(&self, school: &mut School) {
        if let Some(to) = self.leaps.get(&school.clock().tick) {
            school.tweak(Tweak::Move(school.game().hero_id(), *to));
        }
    }

    /// The school after so many ticks, or as the day is settled.
    pub fn played(&self, game: Arc<Game>, ticks: u64) -> School {
        self.follow(game, ticks, |_| ())
    }

    fn follow(&self, game: Arc<Game>, ticks: u64, mut on_tick: impl FnMut(&School)) -> School {
        let mut school = self.begin(game);
        while school.clock().tick < ticks && school.today().outcome.is_none() && !school.score().game_over {
            self.advance(&mut school);
            on_tick(&school);
        }
        school
    }

    /// Forgets whatever comes after a tick.
    pub fn cut(&mut self, tick: u64) {
        self.inputs.split_off(&(tick + 1));
        self.leaps.split_off(&(tick + 1));
    }

    /// Notes a tick's keys, in place of anything from then on.
    pub fn note(&mut self, tick: u64, input: Input) {
        self.cut(tick.saturating_sub(1));
        self.inputs.extend((input != Input::default()).then_some((tick, input)));
    }

    /// Has the hero at a place on a tick.
    pub fn bring(&mut self, to: Point, tick: u64) {
        self.cut(tick);
        self.leaps.insert(tick, to);
        self.is_leap_untried = true;
    }

    /// Has him walk to where he was last brought if he safely can, so that the run is still one to keep.
    pub fn walk_if_he_can(&mut self, game: &Arc<Game>) {
        let is_untried = std::mem::take(&mut self.is_leap_untried);
        let mut walk = self.clone();
        let Some((tick, to)) = walk.leaps.pop_last().filter(|_| is_untried) else { return };
        let sets_off = walk.inputs.keys().chain(walk.leaps.keys()).max().map_or(1, |last| last + 1);
        walk.note(sets_off, Input { go: Some(Destination::At(to)), ..Input::default() });
        let walked = walk.played(game.clone(), tick);
        if walked.today().outcome.is_none() && walked.hero().body.at == to {
            *self = walk;
        }
    }

    /// An inputs file that plays so many ticks of it.
    pub fn to_keys(&self, game: &Arc<Game>, ticks: u64) -> String {
        let mut recorder = Recorder::default();
        self.follow(game.clone(), ticks, |school| recorder.follow(school));
        let head =
            Head { seed: self.seed.or(Some(USUAL_SEED)), day: Some(self.day as u32 + 1), ..Head::default() };
        format!("{head}{recorder}")
    }
}
