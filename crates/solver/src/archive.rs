//! The states that trials have reached, and the choice of which to try from next.
//!
//! They are shelved by where the cargo is, then by how much is left to do, then by the time of day. Each shelf
//! gets a share of the effort, and a promising one gets more. So a state that looks close to a win but is doomed
//! takes no more than its share, however many like it are found.

use skoolyard_content::Id;
use skoolyard_sim::{School, Snapshot};

use crate::OrderedMap;
use crate::driver::Step;
use crate::obstacle::Obstacle;

pub type ShelfId = usize;
pub type TrailId = usize;

const ROOT: ShelfId = 0;
/// The most states on a shelf, and in all. Each takes some tens of kilobytes.
const SHELF_ROOM: usize = 5;
const ROOM: usize = 2500;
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
    state: Option<(Box<Snapshot>, Option<TrailId>)>,
}

/// A step that a trial took, and the shelf of the state before it.
struct Trail {
    step: Step,
    from: ShelfId,
    before: Option<TrailId>,
}

pub struct Archive {
    shelves: Vec<Shelf>,
    trails: Vec<Trail>,
    states: usize,
}

impl Archive {
    pub fn new() -> Self {
        Self { shelves: vec![Shelf::default()], trails: Vec::new(), states: 0 }
    }

    /// Forgets everything but what has been blamed.
    pub fn clear(&mut self) {
        let blame = std::mem::take(&mut self.shelves[ROOT].blame);
        *self = Self::new();
        self.shelves[ROOT].blame = blame;
    }

    /// Shelves a state if there is none like it. Gives its shelf, and whether that had to be made.
    pub fn keep(&mut self, school: &School, address: Address, trail: Option<TrailId>) -> (ShelfId, bool) {
        let [outer @ .., (label, rank)] = address;
        let known = self.shelves.len();
        let shelf = outer.into_iter().fold(ROOT, |parent, (label, rank)| self.shelf_in(parent, label, rank));
        let is_new = self.shelves.len() > known;
        let twin = self.shelves[shelf].shelves.get(&label).map(|&twin| self.shelves[twin].rank);
        if twin.is_none_or(|twin| rank < twin) {
            let is_full =
                self.shelves[shelf].shelves.len() >= if self.states < ROOM { SHELF_ROOM } else { 1 };
            if twin.is_none() && is_full && !self.make_room(shelf, rank) {
                return (shelf, is_new);
            }
            let place = self.shelf_in(shelf, label, rank);
            let old = self.shelves[place].state.replace((Box::new(school.snapshot()), trail));
            self.states += usize::from(old.is_none());
        }
        (shelf, is_new)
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
                self.shelves[*id].state = None;
                self.states -= 1;
            })
            .is_some()
    }

    /// Puts a school into the state that has had least of its share. Gives that state's place, shelf and trail.
    pub fn take_next(&self, school: &mut School) -> (ShelfId, ShelfId, Option<TrailId>) {
        let (shelf, place) = TOLERANCE.into_iter().fold((ROOT, ROOT), |(_, parent), tolerance| {
            let choices = self.shelves[parent].shelves.values().map(|&id| (id, &self.shelves[id]));
            let best = choices.clone().map(|(_, it)| it.rank).min().unwrap_or(0);
            let owed = |it: &Shelf| {
                (it.effort + HANDICAP).saturating_mul((tolerance + it.rank - best).min(10_000).pow(3))
            };
            (parent, choices.min_by_key(|(_, it)| owed(it)).map_or(parent, |(id, _)| id))
        });
        let trail = self.shelves[place].state.as_ref().and_then(|(snapshot, trail)| {
            school.restore(snapshot);
            *trail
        });
        (place, shelf, trail)
    }

    fn lineage(&self, shelf: ShelfId) -> impl Iterator<Item = ShelfId> {
        std::iter::successors(Some(shelf), |id| self.shelves[*id].parent)
    }

    pub fn charge(&mut self, place: ShelfId, ticks: u64) {
        Vec::from_iter(self.lineage(place)).into_iter().for_each(|id| self.shelves[id].effort += ticks);
    }

    /// Blames an obstacle on a shelf and on those of the last few steps to it, where there was still time to act.
    pub fn blame(&mut self, shelf: ShelfId, trail: Option<TrailId>, obstacle: Obstacle, weight: u32) {
        const STEPS_BACK: usize = 4;
        let earlier = self.trail(trail).take(STEPS_BACK).map(|it| it.from);
        let mut shelves = Vec::from_iter(earlier.chain([shelf]).flat_map(|shelf| self.lineage(shelf)));
        shelves.sort_unstable();
        shelves.dedup();
        shelves.into_iter().for_each(|id| *self.shelves[id].blame.entry(obstacle).or_default() += weight);
    }

    /// What has been blamed on a shelf, and then on each that it is in.
    pub fn blamed(&self, shelf: ShelfId) -> impl Iterator<Item = &OrderedMap<Obstacle, u32>> {
        self.lineage(shelf).map(|id| &self.shelves[id].blame).filter(|blame| !blame.is_empty())
    }

    /// Everything that has been blamed, the most often first.
    pub fn worst(&self) -> Vec<Obstacle> {
        let mut all = Vec::from_iter(&self.shelves[ROOT].blame);
        all.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
        all.into_iter().map(|(obstacle, _)| *obstacle).collect()
    }

    pub fn extend(&mut self, before: Option<TrailId>, from: ShelfId, step: Step) -> TrailId {
        self.trails.push(Trail { step, from, before });
        self.trails.len() - 1
    }

    fn trail(&self, last: Option<TrailId>) -> impl Iterator<Item = &Trail> {
        std::iter::successors(last.map(|id| &self.trails[id]), |it| it.before.map(|id| &self.trails[id]))
    }

    /// The steps of a trail, the last first.
    pub fn steps_back(&self, last: Option<TrailId>) -> impl Iterator<Item = Step> {
        self.trail(last).map(|it| it.step)
    }
}
