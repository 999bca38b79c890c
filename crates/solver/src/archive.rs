//! The moments that trials have reached, and the choice of which to try from next.
//!
//! They are shelved by where the cargo is, then by how much is left to do, then by the time of day. Each shelf
//! gets a share of the effort, and a promising one gets more. So a state that looks close to a win but is doomed
//! takes no more than its share, however many like it are found.

use std::sync::Arc;

use skoolyard_content::Id;

use crate::OrderedMap;
use crate::moment::Moment;
use crate::obstacle::Obstacle;

pub type ShelfId = usize;

const ROOT: ShelfId = 0;
/// The most states on a shelf, and in all. Each takes some tens of kilobytes, and keeps those that led to it, so
/// it is the length of a round that bounds the memory.
const SHELF_ROOM: usize = 5;
const ROOM: usize = 1500;
/// For each level: a rank that is worse than the best by this much gets an eighth of its effort.
const TOLERANCE: [u64; 4] = [110, 45, 16, 5];
/// The effort that every shelf starts with, so that ranks count from the first.
const HANDICAP: u64 = 400;

/// What tells a state from others at one level, and how promising it is there. A lower rank is better.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Label {
    pub names: Vec<Id>,
    pub number: i32,
}

pub type Address = [(Label, u64); 4];

#[derive(Default)]
struct Shelf {
    parent: Option<ShelfId>,
    rank: u64,
    /// The ticks spent on trials from it.
    effort: u64,
    shelves: OrderedMap<Label, ShelfId>,
    blame: OrderedMap<Obstacle, u32>,
    moment: Option<Arc<Moment>>,
}

pub struct Archive {
    shelves: Vec<Shelf>,
    states: usize,
}

impl Archive {
    pub fn new() -> Self {
        Self { shelves: vec![Shelf::default()], states: 0 }
    }

    /// Forgets everything but what has been blamed, and hands over the moments.
    pub fn clear(&mut self) -> impl Iterator<Item = Arc<Moment>> + use<> {
        let mut old = std::mem::replace(self, Self::new()).shelves;
        self.shelves[ROOT].blame = std::mem::take(&mut old[ROOT].blame);
        old.into_iter().filter_map(|shelf| shelf.moment)
    }

    /// Finds the shelf for an address, and says whether it had to be made.
    pub fn shelf_at(&mut self, address: [(Label, u64); 3]) -> (ShelfId, bool) {
        let known = self.shelves.len();
        let shelf =
            address.into_iter().fold(ROOT, |parent, (label, rank)| self.shelf_in(parent, label, rank));
        (shelf, self.shelves.len() > known)
    }

    /// Puts a moment on its shelf, if there is none as good with that label.
    pub fn keep(&mut self, moment: &Arc<Moment>, (label, rank): (Label, u64)) {
        let shelf = moment.shelf;
        let twin = self.shelves[shelf].shelves.get(&label).map(|&twin| self.shelves[twin].rank);
        let is_full = self.shelves[shelf].shelves.len() >= if self.states < ROOM { SHELF_ROOM } else { 1 };
        if twin.map_or_else(|| !is_full || self.make_room(shelf, rank), |twin| rank < twin) {
            let place = self.shelf_in(shelf, label, rank);
            let old = self.shelves[place].moment.replace(moment.clone());
            self.states += usize::from(old.is_none());
        }
    }

    fn shelf_in(&mut self, parent: ShelfId, label: Label, rank: u64) -> ShelfId {
        let next = self.shelves.len();
        let id = *self.shelves[parent].shelves.entry(label).or_insert(next);
        if id == next {
            self.shelves.push(Shelf { parent: Some(parent), rank, ..Shelf::default() });
        }
        self.shelves[id].rank = self.shelves[id].rank.min(rank);
        id
    }

    /// Drops the state that has had most effort, if it has had its chance. The one with the fewest steps stays.
    fn make_room(&mut self, shelf: ShelfId, rank: u64) -> bool {
        let states = self.shelves[shelf].shelves.values().map(|id| &self.shelves[*id]).enumerate();
        let best = states.clone().min_by_key(|(_, it)| it.rank).filter(|(_, it)| it.rank <= rank);
        let others = states.filter(|(index, _)| Some(*index) != best.map(|(best, _)| best));
        let spent = others.filter(|(_, it)| it.effort > 2 * HANDICAP || it.rank > rank);
        let worst = spent.max_by_key(|(_, it)| (it.rank, it.effort)).map(|(index, _)| index);
        let dropped = worst.and_then(|index| self.shelves[shelf].shelves.shift_remove_index(index));
        dropped
            .inspect(|(_, id)| {
                self.shelves[*id].moment = None;
                self.states -= 1;
            })
            .is_some()
    }

    /// The moment that has had least of its share, and its place.
    pub fn take_next(&self) -> (ShelfId, Arc<Moment>) {
        let place = TOLERANCE.into_iter().fold(ROOT, |parent, tolerance| {
            let choices = self.shelves[parent].shelves.values().map(|&id| (id, &self.shelves[id]));
            let best = choices.clone().map(|(_, it)| it.rank).min().unwrap_or(0);
            let next = choices.min_by_key(|(_, it)| owed(it.effort, it.rank - best, tolerance));
            next.map_or(parent, |(id, _)| id)
        });
        (
            place,
            self.shelves[place].moment.clone().expect("a shelf is made for a moment, and keeps at least one"),
        )
    }

    fn lineage(&self, shelf: ShelfId) -> impl Iterator<Item = ShelfId> {
        std::iter::successors(Some(shelf), |id| self.shelves[*id].parent)
    }

    pub fn charge(&mut self, place: ShelfId, ticks: u64) {
        Vec::from_iter(self.lineage(place)).into_iter().for_each(|id| self.shelves[id].effort += ticks);
    }

    /// Blames an obstacle on a shelf and on those of the last few steps to it, where there was still time to act.
    pub fn blame(&mut self, moment: &Moment, obstacle: Obstacle, weight: u32) {
        const STEPS_BACK: usize = 4;
        let earlier =
            moment.arrival.iter().flat_map(|it| it.and_earlier()).take(STEPS_BACK).map(|it| it.from.shelf);
        let mut shelves = Vec::from_iter(earlier.chain([moment.shelf]).flat_map(|shelf| self.lineage(shelf)));
        shelves.sort_unstable();
        shelves.dedup();
        shelves.into_iter().for_each(|id| *self.shelves[id].blame.entry(obstacle).or_default() += weight);
    }

    /// What has been blamed on a shelf, and then on each that it is in.
    pub fn blamed(&self, shelf: ShelfId) -> impl Iterator<Item = &OrderedMap<Obstacle, u32>> {
        self.lineage(shelf).map(|id| &self.shelves[id].blame).filter(|blame| !blame.is_empty())
    }
}

/// Effort goes to whatever gives the least here. To be `tolerance` behind the best is to get an eighth as much.
pub fn owed(effort: u64, behind: u64, tolerance: u64) -> u64 {
    (effort + HANDICAP).saturating_mul((tolerance + behind).min(10_000).pow(3))
}
