//! How things stood on one tick of a recording, so that a replay can tell when it has gone another way.

use std::fmt;

use crate::{Actor, School};

/// No word goes into it, so a translation leaves it as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub tick: u64,
    /// A digest of the hero's place, score and lines.
    pub hero: u32,
    /// A digest of where everyone and everything is.
    pub everyone: u32,
}

impl Mark {
    pub fn of(school: &School) -> Self {
        let place = |actor: Actor| [actor.body.at.x, actor.body.at.y].map(i64::from);
        let score = school.score();
        Self {
            tick: school.clock().tick,
            hero: digest(place(school.hero()).into_iter().chain([score.points, score.lines])),
            everyone: digest(school.actors().filter(|actor| !actor.body.hidden).flat_map(place)),
        }
    }

    /// Reads what follows a `#`.
    pub(super) fn read(line: &str) -> Option<Self> {
        let ["mark", tick, hero, everyone] = Vec::from_iter(line.split_whitespace())[..] else { return None };
        let digest = |word| u32::from_str_radix(word, 16).ok();
        Some(Self { tick: tick.parse().ok()?, hero: digest(hero)?, everyone: digest(everyone)? })
    }
}

/// FNV-1a, a number at a time. Recordings hold it, so it never changes.
fn digest(numbers: impl Iterator<Item = i64>) -> u32 {
    numbers.fold(0x811c_9dc5, |hash, number| (hash ^ number as u32).wrapping_mul(0x100_0193))
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "# mark {} {:08x} {:08x}", self.tick, self.hero, self.everyone)
    }
}
