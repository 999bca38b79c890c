//! What a trial does next. Every choice is left to the dice, so that nothing is ever ruled out.

use rand::RngExt;
use rand::seq::IndexedRandom;
use skoolyard_content::Id;
use skoolyard_sim::{Destination, School};

use super::errands::{ERRAND_DEEDS, Errand};
use super::{Explorer, Trial};
use crate::archive::ShelfId;
use crate::driver::{Driver, Step};
use crate::model::{Chore, NodeId, Sketch, Task};
use crate::obstacle::Obstacle;
use crate::plan::Deed;

/// A longer wait is taken in parts of so many ticks, each of which is shelved.
const NAP: u64 = 600;
/// Each turn finishes an errand or adds one, and locked doors may need each other's keys.
const MOST_TURNS: usize = 24;

impl Explorer {
    pub(super) fn next_step(&mut self, school: &School, trial: &mut Trial) -> Option<Driver> {
        let now = school.clock().tick;
        for _ in 0..MOST_TURNS {
            let step = match trial.errands.pop() {
                Some(Errand::WaitUntil(tick)) => (tick > now).then(|| {
                    trial.errands.push(Errand::WaitUntil(tick));
                    Step::wait(tick.min(now + NAP))
                }),
                Some(Errand::Again { step, .. })
                    if step.deed != Deed::Wait && self.dice.random_ratio(1, 4) =>
                {
                    Some(Step::new(step.deed, step.place))
                }
                Some(Errand::Again { step, began }) => {
                    let not_before = now + step.not_before.saturating_sub(began);
                    return Some(Driver::new(school, Step { not_before, ..step }, 0));
                }
                Some(Errand::Go(place)) => Some(Step::new(Deed::Go { place }, Some(place))),
                Some(Errand::Aim { node, deeds_left }) => self.pursue(school, trial, node, deeds_left),
                None => self.make_for_goal(school, trial),
            };
            if let Some(step) = step.filter(|step| !self.put_off(school, trial, step)) {
                return Some(self.vary(school, trial.moment.shelf, step));
            }
        }
        None
    }

    fn pursue(&mut self, school: &School, trial: &mut Trial, node: NodeId, deeds_left: u32) -> Option<Step> {
        let sketch = self.model.sketch(school, node, Some(trial.whim)).filter(|_| deeds_left > 0)?;
        let has_begun = deeds_left < ERRAND_DEEDS;
        // What has been set going may as well happen while he gets on.
        if sketch.chores.is_empty() || (has_begun && sketch.deeds() == 0 && self.dice.random_ratio(1, 2)) {
            return None;
        }
        let chore = self.choose(&sketch);
        if chore.is_none_or(|it| it.node != node) {
            trial.errands.push(Errand::Aim { node, deeds_left: deeds_left - 1 });
        }
        self.act_on(school, trial, chore)
    }

    fn make_for_goal(&mut self, school: &School, trial: &mut Trial) -> Option<Step> {
        let sketch = self.model.sketch(school, self.model.goal, Some(trial.whim));
        let Some(sketch) = sketch.filter(|_| self.findings.trials == 1 || !self.dice.random_ratio(1, 12))
        else {
            trial.errands.extend(self.errand(school, &self.model.outlook(school), trial.moment.shelf));
            return None;
        };
        let chore = self.choose(&sketch);
        self.act_on(school, trial, chore)
    }

    /// One of the chores that nothing has to come before, or else none, which is to let things take their course.
    fn choose(&mut self, sketch: &Sketch) -> Option<Chore> {
        let open = sketch.chores.iter().filter(|it| !it.is_blocked).copied().map(Some);
        let choices = Vec::from_iter(open.chain((sketch.rest > 0).then_some(None)));
        let weight = |choice: &Option<Chore>| match choice {
            Some(Chore { task: Task::WaitUntil(_), .. }) => 4,
            Some(Chore { is_early: true, .. }) => 6,
            Some(_) => 24,
            None => 1,
        };
        *choices.choose_weighted(&mut self.dice, weight).ok()?
    }

    fn act_on(&mut self, school: &School, trial: &mut Trial, chore: Option<Chore>) -> Option<Step> {
        let place = match chore.map(|it| it.task) {
            None => return Some(Step::wait(school.clock().tick + self.dice.random_range(40..NAP))),
            Some(Task::Use { id, on, near }) => return Some(Step::new(Deed::Use { id, on }, near)),
            Some(Task::WaitUntil(time)) => {
                let late = self.dice.random_range(1..NAP) >> self.dice.random_range(0..6u32);
                trial.errands.push(Errand::WaitUntil(school.today().tick_at(school.game(), time) + 1 + late));
                return None;
            }
            Some(Task::Go(place)) => place,
            Some(Task::Leave) => self.anywhere(school)?,
        };
        Some(Step::new(Deed::Go { place }, Some(place)))
    }

    /// Has a closed way opened first, as a rule. He may also walk up to it, in case it opens by itself.
    fn put_off(&mut self, school: &School, trial: &mut Trial, step: &Step) -> bool {
        let to = match step.place {
            Some(Destination::At(at)) => Some(at),
            Some(Destination::Named(name)) => school.place(name),
            None => None,
        };
        let Some(gate) = to.and_then(|to| Obstacle::barring(school, to)) else { return false };
        self.findings.note_obstacle(school.game(), gate);
        let remedy = self.model.remedies.get(&gate).and_then(|it| it.choose(&mut self.dice));
        let remedy = remedy.filter(|_| self.dice.random_ratio(7, 8));
        trial.errands.extend(remedy.copied().map(Errand::aim));
        remedy.is_some()
    }

    /// Settles the timing and the manner of a step.
    fn vary(&mut self, school: &School, shelf: ShelfId, mut step: Step) -> Driver {
        let is_plain = self.findings.trials == 1 || step.deed == Deed::Wait;
        let is_risky = matches!(step.deed, Deed::Use { on: Some(on), .. } if self.is_at_stake(school, on));
        let longest =
            [0, 0, 0, 0, 60, 250, 700][self.dice.random_range(if is_risky { 2 } else { 0 }..7u32) as usize];
        if is_plain {
            return Driver::new(school, step, 0);
        }
        step.hurries = self.dice.random_ratio(1, 2);
        if self.dice.random_ratio(1, 8) {
            step.offset = self.dice.random_range(-3..=3);
        }
        let mut driver = Driver::new(school, step, self.dice.random_range(0..=longest));
        if is_risky && self.dice.random_ratio(1, 2) {
            let blamed = self.archive.blamed(shelf).take(1).flat_map(|blame| blame.keys());
            let people =
                blamed.filter_map(|it| if let Obstacle::Person(who) = it { Some(*who) } else { None });
            driver = Driver::new(school, step, 0).wary_of(people.collect());
        }
        driver
    }

    /// Whether something is cargo, and is not yet in the hero's hands.
    fn is_at_stake(&self, school: &School, body: Id) -> bool {
        self.cargo.contains(&body) && school.holder_of(body) != Some(school.game().hero_id())
    }
}
