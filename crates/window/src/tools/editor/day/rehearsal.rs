//! A whole day played through once, so that any moment of it can be had at little cost.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id, Map};
use skoolyard_sim::{Block, Event, Milestone, Outcome, School, Snapshot};

use super::run::Run;
use crate::work::breathe;

/// How many moments of a day are kept.
const MOMENTS: u64 = 200;
const MOST_FAULTS: usize = 50;
/// How long a day may take before as much as there is of it is shown.
const PATIENCE: Duration = Duration::from_millis(90);

pub struct Rehearsal {
    pub game: Arc<Game>,
    pub run: Run,
    /// The day's last tick.
    pub end: u64,
    /// Everyone's, with those who have profiles before the crowd.
    pub strips: Map<Vec<Block>>,
    pub milestones: Vec<Milestone>,
    /// The tick on which the day is won or lost. From there it goes on without the hero.
    pub outcome: Option<(u64, Outcome)>,
    pub faults: Vec<Fault>,
    heedings: Map<Vec<Heeding>>,
    moments: Vec<Snapshot>,
}

/// The first part of a day whose rest is still being played.
pub struct Preview {
    /// How far it has got.
    pub tick: u64,
    pub strips: Map<Vec<Block>>,
    /// The world at the playhead, if it has got that far since the last.
    pub school: Option<School>,
}

/// The first time that something goes wrong for someone.
pub struct Fault {
    pub tick: u64,
    pub who: Id,
    pub what: String,
}

struct Heeding {
    tick: u64,
    stimulus: Id,
    source: Option<Id>,
}

impl Rehearsal {
    pub async fn new(game: Arc<Game>, mut run: Run, playhead: u64, preview: impl Fn(Preview)) -> Self {
        let mut shown_at = Instant::now();
        run.walk_if_he_can(&game);
        let mut school = run.begin(game.clone());
        let end = school.today().day_in(&game).map_or(0, |day| school.today().tick_at(&game, day.ends));
        let mut rehearsal = Self {
            game,
            run,
            end,
            strips: Map::default(),
            milestones: Vec::new(),
            outcome: None,
            faults: Vec::new(),
            heedings: Map::default(),
            moments: vec![school.snapshot()],
        };
        let (mut known, mut at_playhead) = (HashSet::new(), None);
        for tick in 1..=end {
            if tick - 1 == playhead {
                at_playhead = Some(school.fork());
            }
            rehearsal.advance(&mut school);
            rehearsal.take_notes(&school, &mut known);
            if tick.is_multiple_of(rehearsal.spacing()) {
                rehearsal.moments.push(school.snapshot());
                if shown_at.elapsed() >= PATIENCE {
                    preview(Preview { tick, strips: strips_of(&school), school: at_playhead.take() });
                    shown_at = Instant::now();
                }
                breathe().await;
            }
        }
        rehearsal.strips = strips_of(&school);
        rehearsal.milestones = school.milestones().to_vec();
        rehearsal
    }

    const fn spacing(&self) -> u64 {
        self.end / MOMENTS + 1
    }

    fn advance(&self, school: &mut School) {
        match &self.outcome {
            Some((settled, _)) if school.clock().tick >= *settled => {
                if school.clock().tick == *settled {
                    school.step_aside();
                }
                school.tick(Default::default());
            }
            _ => self.run.advance(school),
        }
    }

    fn take_notes(&mut self, school: &School, known: &mut HashSet<(Id, String)>) {
        let tick = school.clock().tick;
        for event in school.events() {
            let (who, what) = match *event {
                Event::Heeded { who, stimulus, source, .. } => {
                    self.heedings.entry(who).or_default().push(Heeding { tick, stimulus, source });
                    continue;
                }
                Event::Fault { who, ref fault } => (who, fault.to_string()),
                Event::ScriptError { who, ref file, line, ref message } => {
                    (who, format!("goes wrong at {file}:{line}: {message}"))
                }
                _ => continue,
            };
            if known.len() < MOST_FAULTS && known.insert((who, what.clone())) {
                self.faults.push(Fault { tick, who, what });
            }
        }
        if self.outcome.is_none() {
            self.outcome = school.today().outcome.clone().map(|outcome| (tick, outcome));
        }
    }

    /// The school on its morning.
    pub fn morning(&self) -> School {
        self.run.begin(self.game.clone())
    }

    /// Takes a school that came from [`Self::morning`] to a tick.
    pub fn seek(&self, school: &mut School, tick: u64) {
        let tick = tick.min(self.end);
        let kept = tick - tick % self.spacing();
        if !(kept..=tick).contains(&school.clock().tick) {
            school.restore(&self.moments[(tick / self.spacing()) as usize]);
        }
        (school.clock().tick..tick).for_each(|_| self.advance(school));
    }

    fn heeding(&self, who: Id, block: &Block) -> Option<&Heeding> {
        let (cause, began) = (block.cause?, self.tick_at(block.from));
        self.heedings.get(&who)?.iter().rfind(|it| it.stimulus == cause && it.tick <= began)
    }

    /// What gave off the stimulus that began one of someone's blocks.
    pub fn source_of(&self, who: Id, block: &Block) -> Option<Id> {
        self.heeding(who, block)?.source
    }

    /// A block goes by whole minutes, but the very tick of a heed is known.
    pub fn start_of(&self, who: Id, block: &Block) -> u64 {
        let minute_before = self.tick_at(Time(block.from.0 - 1));
        let heeded = self.heeding(who, block).map(|it| it.tick).filter(|tick| *tick >= minute_before);
        heeded.unwrap_or(self.tick_at(block.from))
    }

    pub fn won_at(&self) -> Option<u64> {
        self.outcome.as_ref().filter(|(_, it)| matches!(it, Outcome::Won { .. })).map(|(tick, _)| *tick)
    }

    fn starts(&self) -> Time {
        self.game.days.get_index(self.run.day).map_or(Time(0), |(_, day)| day.starts)
    }

    pub fn time_at(&self, tick: u64) -> Time {
        Time(self.starts().0 + (tick / self.game.settings.ticks_per_minute as u64) as i32)
    }

    pub fn tick_at(&self, time: Time) -> u64 {
        (time.0 - self.starts().0).max(0) as u64 * self.game.settings.ticks_per_minute as u64
    }
}

fn strips_of(school: &School) -> Map<Vec<Block>> {
    let (game, day) = (school.game(), school.day_so_far());
    let people = game.profiles.keys().chain(game.characters.keys()).filter(|who| **who != game.hero_id());
    let strips = school.strips(&day, &day).into_iter().map(|strip| (strip.who, strip.blocks));
    people.map(|who| (*who, Vec::new())).chain(strips).collect()
}
