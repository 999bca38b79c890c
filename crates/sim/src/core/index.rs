//! Who is where, so that no rule has to search the whole cast.

use bevy_ecs::prelude::*;
use skoolyard_content::{Facing, Interval, Point, Pose, Trait};

use super::actor::{Body, Role, Traits, WorldExt};

/// Columns this far apart share a set, and so do rows, which keeps the index small in any school.
const COLUMNS: usize = 256;
const ROWS: usize = 128;
const WORD: usize = u64::BITS as usize;

/// The people to look among.
#[derive(Clone, Copy)]
pub(crate) enum Among {
    Everyone,
    Those(Trait),
    /// Those who can be punched, are up or on a chair, and face this way.
    OpenToAPunch(Facing),
}

impl Among {
    const COUNT: usize = 3 + Traits::MOST;

    const fn number(self) -> usize {
        match self {
            Self::OpenToAPunch(facing) => facing as usize,
            Self::Everyone => 2,
            Self::Those(wanted) => 3 + wanted as usize,
        }
    }
}

/// As much of a body as the index knows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Mark {
    at: Point,
    /// The way that he faces, if he is up or on a chair.
    upright: Option<Facing>,
}

impl Mark {
    #[inline]
    pub fn of(body: &Body) -> Self {
        let is_upright = body.pose.is_standing() || body.pose == Pose::SittingOnChair;
        Self { at: body.at, upright: is_upright.then_some(body.facing) }
    }
}

/// `N` sets of people, with a bit for each person. A number past the last set goes round to the first.
struct Sets<const N: usize> {
    words: usize,
    bits: Vec<u64>,
}

impl<const N: usize> Sets<N> {
    fn new(people: usize) -> Self {
        let words = people.div_ceil(WORD);
        Self { words, bits: vec![0; N * words] }
    }

    fn get(&self, set: usize) -> &[u64] {
        &self.bits[set % N * self.words..][..self.words]
    }

    fn word_of(&mut self, set: usize, person: usize) -> &mut u64 {
        &mut self.bits[set % N * self.words + person / WORD]
    }

    fn insert(&mut self, set: usize, person: usize) {
        *self.word_of(set, person) |= 1 << (person % WORD);
    }

    /// Puts someone in a set, or takes him out if he is in it.
    fn toggle(&mut self, set: usize, person: usize) {
        *self.word_of(set, person) ^= 1 << (person % WORD);
    }

    /// One word of several sets together.
    fn union(&self, sets: Interval, word: usize) -> u64 {
        sets.range().take(N).fold(0, |bits, set| bits | self.get(set as usize)[word])
    }
}

/// The set of people in each column, in each row and of each sort.
///
/// A move flips a few bits. A search intersects sets, so it passes over 64 people at a step and finds the
/// rest in the order of the cast, which is what settles ties.
#[derive(Resource)]
pub(crate) struct Index {
    /// By order of moving.
    people: Vec<(Entity, Mark)>,
    columns: Sets<COLUMNS>,
    rows: Sets<ROWS>,
    sorts: Sets<{ Among::COUNT }>,
}

impl Index {
    pub fn new(people: usize) -> Self {
        Self {
            people: Vec::with_capacity(people),
            columns: Sets::new(people),
            rows: Sets::new(people),
            sorts: Sets::new(people),
        }
    }

    /// People must be added in their order of moving.
    pub fn add(&mut self, entity: Entity, role: Role, traits: &[Trait], body: &Body) {
        let (person, mark) = (self.people.len(), Mark::of(body));
        self.people.push((entity, mark));
        for sort in traits.iter().copied().map(Among::Those).chain([Among::Everyone]) {
            self.sorts.insert(sort.number(), person);
        }
        self.toggle(role, mark);
    }

    #[inline]
    pub fn update(&mut self, role: Role, mark: Mark) {
        let before = std::mem::replace(&mut self.people[role.order as usize].1, mark);
        self.toggle(role, before);
        self.toggle(role, mark);
    }

    #[inline]
    fn toggle(&mut self, role: Role, Mark { at, upright }: Mark) {
        let person = role.order as usize;
        self.columns.toggle(at.x as usize, person);
        self.rows.toggle(at.y as usize, person);
        if let Some(facing) = upright.filter(|_| role.is(Trait::Punchable)) {
            self.sorts.toggle(Among::OpenToAPunch(facing).number(), person);
        }
    }

    /// The people at a position.
    pub fn at(&self, at: Point, among: Among) -> impl Iterator<Item = Entity> {
        let (column, row) = (self.columns.get(at.x as usize), self.rows.get(at.y as usize));
        let words = self.sorts.get(among.number()).iter().zip(column).zip(row);
        self.members(words.map(|((sort, column), row)| sort & column & row), move |there| there == at)
    }

    /// The people in some columns and rows.
    pub fn within(&self, columns: Interval, rows: Interval, among: Among) -> impl Iterator<Item = Entity> {
        let words = self.sorts.get(among.number()).iter().enumerate().map(move |(word, &sort)| {
            let level = if sort == 0 { 0 } else { sort & self.rows.union(rows, word) };
            if level == 0 { 0 } else { level & self.columns.union(columns, word) }
        });
        self.members(words, move |at| columns.contains(at.x) && rows.contains(at.y))
    }

    /// The people no more than so many columns and rows from a position.
    pub fn around(&self, at: Point, range: Point, among: Among) -> impl Iterator<Item = Entity> {
        let (from, to) = (at - range, at + range);
        self.within(Interval::new(from.x, to.x), Interval::new(from.y, to.y), among)
    }

    fn members(
        &self,
        words: impl Iterator<Item = u64>,
        is_there: impl Fn(Point) -> bool,
    ) -> impl Iterator<Item = Entity> {
        let words = words.enumerate().filter(|(_, bits)| *bits != 0);
        let people = words.flat_map(|(word, bits)| ones(bits).map(move |bit| word * WORD + bit));
        people.filter_map(move |person| {
            let (entity, mark) = self.people[person];
            is_there(mark.at).then_some(entity)
        })
    }
}

/// The places of the bits that are set, from the lowest.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

pub(crate) fn move_to(world: &mut World, who: Entity, to: Point) {
    world.change_body(who, |body| body.at = to);
}
