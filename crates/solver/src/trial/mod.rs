//! Trials: short runs from a shelved state, each of which runs a few errands and then makes for the goal.

mod address;
mod choice;
mod errands;
mod repair;

use std::sync::Arc;

use rand::{RngExt, SeedableRng};
use skoolyard_content::Id;
use skoolyard_sim::{Event, Loss, Outcome, School, Snapshot};

use self::address::Remainder;
use self::errands::Errand;
use crate::Dice;
use crate::archive::{Archive, ShelfId};
use crate::driver::{Driver, Step, Turn};
use crate::failure::Findings;
use crate::misses::{Miss, Misses, PileId};
use crate::model::Model;
use crate::moment::{Arrival, Moment};
use crate::obstacle::Obstacle;
use crate::plan::Deed;

/// A trial ends after so many ticks, or so many deeds, in which it has found nothing new.
const LEASH: u64 = 1500;
const IDLE_DEEDS: u32 = 7;
/// What it costs to ask the model, counted in ticks. That is done as each trial and each step begins and ends.
const OVERHEAD: u64 = 50;
/// What a trial is charged besides its ticks, so that a doomed state, whose trials are short, does not get many.
const FEE: u64 = 500;
/// The ticks of the shortest round. An early mistake can spoil a whole archive, so each round starts afresh.
const ROUND: u64 = 200_000;
/// How much of a round goes on repairs, out of 100.
const REPAIRS: u64 = 45;

pub struct Explorer {
    model: Model,
    archive: Archive,
    misses: Misses,
    /// What an earlier round kept. To free it all at once would take longer than a frame.
    litter: Vec<Arc<Moment>>,
    dice: Dice,
    cargo: Vec<Id>,
    without: Vec<Id>,
    /// Whether the model sees no way at all, so that trials can only stumble on one.
    is_blind: bool,
    start: Snapshot,
    round: Round,
    trial: Option<Trial>,
    pub findings: Findings,
}

#[derive(Default)]
struct Round {
    /// From 0.
    number: u64,
    /// The ticks that it has had, and those of them that were for repairs.
    spent: u64,
    repairs: u64,
}

struct Trial {
    origin: Origin,
    spent: u64,
    /// Where its last step left it.
    moment: Arc<Moment>,
    whim: u64,
    /// The last is first.
    errands: Vec<Errand>,
    driver: Option<Driver>,
    deadline: u64,
    idle_deeds: u32,
    heeded: Vec<(Id, Id)>,
}

/// What a trial began from, which pays for it.
enum Origin {
    Archive(ShelfId),
    Miss(PileId),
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
            cargo: address::cargo(school, &model, sketch.as_ref()),
            findings: Findings::new(school, &model, sketch.is_none()),
            is_blind: sketch.is_none(),
            archive: Archive::new(),
            misses: Misses::default(),
            litter: Vec::new(),
            dice: Dice::seed_from_u64(0),
            start: school.snapshot(),
            round: Round::default(),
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
        self.litter.pop();
        let Some(mut trial) = self.trial.take() else {
            self.trial = Some(self.begin(school));
            *spent += OVERHEAD;
            return None;
        };
        let before = trial.spent;
        let end = self.play(school, &mut trial);
        trial.spent += if end.is_some() { OVERHEAD } else { 0 };
        *spent += trial.spent - before;
        match end {
            None => self.trial = Some(trial),
            Some(End::Over) => self.charge(&trial),
            Some(End::Won) => {
                let mut steps = Vec::from_iter(trial.arrival()?.and_earlier().map(|it| it.step));
                steps.reverse();
                return Some(steps);
            }
        }
        None
    }

    /// Frees up to so many of the moments that it has kept, and says whether they have all gone.
    pub fn pack_up(&mut self, most: usize) -> bool {
        self.forget();
        self.litter.truncate(self.litter.len().saturating_sub(most));
        self.litter.is_empty()
    }

    fn forget(&mut self) {
        self.litter.extend(self.archive.clear().chain(self.misses.clear()));
    }

    fn charge(&mut self, trial: &Trial) {
        self.round.spent += trial.spent;
        match trial.origin {
            Origin::Archive(place) => self.archive.charge(place, trial.spent + FEE),
            Origin::Miss(pile) => {
                self.misses.charge(pile, trial.spent + FEE);
                self.round.repairs += trial.spent;
            }
        }
    }

    fn begin(&mut self, school: &mut School) -> Trial {
        if self.round.spent > ROUND * luby(self.round.number + 1) {
            self.round = Round { number: self.round.number + 1, ..Round::default() };
            self.forget();
            school.restore(&self.start);
            self.shelve(school, None);
        }
        self.findings.trials += 1;
        let (origin, (moment, errands)) = if self.round.repairs * 100 < self.round.spent * REPAIRS
            && let Some((pile, miss)) = self.misses.take_next()
        {
            (Origin::Miss(pile), self.repair(school, &miss))
        } else {
            let (place, moment) = self.archive.take_next();
            school.restore(&moment.state);
            (Origin::Archive(place), (moment.clone(), self.errands(school, moment.shelf)))
        };
        Trial {
            origin,
            spent: OVERHEAD,
            moment,
            whim: self.dice.random(),
            errands,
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
            Turn::Done => self.take_stock(school, trial),
            Turn::Stopped(obstacles) => {
                self.fail(school, trial, obstacles);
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
                self.archive.blame(&trial.moment, obstacle, 1);
                self.archive.blame(&trial.moment, Obstacle::Person(who), 1);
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
        let Some(who) = loss.by else { return self.fail(school, trial, vec![Obstacle::Rule]) };
        // What he noticed before may be what brought him, though he himself counts double.
        let heeded = trial.heeded.iter().rev().filter(|(by, _)| *by == who).take(3);
        let heeds = heeded.map(|&(who, heed)| Obstacle::Heed { who, heed });
        self.fail(school, trial, [Obstacle::Person(who); 2].into_iter().chain(heeds).collect());
    }

    /// Blames these, of which the first is the most to blame, and keeps the trial to be repaired.
    fn fail(&mut self, school: &School, trial: &Trial, mut obstacles: Vec<Obstacle>) {
        let Some(&culprit) = obstacles.first() else { return };
        obstacles.iter().for_each(|it| self.findings.note_obstacle(school.game(), *it));
        obstacles.retain(|it| self.model.remedies.get(it).is_some_and(|it| !it.is_empty()));
        obstacles.iter().for_each(|it| self.archive.blame(&trial.moment, *it, 2));
        if let Some((last, sketch)) = trial.arrival().zip(self.model.sketch(school, self.model.goal, None)) {
            let left = Remainder::of(school, &self.model, &sketch);
            let (kind, rank) = address::of_miss(school, left, &self.cargo, culprit, last.deeds().count());
            self.misses.keep(kind, Miss { last, obstacles, rank });
        }
    }

    fn take_stock(&mut self, school: &School, trial: &mut Trial) -> Option<End> {
        let arrival = trial.arrival();
        let step = trial.driver.take()?.step;
        trial.spent += OVERHEAD;
        let Some((moment, is_new)) = self.shelve(school, arrival) else { return Some(End::Over) };
        trial.moment = moment;
        trial.idle_deeds += u32::from(step.deed != Deed::Wait);
        let is_repeating = matches!(trial.errands.first(), Some(Errand::Again { .. }));
        if is_new || is_repeating {
            (trial.deadline, trial.idle_deeds) = (school.clock().tick + LEASH, 0);
        }
        (school.clock().tick > trial.deadline || trial.idle_deeds > IDLE_DEEDS).then_some(End::Over)
    }

    /// Keeps the present state, unless the model sees no way on from it.
    fn shelve(&mut self, school: &School, arrival: Option<Arrival>) -> Option<(Arc<Moment>, bool)> {
        let sketch = self
            .model
            .sketch(school, self.model.goal, None)
            .or_else(|| self.is_blind.then(Default::default))?;
        let deeds = || arrival.iter().flat_map(Arrival::deeds);
        let left = Remainder::of(school, &self.model, &sketch);
        let [outer @ .., label] = address::of(school, left, &self.cargo, deeds().count());
        self.findings.note_state(school, left.gap(), deeds);
        let (shelf, is_new) = self.archive.shelf_at(outer);
        let hero = school.game().hero_id();
        let is_laden = self.cargo.iter().any(|it| school.holder_of(*it) == Some(hero));
        let moment = Arc::new(Moment { state: school.snapshot(), shelf, is_laden, arrival });
        self.archive.keep(&moment, label);
        Some((moment, is_new))
    }
}

impl Trial {
    /// The step that is under way.
    fn arrival(&self) -> Option<Arrival> {
        self.driver.as_ref().map(|driver| Arrival { from: self.moment.clone(), step: driver.step })
    }
}

/// Luby's sequence, 1 1 2 1 1 2 4 1 and so on, which is never much worse than the best fixed length would be.
fn luby(round: u64) -> u64 {
    let size = 1 << round.ilog2();
    if round == 2 * size - 1 { size } else { luby(round - size + 1) }
}
