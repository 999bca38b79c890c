//! Trying one code after another.

use std::sync::Arc;

use skoolyard_content::caper::{Code, Deal};
use skoolyard_content::{Game, Report};

use crate::trial::{Caper, Flaw, SOLVING, Trial};

const MOST_TRIES: usize = 20;

/// The search for the first caper that is worth playing, from some code on. From that caper's own, it finds the same.
pub struct Offering {
    source: Arc<Game>,
    wanted: Deal,
    trial: Option<Trial>,
    ticks_spent: u64,
    refused: Vec<(Code, Flaw)>,
}

#[derive(Debug, thiserror::Error)]
#[error("none of the {MOST_TRIES} capers that were tried is worth playing")]
pub struct NoCaper;

impl Offering {
    /// Whatever alternatives `wanted` names are in every caper that is tried.
    pub const fn new(source: Arc<Game>, wanted: Deal) -> Self {
        Self { source, wanted, trial: None, ticks_spent: 0, refused: Vec::new() }
    }

    /// Does about so many ticks' work, or deals a caper, and gives the answer once there is one.
    pub fn work(&mut self, ticks: u32) -> Option<Result<Caper, NoCaper>> {
        self.ticks_spent += u64::from(ticks);
        let verdict = match &mut self.trial {
            Some(trial) => trial.work(ticks)?,
            None => Err(self.deal().err()?),
        };
        match verdict {
            Ok(caper) => Some(Ok(caper)),
            Err(flaw) => {
                self.refused.push((self.wanted.code, flaw));
                (self.wanted.code, self.trial) = (self.wanted.code.next(), None);
                (self.refused.len() >= MOST_TRIES).then_some(Err(NoCaper))
            }
        }
    }

    pub fn finish(&mut self) -> Result<Caper, NoCaper> {
        loop {
            if let Some(answer) = self.work(10_000) {
                return answer;
            }
        }
    }

    /// Out of 100. Nobody knows how many tries it will take, so it slows as it goes.
    pub const fn progress(&self) -> u32 {
        (100 * self.ticks_spent / (self.ticks_spent + SOLVING / 2)) as u32
    }

    /// The codes that would not do.
    pub fn refused(&self) -> &[(Code, Flaw)] {
        &self.refused
    }

    fn deal(&mut self) -> Result<(), Flaw> {
        let mut report = Report::default();
        let game = self.source.deal(&self.wanted, &mut report);
        let first_error = || report.sorted().first().map(|it| it.message.clone()).unwrap_or_default();
        self.trial = Some(Trial::new(game.ok_or_else(|| Flaw::Broken(first_error()))?.into()));
        Ok(())
    }
}
