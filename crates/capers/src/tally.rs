//! How well a caper was played.

use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id};
use skoolyard_sim::School;
use skoolyard_solver::{Deed, Plan};

/// The minutes that par's time is rounded up to.
const ROUNDING: u64 = 15;

/// The lower is the better: first by levers, and then by time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tally {
    /// How many times any was pulled.
    pub levers: u32,
    pub time: Time,
}

impl Tally {
    /// The day so far.
    pub fn of(school: &School) -> Self {
        let today = school.today();
        let pulls = today.used.iter().filter(|(id, _)| is_lever(school.game(), **id));
        Self { levers: pulls.fold(0, |sum, (_, times)| times.saturating_add(sum)), time: today.time }
    }

    /// A plan never stops to think, so par allows half as long again.
    pub(crate) fn par(game: &Game, plan: &Plan) -> Self {
        let is_pull = |deed| matches!(deed, Deed::Use { id, .. } if is_lever(game, id));
        let minutes = (plan.won_at * 3 / 2).div_ceil(game.settings.ticks_per_minute as u64);
        let day = &game.days[0];
        Self {
            levers: plan.steps.iter().filter(|step| is_pull(step.deed)).count() as u32,
            time: Time(day.starts.0 + minutes.next_multiple_of(ROUNDING) as i32).min(day.ends),
        }
    }
}

pub(crate) fn is_lever(game: &Game, id: Id) -> bool {
    game.uses.get(&id).is_some_and(|it| it.lever.is_some())
}
