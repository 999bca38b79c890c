//! Solves each day again and again with levers taken away, to show an author what his game really needs.

use skoolyard_content::Id;
use skoolyard_content::language::Condition::{self, AtLeast, Exactly, Flag};
use skoolyard_sim::School;

use crate::model::Reading;
use crate::{Failure, Limits, Plan, Search};

/// The most solutions that are sought for a day.
const MAX_SOLUTIONS: usize = 12;
/// A day's survey ends after so many searches that find nothing.
const MAX_MISSES: usize = 3;
/// The searches after the first get this part of the usual ticks.
const SHARE: u64 = 5;

pub struct DayReport {
    /// Each has a set of levers of its own.
    pub solutions: Vec<Plan>,
    /// Why there are none.
    pub failure: Option<Failure>,
}

pub struct Survey {
    pub days: Vec<DayReport>,
    /// The levers that are in no solution.
    pub idle_levers: Vec<Id>,
    /// Those that are in none, but that a day on its own cannot judge, since they are earned over several.
    pub earned_levers: Vec<Id>,
    /// The levers that each win every day with no other, in a game of several days.
    pub master_keys: Vec<Id>,
}

impl Survey {
    /// Takes the school on the morning of each day. The first search of each gets so many ticks, and
    /// `solve` runs a search for the day with that index.
    pub fn of(
        mornings: &[School],
        ticks: u64,
        mut solve: impl FnMut(usize, Search) -> Result<Plan, Failure>,
    ) -> Self {
        let levers = Vec::from_iter(mornings.iter().take(1).flat_map(|school| {
            school.game().uses.iter().filter(|(_, it)| it.lever.is_some()).map(|(id, _)| *id)
        }));
        let mut solve = |day: usize, without: Vec<Id>, share: u64| {
            solve(day, Search::new(&mornings[day], Limits { without, ticks: ticks / share }))
        };
        let mut days =
            Vec::from_iter((0..mornings.len()).map(|day| survey_day(|it, share| solve(day, it, share))));
        let all_but = |kept: &[Id]| Vec::from_iter(levers.iter().copied().filter(|it| !kept.contains(it)));

        // The levers that nothing has needed so far get their chance, in place of each that a solution has.
        for (day, school) in mornings.iter().enumerate() {
            let on_offer = Reading::new(school, &[]).finish().uses_among(&levers);
            for base in bases(&days[day]) {
                loop {
                    let known = Vec::from_iter(pulled(&days));
                    let idle = Vec::from_iter(on_offer.iter().copied().filter(|it| !known.contains(it)));
                    let plan =
                        (!idle.is_empty()).then(|| solve(day, all_but(&[&base[..], &idle].concat()), SHARE));
                    match plan
                        .and_then(Result::ok)
                        .filter(|plan| plan.levers.iter().any(|it| idle.contains(it)))
                    {
                        Some(plan) => days[day].solutions.push(plan),
                        None => break,
                    }
                }
            }
        }

        let sole = |it: &Plan| if let [only] = it.levers[..] { Some(only) } else { None };
        let mut master_keys = levers.clone();
        master_keys.retain(|&lever| {
            let is_sole = |day: &DayReport| day.solutions.iter().any(|it| sole(it) == Some(lever));
            let mut wins = |(index, day): (usize, &DayReport)| {
                is_sole(day) || (day.failure.is_none() && solve(index, all_but(&[lever]), 2 * SHARE).is_ok())
            };
            days.len() > 1 && days.iter().any(is_sole) && days.iter().enumerate().rev().all(&mut wins)
        });
        let is_complete = days.iter().all(|day| day.failure.is_none());
        let unused = if is_complete { all_but(&Vec::from_iter(pulled(&days))) } else { Vec::new() };
        let (earned_levers, idle_levers) = unused
            .into_iter()
            .partition(|&lever| mornings.len() > 1 && mornings.iter().all(|it| is_unearned(it, lever)));
        Self { days, idle_levers, earned_levers, master_keys }
    }
}

/// Whether a use waits on a variable that lasts overnight.
fn is_unearned(morning: &School, lever: Id) -> bool {
    let game = morning.game();
    let is_kept = |condition: &&Condition| {
        matches!(condition, Flag(name) | AtLeast(name, _) | Exactly(name, _)
            if game.variables.get(&name.value).is_some_and(|it| it.kept))
    };
    let conditions = game.uses[&lever].when.iter().chain(&game.uses[&lever].needs);
    conditions.filter(is_kept).any(|it| !morning.holds_for(game.hero_id(), None, it))
}

fn pulled(days: &[DayReport]) -> impl Iterator<Item = Id> {
    days.iter().flat_map(|day| &day.solutions).flat_map(|plan| &plan.levers).copied()
}

/// Sets of levers that each lack one from a solution. There are none if the day needs no lever at all.
fn bases(day: &DayReport) -> Vec<Vec<Id>> {
    let mut solutions = Vec::from_iter(day.solutions.iter().map(|it| &it.levers));
    solutions.sort_by_key(|levers| levers.len());
    let mut bases = Vec::new();
    for levers in solutions.iter().take_while(|levers| !levers.is_empty()) {
        for spared in levers.iter() {
            let base = Vec::from_iter(levers.iter().copied().filter(|it| it != spared));
            if !bases.contains(&base) && bases.len() < MAX_MISSES {
                bases.push(base);
            }
        }
    }
    bases
}

/// Forbids one more lever of each answer, and gives a lever back if there is then no answer.
fn survey_day(mut solve: impl FnMut(Vec<Id>, u64) -> Result<Plan, Failure>) -> DayReport {
    let mut solutions = match solve(Vec::new(), 1) {
        Ok(first) => vec![first],
        Err(failure) => return DayReport { solutions: Vec::new(), failure: Some(failure) },
    };
    let (mut forbidden, mut vital) = (Vec::new(), Vec::new());
    while solutions.len() < MAX_SOLUTIONS && vital.len() < MAX_MISSES {
        let latest = solutions.last().into_iter().flat_map(|it| &it.levers);
        let choices = Vec::from_iter(latest.filter(|it| !vital.contains(*it)).copied());
        let Some(&lever) = choices.get(solutions.len() % choices.len().max(1)) else { break };
        match solve([&forbidden[..], &[lever]].concat(), SHARE) {
            Ok(plan) => {
                forbidden.push(lever);
                solutions.push(plan);
            }
            Err(_) => vital.push(lever),
        }
    }
    DayReport { solutions, failure: None }
}
