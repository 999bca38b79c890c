//! Picking up, putting down, bringing out and taking away.

use bevy_ecs::prelude::*;
use skoolyard_content::schema::Size;
use skoolyard_content::{Game, Id, Point, Pose};

use super::{Whereabouts, contents, has_room, holder_of, is_about, is_within, place_of, size_of};
use crate::core::actor::WorldExt;
use crate::core::aside;
use crate::core::clock::Clock;
use crate::core::index::move_to;
use crate::core::movement::cancel_stride;
use crate::core::rules::Parties;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;

/// The one way in which anything changes hands or place.
pub(super) fn relocate(
    world: &mut World,
    game: &Game,
    it: Entity,
    at: Point,
    holder: Option<Entity>,
    hidden: bool,
) {
    let (role, holder) = (world.role(it), holder.map(|holder| world.id_of(holder)));
    if role.kind.is_person() {
        world.stack_mut(it).discard(|frame| matches!(frame, Frame::Cross(_) | Frame::MoveDoor(_)));
        aside::forget_way_back(world, it);
        cancel_stride(world, it);
    }
    let at = game.landing_place(at);
    world.change_body(it, |body| (body.at, body.hidden, body.pose) = (at, hidden, Pose::Walk0));
    let holders = &mut world.resource_mut::<Whereabouts>().into_inner().holders;
    holders.shift_remove(&role.id);
    holders.extend(holder.map(|holder| (role.id, holder)));
}

pub(crate) fn set_down(world: &mut World, game: &Game, it: Entity, at: Point) {
    relocate(world, game, it, at, None, false);
    world.log(Event::Moved { what: world.id_of(it), into: None });
}

fn put_inside(world: &mut World, game: &Game, it: Entity, holder: Entity) {
    relocate(world, game, it, place_of(world, holder), Some(holder), true);
    world.log(Event::Moved { what: world.id_of(it), into: Some(world.id_of(holder)) });
}

/// Whatever it held is left behind. The hero cannot be removed.
pub(crate) fn remove(world: &mut World, game: &Game, it: Entity) {
    if it != world.hero() {
        empty(world, game, it);
        relocate(world, game, it, place_of(world, it), None, true);
        let id = world.id_of(it);
        world.resource_mut::<Whereabouts>().spawned.shift_remove(&id);
    }
}

pub(crate) fn empty(world: &mut World, game: &Game, holder: Entity) {
    for held in Vec::from_iter(contents(world, holder)) {
        set_down(world, game, held, place_of(world, holder));
    }
}

pub(crate) fn take(world: &mut World, game: &Game, parties: Parties, name: Id) {
    let wanted = parties.nearest(world, game, name, |it| holder_of(world, it) != Some(parties.me));
    if let Some(it) = wanted.filter(|&it| has_room(world, game, parties.me, it)) {
        put_inside(world, game, it, parties.me);
    }
}

/// Moves the nearest that is not there already, or else brings in one that is away.
pub(crate) fn put(world: &mut World, game: &Game, parties: Parties, name: Id, place: Id) {
    let holder = holder_named(world, game, parties, place);
    let nearest =
        parties.nearest(world, game, name, |it| holder.is_none_or(|holder| !is_within(world, it, holder)));
    let Some(it) = nearest.or_else(|| parties.bodies(world, game, &name).find(|&it| !is_about(world, it)))
    else {
        return;
    };
    match holder {
        Some(holder) if has_room(world, game, holder, it) => put_inside(world, game, it, holder),
        Some(_) => {}
        None => {
            if let Some(at) = parties.place(world, game, place) {
                set_down(world, game, it, at);
            }
        }
    }
}

/// It goes into a holder that has room for it, and otherwise lies at that place.
pub(crate) fn spawn(world: &mut World, game: &Game, parties: Parties, thing: Id, place: Id) {
    let Some((it, at)) = spare(world, game, thing).zip(parties.place(world, game, place)) else { return };
    remove(world, game, it);
    match holder_named(world, game, parties, place)
        .filter(|&holder| has_room(world, game, holder, it) && is_portable(world, game, it))
    {
        Some(holder) => put_inside(world, game, it, holder),
        None => relocate(world, game, it, at, None, false),
    }
    let (id, now) = (world.id_of(it), world.resource::<Clock>().tick);
    world.resource_mut::<Whereabouts>().spawned.insert(id, now);
}

/// A copy that is away, or else the one that was brought out longest ago.
fn spare(world: &World, game: &Game, thing: Id) -> Option<Entity> {
    let copies = Vec::from_iter(game.copies_of(&thing).copied());
    let away = copies.iter().filter_map(|id| world.actor(*id)).find(|&it| !is_about(world, it));
    away.or_else(|| {
        world.actor(*world.resource::<Whereabouts>().spawned.keys().find(|id| copies.contains(id))?)
    })
}

fn is_portable(world: &World, game: &Game, it: Entity) -> bool {
    size_of(world, game, it) != Size::Fixed
}

/// The person or thing that a place's name stands for, unless a location, a room or a region has that name.
fn holder_named(world: &World, game: &Game, parties: Parties, place: Id) -> Option<Entity> {
    let is_ground = game.locations.contains_key(&place)
        || game.rooms.contains_key(&place)
        || game.regions.contains_key(&place);
    if is_ground { None } else { parties.nearest(world, game, place, |_| true) }
}

/// Takes away what has had its time, and keeps held people where their holders are.
pub(crate) fn tidy(world: &mut World, game: &Game) {
    let (whereabouts, now) = (world.resource::<Whereabouts>(), world.resource::<Clock>().tick);
    let is_stale = |(id, since): &(&Id, &u64)| {
        game.thing(**id)
            .and_then(|it| it.lasts)
            .is_some_and(|lasts| now.saturating_sub(**since) >= lasts as u64)
    };
    let stale =
        Vec::from_iter(whereabouts.spawned.iter().filter(is_stale).filter_map(|(id, _)| world.actor(*id)));
    let people = whereabouts.holders.keys().filter(|id| game.thing(**id).is_none());
    for person in Vec::from_iter(people.filter_map(|id| world.actor(*id))) {
        move_to(world, person, place_of(world, person));
    }
    stale.into_iter().for_each(|it| remove(world, game, it));
}
