//! A search for a way to win, which is done a slice at a time.

use skoolyard_content::Id;
use skoolyard_sim::{Outcome, School, Snapshot};

use crate::failure::Failure;
use crate::model::Reading;
use crate::plan::{Deed, Plan};
use crate::polish::Polisher;
use crate::trial::Explorer;

/// A tick of a game with more people and things than this counts for more.
const USUAL_SIZE: usize = 150;
/// To read an item of the model, or free a moment, takes about as long as so many ticks, though it is not charged for.
const TICKS_TO_AN_ITEM: u32 = 4;

#[derive(Clone, Debug)]
pub struct Limits {
    /// The uses that must not be done.
    pub without: Vec<Id>,
    /// How many ticks may be played in search of a way. Tidying one up may take an eighth as many again.
    pub ticks: u64,
}

impl Limits {
    const fn ticks_to_tidy(&self) -> u64 {
        self.ticks / 8
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { without: Vec::new(), ticks: 7_000_000 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub ticks_spent: u64,
    pub ticks_allowed: u64,
    pub trials: u64,
    /// The last deed of the trial that has come nearest.
    pub best: Option<Deed>,
    /// Whether it has won, and is only tidying up.
    pub has_won: bool,
}

/// The same school and limits give the same answer on every machine, however the work is sliced.
pub struct Search {
    school: School,
    start: Snapshot,
    limits: Limits,
    spent: u64,
    reading: Option<Reading>,
    explorer: Option<Explorer>,
    /// With the count of ticks at which it must stop.
    polisher: Option<(Polisher, u64)>,
    /// It is held back until the explorer has packed up.
    answer: Option<Result<Plan, Failure>>,
}

impl Search {
    /// Looks for a way from wherever this school is to the win of its day.
    pub fn new(school: &School, limits: Limits) -> Self {
        Self {
            school: school.fork(),
            start: school.snapshot(),
            limits,
            spent: 0,
            reading: None,
            explorer: None,
            polisher: None,
            answer: None,
        }
    }

    /// Plays about so many ticks, and gives the answer if that is enough.
    pub fn work(&mut self, ticks: u32) -> Option<Result<Plan, Failure>> {
        let Some(explorer) = &mut self.explorer else { return self.prepare(ticks) };
        if self.answer.is_some() {
            return self.answer.take_if(|_| explorer.pack_up(ticks.div_ceil(TICKS_TO_AN_ITEM) as usize));
        }
        let (school, limits) = (&mut self.school, &self.limits);
        let weight = school.actors().count().div_ceil(USUAL_SIZE) as u64;
        let end = self.spent + u64::from(ticks);
        while self.spent < end && self.answer.is_none() {
            let mut cost = 0;
            if let Some((polisher, limit)) = &mut self.polisher {
                cost = 1;
                if !polisher.advance(school) || (self.spent > *limit && polisher.has_plan()) {
                    self.answer = self.polisher.take().and_then(|(polisher, _)| polisher.into_plan()).map(Ok);
                }
            } else if self.spent >= limits.ticks {
                self.answer = Some(Err(explorer.findings.failure(school.game())));
            } else if let Some(steps) = explorer.advance(school, &mut cost) {
                let polisher = Polisher::new(school, self.start.clone(), steps, limits.without.clone());
                self.polisher = Some((polisher, self.spent + limits.ticks_to_tidy()));
            }
            self.spent += cost * weight;
        }
        None
    }

    pub fn finish(mut self) -> Result<Plan, Failure> {
        loop {
            if let Some(answer) = self.work(u32::MAX) {
                return answer;
            }
        }
    }

    pub fn progress(&self) -> Progress {
        let findings = self.explorer.as_ref().map(|it| &it.findings);
        Progress {
            ticks_spent: self.spent.min(self.limits.ticks),
            ticks_allowed: self.limits.ticks,
            trials: findings.map_or(0, |it| it.trials),
            best: findings.and_then(|it| it.furthest()),
            has_won: self.polisher.is_some() || matches!(self.answer, Some(Ok(_))),
        }
    }

    /// How far it has got, out of 100. The first three quarters are for looking, and the last for tidying up.
    pub fn percent(&self) -> u32 {
        let share = |part: u64, whole: u64, most: u64| (most * part / whole.max(1)).min(most) as u32;
        match &self.polisher {
            _ if self.answer.is_some() => 100,
            Some((_, limit)) => {
                100 - share(limit.saturating_sub(self.spent), self.limits.ticks_to_tidy(), 25)
            }
            None => share(self.spent, self.limits.ticks, 75),
        }
    }

    /// Reads some more of the model, and sets out once it has it all.
    fn prepare(&mut self, ticks: u32) -> Option<Result<Plan, Failure>> {
        if let Some(answer) = self.foregone() {
            return Some(answer);
        }
        let (school, limits) = (&self.school, &mut self.limits);
        let Some(reading) = &mut self.reading else {
            // This is all for one call, since a browser compiles the reading's code when it is first run.
            self.reading = Some(Reading::new(school, &limits.without));
            return None;
        };
        let model = (0..ticks.div_ceil(TICKS_TO_AN_ITEM)).find_map(|_| reading.advance())?;
        let explorer = Explorer::new(school, model, limits.without.clone());
        // There is little to hope for from stumbling about, unless scripts or quests hide the way.
        limits.ticks /= if explorer.is_blind() { 10 } else { 1 };
        (self.reading, self.explorer) = (None, Some(explorer));
        None
    }

    /// The answer, if there is no need to look for one.
    fn foregone(&self) -> Option<Result<Plan, Failure>> {
        let reason = match &self.school.today().outcome {
            Some(Outcome::Won { .. }) => {
                return Some(Ok(Plan { won_at: self.start.tick(), ..Plan::default() }));
            }
            Some(Outcome::Lost(loss)) => format!("the day is already lost: {}", loss.why),
            None if self.school.game().actions.is_empty() => {
                "the solver works with a game's `actions` and `uses`, and this game declares no actions"
                    .into()
            }
            None => return None,
        };
        Some(Err(Failure::because(reason)))
    }
}
