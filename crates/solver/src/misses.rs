//! The trials that have failed nearest to a win, and the choice of which to repair next.

use std::sync::Arc;

use skoolyard_content::Id;

use crate::OrderedMap;
use crate::archive::owed;
use crate::moment::{Arrival, Moment};
use crate::obstacle::Obstacle;

pub type PileId = usize;

/// The most misses of one kind.
const PILE_ROOM: usize = 4;
/// A kind whose rank is worse than the best by this much gets an eighth of its effort.
const TOLERANCE: u64 = 12;
/// What each repair adds to the rank of a miss, so that others of its kind get their turn.
const STALENESS: u64 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub culprit: Obstacle,
    /// Where the cargo was.
    pub rooms: Vec<Id>,
    pub deeds_left: u64,
}

#[derive(Clone)]
pub struct Miss {
    /// The step in which it failed.
    pub last: Arrival,
    pub obstacles: Vec<Obstacle>,
    /// A lower one is nearer to a win.
    pub rank: u64,
}

/// The misses of one kind.
struct Pile {
    misses: Vec<Miss>,
    rank: u64,
    /// The ticks spent on repairing them.
    effort: u64,
}

#[derive(Default)]
pub struct Misses(OrderedMap<Kind, Pile>);

impl Misses {
    pub fn keep(&mut self, kind: Kind, miss: Miss) {
        let pile = self.0.entry(kind).or_insert(Pile { misses: Vec::new(), rank: miss.rank, effort: 0 });
        pile.rank = pile.rank.min(miss.rank);
        pile.misses.push(miss);
        pile.misses.sort_by_key(|it| it.rank);
        pile.misses.truncate(PILE_ROOM);
    }

    /// The best miss of the kind that has had least of its share.
    pub fn take_next(&mut self) -> Option<(PileId, Miss)> {
        let best = self.0.values().map(|it| it.rank).min()?;
        let piles = self.0.values_mut().enumerate();
        let (id, pile) = piles.min_by_key(|(_, it)| owed(it.effort, it.rank - best, TOLERANCE))?;
        let miss = pile.misses.iter_mut().min_by_key(|it| it.rank)?;
        miss.rank += STALENESS;
        Some((id, miss.clone()))
    }

    pub fn charge(&mut self, pile: PileId, ticks: u64) {
        self.0[pile].effort += ticks;
    }

    /// Forgets them all, and hands over their moments.
    pub fn clear(&mut self) -> impl Iterator<Item = Arc<Moment>> {
        self.0.drain(..).flat_map(|(_, pile)| pile.misses).map(|miss| miss.last.from)
    }
}
