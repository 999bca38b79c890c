//! Finding out whether one caper is worth playing.

use std::sync::Arc;

use skoolyard_content::caper::Deal;
use skoolyard_content::{Game, Id};
use skoolyard_sim::{Input, School};
use skoolyard_solver::{Failure, Limits, Plan, Search};

use crate::tally::{Tally, is_lever};

/// The ticks in which it has to be solved. Changing any of these changes which capers are offered.
pub(crate) const SOLVING: u64 = 300_000;
/// The ticks in which it must then not be solved with no lever.
const CHEATING: u64 = 60_000;
/// The ticks in which a better way is then sought without each lever of the first, to make par worth beating.
const BETTERING: u64 = 50_000;

/// A caper that is worth playing.
#[derive(Clone, Debug)]
pub struct Caper {
    pub deal: Deal,
    pub game: Arc<Game>,
    pub plan: Plan,
    pub par: Tally,
}

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("it has an error: {0}")]
    Broken(String),
    #[error("it is won by doing nothing")]
    WinsItself,
    #[error("it was not solved: {0}")]
    Unsolved(Box<Failure>),
    #[error("it needs no lever")]
    NeedsNoLever,
}

pub(crate) struct Trial {
    game: Arc<Game>,
    stage: Stage,
}

enum Stage {
    StandingBy(Box<School>),
    Solving(Box<Search>),
    Cheating(Box<Search>, Plan),
    Bettering { search: Box<Search>, best: Plan, untried: Vec<Id> },
}

impl Trial {
    pub fn new(game: Arc<Game>) -> Self {
        Self { stage: Stage::StandingBy(School::as_usual(game.clone()).into()), game }
    }

    /// Does about so many ticks' work, and gives the verdict once there is one.
    pub fn work(&mut self, ticks: u32) -> Option<Result<Caper, Flaw>> {
        let game = &self.game;
        let search =
            |without, ticks| Search::new(&School::as_usual(game.clone()), Limits { without, ticks }).into();
        self.stage = match &mut self.stage {
            Stage::StandingBy(school) => {
                (0..ticks).for_each(|_| school.tick(Input::default()));
                if school.today().is_won() {
                    return Some(Err(Flaw::WinsItself));
                }
                school.today().outcome.as_ref()?;
                Stage::Solving(search(Vec::new(), SOLVING))
            }
            Stage::Solving(solving) => match solving.work(ticks)? {
                Err(failure) => return Some(Err(Flaw::Unsolved(failure.into()))),
                Ok(plan) if plan.levers.is_empty() => return Some(Err(Flaw::NeedsNoLever)),
                Ok(plan) => {
                    let levers = game.uses.keys().copied().filter(|&id| is_lever(game, id));
                    Stage::Cheating(search(levers.collect(), CHEATING), plan)
                }
            },
            Stage::Cheating(cheating, plan) => {
                if cheating.work(ticks)?.is_ok() {
                    return Some(Err(Flaw::NeedsNoLever));
                }
                let mut untried = plan.levers.clone();
                let search = search(Vec::from_iter(untried.pop()), BETTERING);
                Stage::Bettering { search, best: plan.clone(), untried }
            }
            Stage::Bettering { search: bettering, best, untried } => {
                match bettering.work(ticks)? {
                    Ok(plan) if plan.levers.is_empty() => return Some(Err(Flaw::NeedsNoLever)),
                    Ok(plan) if Tally::par(game, &plan) < Tally::par(game, best) => *best = plan,
                    _ => {}
                }
                let Some(lever) = untried.pop() else {
                    let (deal, par) = (game.caper()?.clone(), Tally::par(game, best));
                    return Some(Ok(Caper { deal, game: game.clone(), par, plan: best.clone() }));
                };
                *bettering = search(vec![lever], BETTERING);
                return None;
            }
        };
        None
    }
}
