//! Who is in each column of the school, so that no rule has to search the whole cast.

use bevy_ecs::prelude::*;
use skoolyard_content::{Point, Trait};

use crate::actor::{Body, Role, Traits, WorldExt};

const NOBODY: u32 = u32::MAX;

/// A linked list of people for each column, so that a move costs the same in any crowd.
#[derive(Resource)]
pub(crate) struct Index {
    heads: Vec<u32>,
    /// By order of moving.
    people: Vec<Link>,
}

struct Link {
    entity: Entity,
    traits: Traits,
    at: Point,
    before: u32,
    after: u32,
}

impl Index {
    pub fn new(width: i32) -> Self {
        Self { heads: vec![NOBODY; width as usize], people: Vec::new() }
    }

    /// People must be added in their order of moving.
    pub fn add(&mut self, entity: Entity, traits: Traits, at: Point) {
        self.people.push(Link { entity, traits, at, before: NOBODY, after: NOBODY });
        self.link(self.people.len() as u32 - 1);
    }

    fn column(&self, x: i32) -> usize {
        x.clamp(0, self.heads.len() as i32 - 1) as usize
    }

    fn link(&mut self, person: u32) {
        let column = self.column(self.people[person as usize].at.x);
        let after = std::mem::replace(&mut self.heads[column], person);
        let link = &mut self.people[person as usize];
        (link.before, link.after) = (NOBODY, after);
        if let Some(next) = self.people.get_mut(after as usize) {
            next.before = person;
        }
    }

    fn relocate(&mut self, person: u32, to: Point) {
        let Link { at, before, after, .. } = self.people[person as usize];
        let column = self.column(at.x);
        match self.people.get_mut(before as usize) {
            Some(previous) => previous.after = after,
            None => self.heads[column] = after,
        }
        if let Some(next) = self.people.get_mut(after as usize) {
            next.before = before;
        }
        self.people[person as usize].at = to;
        self.link(person);
    }

    fn links(&self, x: i32) -> impl Iterator<Item = (u32, &Link)> {
        let entry = |person: u32| self.people.get(person as usize).map(|link| (person, link));
        std::iter::successors(entry(self.heads[self.column(x)]), move |(_, link)| entry(link.after))
            .filter(move |(_, link)| link.at.x == x)
    }

    /// The people in a column with the row of each, in no order that anything may depend on.
    pub fn in_column(&self, x: i32) -> impl Iterator<Item = (Entity, i32)> {
        self.links(x).map(|(_, link)| (link.entity, link.at.y))
    }

    /// The first person at a position who has a trait, and of whom `test` holds.
    pub fn first_at(&self, at: Point, wanted: Trait, test: impl Fn(Entity) -> bool) -> Option<Entity> {
        let here = self.links(at.x).filter(|(_, link)| link.at.y == at.y && link.traits.has(wanted));
        here.filter(|(_, link)| test(link.entity))
            .min_by_key(|(order, _)| *order)
            .map(|(_, link)| link.entity)
    }

    /// Whether there is any such person.
    pub fn any_at(&self, at: Point, wanted: Trait, test: impl Fn(Entity) -> bool) -> bool {
        self.links(at.x).any(|(_, link)| link.at.y == at.y && link.traits.has(wanted) && test(link.entity))
    }
}

/// The one way in which a person changes place.
#[inline]
pub(crate) fn move_to(world: &mut World, who: Entity, to: Point) {
    world.part_mut::<Body>(who).at = to;
    let &Role { kind, order, .. } = world.part(who);
    if kind.is_person() {
        world.resource_mut::<Index>().relocate(order, to);
    }
}
