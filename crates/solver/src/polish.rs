//! Takes out of a winning run whatever it can do without, so that each step that is left has a reason.

use skoolyard_content::Id;
use skoolyard_sim::{Destination, Event, Input, Outcome, School, Snapshot};

use crate::driver::{Driver, Step, Turn};
use crate::plan::{Deed, Plan, PlanStep};

/// How many ticks later than before a simpler run may win.
const SLACK: u64 = 900;

/// The ways to simplify a run at one step, in the order in which they are tried.
#[derive(Clone, Copy)]
enum Cut {
    /// Leaves out so many steps. With `keeps_time`, the rest wait for their old ticks.
    Steps {
        count: usize,
        keeps_time: bool,
    },
    /// Only walks to where so many uses were done, and stands there for as long.
    Uses(usize),
    Pause,
    Manner,
}

const CUTS: [Cut; 9] = [
    Cut::Steps { count: 4, keeps_time: false },
    Cut::Steps { count: 2, keeps_time: false },
    Cut::Steps { count: 1, keeps_time: false },
    Cut::Steps { count: 2, keeps_time: true },
    Cut::Steps { count: 1, keeps_time: true },
    Cut::Uses(2),
    Cut::Uses(1),
    Cut::Pause,
    Cut::Manner,
];

/// The step and the cut that are tried when so many are left after them.
const fn nth_cut(left: usize) -> (usize, Cut) {
    (left / CUTS.len(), CUTS[CUTS.len() - 1 - left % CUTS.len()])
}

/// Steps, as far as they have been played.
#[derive(Clone, Default)]
struct Run {
    steps: Vec<Step>,
    /// For each that is finished: the tick on which it took place, and the state after it.
    marks: Vec<(u64, Snapshot)>,
    plan: Plan,
}

pub struct Polisher {
    start: Snapshot,
    without: Vec<Id>,
    best: Option<Run>,
    run: Run,
    driver: Option<Driver>,
    deadline: u64,
    /// The cuts that are left in this pass. It goes from the last step to the first, since those cost least to try.
    left: usize,
    /// Whether a step has gone in this pass, which may have made an earlier one idle.
    has_cut: bool,
}

impl Polisher {
    /// `school` has just won by these steps.
    pub fn new(school: &mut School, start: Snapshot, mut steps: Vec<Step>, without: Vec<Id>) -> Self {
        let deadline = school.clock().tick;
        steps.dedup_by(|later, earlier| {
            let are_waits = later.deed == Deed::Wait && earlier.deed == Deed::Wait;
            earlier.not_before = if are_waits { later.not_before } else { earlier.not_before };
            are_waits
        });
        school.restore(&start);
        let run = Run { steps, ..Run::default() };
        Self { start, without, best: None, run, driver: None, deadline, left: 0, has_cut: false }
    }

    pub fn has_plan(&self) -> bool {
        self.best.is_some()
    }

    pub fn into_plan(self) -> Option<Plan> {
        self.best.map(|run| run.plan)
    }

    /// Plays a tick, and says whether there is more to do.
    pub fn advance(&mut self, school: &mut School) -> bool {
        let Some(has_won) = self.play(school) else { return true };
        if has_won {
            let mut run = std::mem::take(&mut self.run);
            let unfinished = self.driver.take().filter(|it| it.step.deed != Deed::Wait);
            run.steps.truncate(run.marks.len());
            if let Some(driver) = unfinished {
                run.steps.push(driver.step);
                run.finish(school, &driver);
            }
            run.plan.won_at = school.clock().tick;
            self.has_cut |= self.best.as_ref().is_some_and(|best| run.weight() < best.weight());
            if self.best.is_none() {
                self.left = run.steps.len() * CUTS.len();
            }
            self.best = Some(run);
        } else if let (Some(best), (index, Cut::Uses(1))) = (&mut self.best, nth_cut(self.left)) {
            // A loss that comes later than the win would have shows only that he has not won.
            best.steps[index].foils = match &school.today().outcome {
                Some(Outcome::Lost(loss)) if school.clock().tick < best.plan.won_at => loss.by,
                _ => None,
            };
            best.plan.steps[index].foils = best.steps[index].foils;
        }
        self.driver = None;
        self.begin_next(school)
    }

    /// Gives whether the run has won, once it is over.
    fn play(&mut self, school: &mut School) -> Option<bool> {
        let step = self.run.steps.get(self.run.marks.len());
        let input = match step.map(|step| self.driver.get_or_insert_with(|| Driver::new(school, *step, 0))) {
            None => Input::default(),
            Some(driver) => match driver.steer(school) {
                Turn::Press(input) => input,
                Turn::Stopped(_) => return Some(false),
                Turn::Done => {
                    self.run.finish(school, driver);
                    self.driver = None;
                    return None;
                }
            },
        };
        school.tick(input);
        let (tick, plan) = (school.clock().tick, &mut self.run.plan);
        plan.inputs.extend((input != Input::default()).then_some((tick, input)));
        if school.events().iter().any(|it| matches!(it, Event::Used { id, .. } if self.without.contains(id)))
        {
            return Some(false);
        }
        let has_won = school.today().is_won();
        if has_won {
            let pulled = school.milestones().iter().filter(|it| it.tick > self.start.tick());
            plan.levers.clear();
            for lever in pulled.filter_map(|it| it.lever) {
                plan.levers.extend((!plan.levers.contains(&lever)).then_some(lever));
            }
        }
        (has_won || school.score().game_over || tick >= self.deadline).then_some(has_won)
    }

    fn begin_next(&mut self, school: &mut School) -> bool {
        let Some(best) = &self.best else { return false };
        loop {
            if self.left == 0 && std::mem::take(&mut self.has_cut) {
                self.left = best.steps.len() * CUTS.len();
            }
            let Some(left) = self.left.checked_sub(1) else { return false };
            self.left = left;
            let (index, cut) = nth_cut(left);
            if let Some(steps) = best.cut(index, cut) {
                let state = index.checked_sub(1).map_or(&self.start, |last| &best.marks[last].1);
                school.restore(state);
                self.run = best.as_far_as(index, state.tick(), steps);
                self.deadline = best.plan.won_at + if matches!(cut, Cut::Pause) { 0 } else { SLACK };
                return true;
            }
        }
    }
}

impl Run {
    /// What a cut lessens: a step counts once, and a use twice.
    fn weight(&self) -> usize {
        self.steps.len() + self.steps.iter().filter(|it| matches!(it.deed, Deed::Use { .. })).count()
    }

    fn finish(&mut self, school: &School, driver: &Driver) {
        let (tick, time) = (school.clock().tick, school.today().time);
        self.marks.push((driver.pressed.map_or(tick, |pressed| pressed - 1), school.snapshot()));
        let (Step { deed, foils, .. }, hurries) = (driver.step, driver.hurries(school));
        self.plan.steps.push(PlanStep { tick, time, at: school.hero().body.at, deed, hurries, foils });
    }

    fn cut(&self, index: usize, cut: Cut) -> Option<Vec<Step>> {
        let mut steps = Some(self.steps.clone()).filter(|steps| index < steps.len())?;
        match cut {
            Cut::Steps { count, keeps_time } => {
                steps.get(index..index + count + usize::from(keeps_time))?;
                for (step, (tick, _)) in steps.iter_mut().zip(&self.marks).skip(index).filter(|_| keeps_time)
                {
                    step.not_before = *tick;
                }
                steps.drain(index..index + count);
            }
            Cut::Uses(count) => {
                for (step, done) in
                    steps.get_mut(index..index + count)?.iter_mut().zip(&self.plan.steps[index..])
                {
                    let Deed::Use { .. } = step.deed else { return None };
                    let place = Destination::At(done.at);
                    let walk = Step::new(Deed::Go { place }, Some(place));
                    *step = Step { not_before: done.tick, hurries: step.hurries, ..walk };
                }
            }
            Cut::Pause => steps[index].not_before = 0,
            Cut::Manner => (steps[index].hurries, steps[index].offset) = (false, 0),
        }
        (steps != self.steps).then_some(steps)
    }

    /// Another run, which is the same as this for so many steps, up to that tick.
    fn as_far_as(&self, count: usize, tick: u64, steps: Vec<Step>) -> Self {
        let mut plan = self.plan.clone();
        plan.inputs.retain(|(pressed, _)| *pressed <= tick);
        plan.steps.truncate(count);
        Self { steps, marks: self.marks[..count].to_vec(), plan }
    }
}
