//! Where people and things are: loose, held by something, or away.
//!
//! Every copy of a thing is an entity from the start. Whatever is held or away has a hidden body, and only
//! what is held knows of its holder, so no container has a list that could go stale.

mod fitting;
mod moving;
pub(crate) mod search;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{MAX_NESTING, Size};
use skoolyard_content::{Game, Id, Map, Point};

pub(crate) use self::fitting::fit_to_game;
pub(crate) use self::moving::{empty, put, remove, set_down, spawn, take, tidy};
use super::actor::WorldExt;
use super::clock::Clock;
use super::links;
use super::pace::Pace;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Whereabouts {
    /// The holder of each that is held, in the order in which they were put there.
    holders: Map<Id>,
    /// The tick on which each was brought out, the oldest first.
    spawned: Map<u64>,
    /// Where the game put each thing, so that an edit to that can be told from a move in play.
    homes: Map<(Option<Point>, Option<Id>)>,
}

impl Whereabouts {
    pub fn holdings(&self) -> impl Iterator<Item = (Id, Id)> {
        self.holders.iter().map(|(held, holder)| (*held, *holder))
    }

    pub fn spawned_on(&self, thing: Id) -> Option<u64> {
        self.spawned.get(&thing).copied()
    }
}

#[inline]
pub(crate) fn holder_of(world: &World, it: Entity) -> Option<Entity> {
    if !world.body(it).hidden {
        return None;
    }
    world.actor(*world.resource::<Whereabouts>().holders.get(&world.id_of(it))?)
}

/// Its holder, and that one's, and so on outwards.
pub(crate) fn holders_of(world: &World, it: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(holder_of(world, it), |&inner| holder_of(world, inner)).take(MAX_NESTING)
}

pub(crate) fn outermost(world: &World, it: Entity) -> Entity {
    holders_of(world, it).last().unwrap_or(it)
}

pub(crate) fn is_within(world: &World, it: Entity, holder: Entity) -> bool {
    holders_of(world, it).any(|outer| outer == holder)
}

#[inline]
pub(crate) fn place_of(world: &World, it: Entity) -> Point {
    let body = world.body(it);
    if body.hidden { world.body(outermost(world, it)).at } else { body.at }
}

#[inline]
pub(crate) fn is_about(world: &World, it: Entity) -> bool {
    !world.body(it).hidden || {
        let outer = outermost(world, it);
        !world.body(outer).hidden || outer == world.hero() || links::is_crossing(world, outer)
    }
}

/// Whether it, or whoever carries it, is on his way somewhere.
pub(crate) fn is_moving(world: &World, it: Entity) -> bool {
    let carrier = outermost(world, it);
    world.part::<Pace>(carrier).has_just_moved(world.resource::<Clock>().tick)
        || links::is_crossing(world, carrier)
}

pub(crate) fn contents(world: &World, holder: Entity) -> impl Iterator<Item = Entity> {
    let (holders, id) = (&world.resource::<Whereabouts>().holders, world.id_of(holder));
    holders.iter().filter(move |(_, by)| **by == id).filter_map(|(held, _)| world.actor(*held))
}

fn size_of(world: &World, game: &Game, it: Entity) -> Size {
    game.bulk(world.id_of(it)).map_or(Size::Fixed, |bulk| bulk.size)
}

pub(crate) fn carried(world: &World, game: &Game, who: Entity, size: Size) -> impl Iterator<Item = Entity> {
    contents(world, who).filter(move |&it| size_of(world, game, it) == size)
}

pub(crate) fn has_room(world: &World, game: &Game, holder: Entity, it: Entity) -> bool {
    let (held, room) = match (game.thing(world.id_of(holder)), size_of(world, game, it)) {
        (Some(container), _) => (contents(world, holder).count(), container.holds),
        (None, Size::Small) => (carried(world, game, holder, Size::Small).count(), game.settings.pockets),
        (None, Size::Big) => (carried(world, game, holder, Size::Big).count(), 1),
        (None, Size::Fixed) => return false,
    };
    held < room as usize
        && holder != it
        && !is_within(world, holder, it)
        && holders_of(world, holder).count() + layers_inside(world, it, MAX_NESTING) < MAX_NESTING
}

/// How deep its contents go, up to so many layers.
fn layers_inside(world: &World, it: Entity, most: usize) -> usize {
    let inner = contents(world, it).filter(|_| most > 0);
    inner.map(|held| 1 + layers_inside(world, held, most - 1)).max().unwrap_or(0)
}

/// Whether it is in a pocket or a hiding place, or is not about at all.
pub(crate) fn is_concealed(world: &World, game: &Game, it: Entity) -> bool {
    let mut inner = it;
    for holder in holders_of(world, it) {
        let hides = game.thing(world.id_of(holder)).map(|container| container.hides);
        if hides.unwrap_or_else(|| size_of(world, game, inner) == Size::Small) {
            return true;
        }
        inner = holder;
    }
    world.body(inner).hidden
}

/// How much its holders take from its sounds and smells.
pub(crate) fn muffling(world: &World, game: &Game, it: Entity) -> i32 {
    holders_of(world, it).filter_map(|holder| game.thing(world.id_of(holder))).map(|it| it.muffles).sum()
}
