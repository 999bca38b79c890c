//! Keeping out of trouble, by winding a take back to before its lines and doing something else first.

use std::rc::Rc;

use crate::dodges::{dodges, plotters};
use crate::take::{Cut, Moment, Outcome, RUIN, Take, require};

/// The effort spent on making one walk cheaper.
pub const WALK_EFFORT: u64 = 2000;
/// How far over its ceiling a first draft may go, in the hope that dodges will bring it back under.
const LEEWAY: i64 = 3500;
/// Lines that are too many to have come from being seen once.
pub const GRAVE: i64 = 1500;

impl Take<'_> {
    /// Plays `goal`, and then spends up to `effort` on making it cheaper. It must be able to start anywhere.
    pub fn carefully(&mut self, effort: u64, goal: impl Fn(&mut Self) -> Outcome) -> Outcome {
        let start = self.mark();
        self.carefully_since(&start, effort, goal)
    }

    /// The same, with leave to change what has been played since `start`.
    pub fn carefully_since(
        &mut self,
        start: &Rc<Moment>,
        effort: u64,
        goal: impl Fn(&mut Self) -> Outcome,
    ) -> Outcome {
        let ceiling = self.ceiling();
        let mut outcome = self.within(ceiling.saturating_add(LEEWAY), &goal);
        let mut best = self.mark();
        let (last_effort, mut mended_to) = (self.effort + effort, start.tick);
        loop {
            let moments = best.since(start);
            let mut troubles = moments.array_windows().filter(|[a, b]| b.tally.cost > a.tally.cost);
            let Some([before, after]) = troubles.find(|[_, after]| after.tick > mended_to) else { break };
            self.go_to(before);
            let is_grave = after.tally.cost - before.tally.cost >= GRAVE;
            let plotters = if is_grave { plotters(self.school()) } else { Vec::new() };
            let dodges = dodges(&moments, after, &plotters);
            // A draft that was cut short has more trouble to come, so any that gets to the end is better.
            let is_whole = outcome.is_ok() || (best.tally.cost >= RUIN && ceiling >= RUIN);
            let dearest = if is_whole { best.tally.cost - 1 } else { ceiling.min(RUIN - 1) };

            let mended = dodges.into_iter().find_map(|(from, dodge)| {
                (self.effort < last_effort).then(|| self.go_to(from))?;
                let played = self.within(dearest, |take| dodge.play(take).and_then(|()| goal(take)));
                // The end of the game, put off, can be put off again.
                let is_reprieve =
                    (RUIN..=dearest).contains(&self.tally().cost) && self.school().score().game_over;
                (played.is_ok() || is_reprieve).then_some(played)
            });
            match mended {
                Some(played) => (outcome, best) = (played, self.mark()),
                None => mended_to = after.tick,
            }
        }
        self.go_to(&best);
        outcome.and(require(best.tally.cost <= ceiling))
    }

    /// Waits for the first moment at which `act` comes off, trying it every `gap` ticks.
    pub fn when_possible(&mut self, limit: u64, gap: u64, act: impl Fn(&mut Self) -> Outcome) -> Outcome {
        let deadline = self.now() + limit;
        while !self.attempt(&act) {
            require(self.now() < deadline)?;
            self.wait(gap)?;
        }
        Ok(())
    }

    /// Plays whichever of the options costs least.
    pub fn cheapest<T>(
        &mut self,
        options: impl IntoIterator<Item = T>,
        play: impl Fn(&mut Self, T) -> Outcome,
    ) -> Outcome {
        let (start, mut best) = (self.mark(), None::<Rc<Moment>>);
        for option in options {
            let dearest = best.as_ref().map_or(self.ceiling(), |best| best.tally.cost - 1);
            self.go_to(&start);
            if dearest >= start.tally.cost && self.within(dearest, |take| play(take, option)).is_ok() {
                best = Some(self.mark());
            }
        }
        self.go_to(&best.ok_or(Cut)?);
        Ok(())
    }
}
