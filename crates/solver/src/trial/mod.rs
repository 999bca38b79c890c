//! Trials: short runs from a shelved state, each of which runs a few errands and then makes for the goal.

mod address;
mod choice;

use rand::{RngExt, SeedableRng};
use skoolyard_content::Id;
use skoolyard_sim::{Event, Loss, Outcome, School, Snapshot};

use self::address::Stakes;
use self::choice::Errand;
use crate::Dice;
use crate::archive::{Archive, ShelfId, TrailId};
use crate::driver::{Driver, Step, Turn};
use crate::failure::Findings;
use crate::model::Model;
use crate::obstacle::Obstacle;
use crate::plan::Deed;

/// A trial ends after so many ticks, or so many deeds, in which it has found nothing new.
const LEASH: u64 = 1500;
const IDLE_DEEDS: u32 = 7;
/// What it costs to restore a state, and to choose a step, counted in ticks.
const OVERHEAD: u64 = 100;
/// What a trial is charged besides its ticks, so that a doomed state, whose trials are short, does not get many.
const FEE: u64 = 500;
/// The ticks of the shortest round. An early mistake can spoil a whole archive, so each round starts afresh.
const ROUND: u64 = 200_000;

pub struct Explorer {
    model: Model,
    archive: Archive,
    dice: Dice,
    stakes: Stakes,
    without: Vec<Id>,
    /// Whether the model sees no way at all, so that trials can only stumble on one.
    is_blind: bool,
    start: Snapshot,
    round: u64,
    /// The ticks that this round has had.
    round_spent: u64,
    trial: Option<Trial>,
    pub findings: Findings,
}

struct Trial {
    /// The state that it began from, which pays for it.
    start: ShelfId,
    spent: u64,
    shelf: ShelfId,
    trail: Option<TrailId>,
    whim: u64,
    /// The last is first.
    errands: Vec<Errand>,
    driver: Option<Driver>,
    deadline: u64,
    idle_deeds: u32,
    heeded: Vec<(Id, Id)>,
}

/// How a trial has ended.
enum End {
    Won,
    Over,
}

impl Explorer {
    pub fn new(school: &School, model: Model, without: Vec<Id>) -> Self {
        let sketch = model.sketch(school, model.goal, None);
        let mut explorer = Self {
            stakes: Stakes { cargo: address::cargo(school, &model, sketch.as_ref()), ..Stakes::default() },
            findings: Findings::new(school, &model, sketch.is_none()),
            is_blind: sketch.is_none(),
            archive: Archive::new(),
            dice: Dice::seed_from_u64(0),
            start: school.snapshot(),
            round: 1,
            round_spent: 0,
            trial: None,
            model,
            without,
        };
        explorer.shelve(school, None);
        explorer
    }

    pub const fn is_blind(&self) -> bool {
        self.is_blind
    }

    /// Does a tick's worth of work, or a little more, and adds that to `spent`. Gives the steps that have won.
    pub fn advance(&mut self, school: &mut School, spent: &mut u64) -> Option<Vec<Step>> {
        let mut trial = self.trial.take().unwrap_or_else(|| self.begin(school));
        let before = trial.spent;
        let end = self.play(school, &mut trial);
        *spent += trial.spent - before;
        match end {
            None => self.trial = Some(trial),
            Some(End::Over) => {
                self.archive.charge(trial.start, trial.spent + FEE);
                self.round_spent += trial.spent;
            }
            Some(End::Won) => {
                let last = trial.driver.map(|it| it.step);
                let mut steps = Vec::from_iter(last.into_iter().chain(self.archive.steps_back(trial.trail)));
                steps.reverse();
                return Some(steps);
            }
        }
        None
    }

    fn begin(&mut self, school: &mut School) -> Trial {
        if self.round_spent > ROUND * luby(self.round) {
            (self.round, self.round_spent) = (self.round + 1, 0);
            self.archive.clear();
            school.restore(&self.start);
            self.stakes.precautions = address::precautions(school, &self.model, self.archive.worst());
            self.shelve(school, None);
        }
        let (start, shelf, trail) = self.archive.take_next(school);
        self.findings.trials += 1;
        Trial {
            start,
            spent: 0,
            shelf,
            trail,
            whim: self.dice.random(),
            errands: self.errands(school, shelf),
            driver: None,
            deadline: school.clock().tick + LEASH,
            idle_deeds: 0,
            heeded: Vec::new(),
        }
    }

    fn play(&mut self, school: &mut School, trial: &mut Trial) -> Option<End> {
        let Some(driver) = &mut trial.driver else {
            trial.spent += OVERHEAD;
            trial.driver = self.next_step(school, trial);
            return trial.driver.is_none().then_some(End::Over);
        };
        match driver.steer(school) {
            Turn::Press(input) => {
                school.tick(input);
                trial.spent += 1;
                self.watch(school, trial)
            }
            Turn::Done => {
                let step = driver.step;
                trial.driver = None;
                self.take_stock(school, trial, step)
            }
            Turn::Stopped(obstacles) => {
                obstacles.into_iter().for_each(|obstacle| self.blame(school, trial, obstacle, 2));
                Some(End::Over)
            }
        }
    }

    /// Looks at what came of a tick.
    fn watch(&mut self, school: &School, trial: &mut Trial) -> Option<End> {
        for event in school.events() {
            match *event {
                Event::Used { id, .. } if self.without.contains(&id) => return Some(End::Over),
                Event::Heeded { who, heed, .. } => trial.heeded.push((who, heed)),
                _ => continue,
            }
            if let Some(obstacle @ Obstacle::Heed { who, .. }) = Obstacle::meddling(school, event) {
                self.archive.blame(trial.shelf, trial.trail, obstacle, 1);
                self.archive.blame(trial.shelf, trial.trail, Obstacle::Person(who), 1);
            }
        }
        match &school.today().outcome {
            Some(Outcome::Won { .. }) => Some(End::Won),
            Some(Outcome::Lost(loss)) => {
                self.mourn(school, trial, loss);
                Some(End::Over)
            }
            None => school.score().game_over.then_some(End::Over),
        }
    }

    fn mourn(&mut self, school: &School, trial: &Trial, loss: &Loss) {
        self.findings.note_loss(loss);
        let Some(who) = loss.by else { return self.blame(school, trial, Obstacle::Rule, 2) };
        self.blame(school, trial, Obstacle::Person(who), 4);
        // What he noticed before may be what brought him.
        for &(_, heed) in trial.heeded.iter().rev().filter(|(by, _)| *by == who).take(3) {
            self.blame(school, trial, Obstacle::Heed { who, heed }, 2);
        }
    }

    fn blame(&mut self, school: &School, trial: &Trial, obstacle: Obstacle, weight: u32) {
        self.findings.note_obstacle(school.game(), obstacle);
        if self.model.remedies.get(&obstacle).is_some_and(|it| !it.is_empty()) {
            self.archive.blame(trial.shelf, trial.trail, obstacle, weight);
        }
    }

    fn take_stock(&mut self, school: &School, trial: &mut Trial, step: Step) -> Option<End> {
        trial.trail = Some(self.archive.extend(trial.trail, trial.shelf, step));
        let Some((shelf, is_new)) = self.shelve(school, trial.trail) else { return Some(End::Over) };
        trial.shelf = shelf;
        trial.idle_deeds += u32::from(step.deed != Deed::Wait);
        if is_new {
            (trial.deadline, trial.idle_deeds) = (school.clock().tick + LEASH, 0);
        }
        (school.clock().tick > trial.deadline || trial.idle_deeds > IDLE_DEEDS).then_some(End::Over)
    }

    /// Keeps the present state, unless the model sees no way on from it.
    fn shelve(&mut self, school: &School, trail: Option<TrailId>) -> Option<(ShelfId, bool)> {
        let sketch = self
            .model
            .sketch(school, self.model.goal, None)
            .or_else(|| self.is_blind.then(Default::default))?;
        let deeds = || self.archive.steps_back(trail).map(|it| it.deed).filter(|it| *it != Deed::Wait);
        let address = address::of(school, &self.model, &sketch, &self.stakes, deeds().count());
        self.findings.note_state(school, address::gap(school, &self.model, &sketch), deeds);
        Some(self.archive.keep(school, address, trail))
    }
}

/// Luby's sequence, 1 1 2 1 1 2 4 1 and so on, which is never much worse than the best fixed length would be.
fn luby(round: u64) -> u64 {
    let size = 1 << round.ilog2();
    if round == 2 * size - 1 { size } else { luby(round - size + 1) }
}
