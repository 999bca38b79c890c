//! Picking an alternative from each slot.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{BadCode, Code};
use crate::schema::Alternative;
use crate::{Id, Map};

/// Which caper it is, written like `BCD-FGH+Cake+Fog`.
///
/// The code picks whatever is not named. Saves and recordings name everything, so that new alternatives leave them be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Deal {
    pub code: Code,
    pub picks: Vec<Id>,
}

impl Deal {
    /// What stands between its parts.
    pub const JOINT: char = '+';
}

impl From<Code> for Deal {
    fn from(code: Code) -> Self {
        Self { code, picks: Vec::new() }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.code.fmt(f)?;
        self.picks.iter().try_for_each(|pick| write!(f, "{}{pick}", Self::JOINT))
    }
}

impl FromStr for Deal {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let mut parts = text.split(Self::JOINT);
        Ok(Self { code: parts.next().unwrap_or_default().parse()?, picks: parts.map(Id::new).collect() })
    }
}

impl TryFrom<String> for Deal {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl From<Deal> for String {
    fn from(deal: Deal) -> Self {
        deal.to_string()
    }
}

/// A game's `capers`.
#[derive(Clone, Copy)]
pub(crate) struct Slots<'a>(pub &'a Map<Map<Alternative>>);

impl<'a> Slots<'a> {
    pub fn get(self, id: Id) -> Option<&'a Alternative> {
        self.0.values().find_map(|slot| slot.get(&id))
    }

    fn fits(self, id: Id, others: &[Id]) -> bool {
        let shuns = |one, other| self.get(one).is_some_and(|it| it.not_with.contains(&other));
        others.iter().all(|&other| !shuns(id, other) && !shuns(other, id))
    }

    /// Fills each slot that `wanted` says nothing of, in order. One in which nothing fits is left empty.
    pub fn complete(self, wanted: &Deal) -> Deal {
        let named = |slot: &Map<Alternative>| wanted.picks.iter().copied().find(|id| slot.contains_key(id));
        let mut taken = Vec::from_iter(self.0.values().filter_map(named));
        let picks = self.0.iter().filter_map(|(&name, slot)| {
            let fitting = slot.keys().copied().filter(|&id| self.fits(id, &taken));
            let pick = named(slot).or_else(|| fitting.max_by_key(|&id| wanted.code.lot(name, id)))?;
            taken.push(pick);
            Some(pick)
        });
        Deal { code: wanted.code, picks: picks.collect() }
    }

    /// A few deals that have every alternative between them.
    pub fn samples(self) -> Vec<Deal> {
        let mut samples = Vec::<Deal>::new();
        loop {
            let mut picks = Vec::new();
            for slot in self.0.values() {
                let is_new = |id: &Id| samples.iter().all(|sample| !sample.picks.contains(id));
                picks.extend(slot.keys().copied().filter(is_new).find(|&id| self.fits(id, &picks)));
            }
            if picks.is_empty() {
                return samples;
            }
            samples.push(self.complete(&Deal { code: Code::of_seed(samples.len() as u64), picks }));
        }
    }
}
