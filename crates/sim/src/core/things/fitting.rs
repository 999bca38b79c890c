//! Puts things in their places in a new game, and keeps them in possible ones after an edit.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id};

use super::moving::relocate;
use super::{Whereabouts, holder_of, outermost};
use crate::core::actor::WorldExt;
use crate::core::links;

pub(crate) fn fit_to_game(world: &mut World, game: &Game) {
    let is_kept = |id: &Id| game.bulk(*id).is_some();
    let mut whereabouts = std::mem::take(&mut *world.resource_mut::<Whereabouts>());
    whereabouts.homes.retain(|id, _| is_kept(id));
    whereabouts.spawned.retain(|id, _| is_kept(id));
    whereabouts
        .holders
        .retain(|id, _| is_kept(id) && world.actor(*id).is_some_and(|it| world.body(it).hidden));
    world.insert_resource(whereabouts);
    send_home(world, game);
    let held = world.resource::<Whereabouts>().holders.keys().filter_map(|id| world.actor(*id));
    for it in Vec::from_iter(held) {
        if is_trapped(world, game, it) {
            relocate(world, game, it, world.body(it).at, None, false);
        }
    }
    let loose = game.copies().filter_map(|(id, _)| world.actor(id)).filter(|&it| !world.body(it).hidden);
    for it in Vec::from_iter(loose.filter(|&it| game.floor_at(world.body(it).at).is_none())) {
        relocate(world, game, it, world.body(it).at, None, false);
    }
}

/// Puts each thing that is new, or that an edit has moved, where the game says.
fn send_home(world: &mut World, game: &Game) {
    for (id, thing) in &game.things {
        for (number, &copy) in game.copies_of(id).enumerate() {
            let home = if number < thing.count as usize { (thing.at, thing.inside) } else { (None, None) };
            let is_new = world.resource_mut::<Whereabouts>().homes.insert(copy, home) != Some(home);
            if let Some(it) = world.actor(copy).filter(|_| is_new) {
                let holder = home.1.and_then(|holder| world.actor(holder));
                relocate(world, game, it, home.0.unwrap_or(world.body(it).at), holder, home.0.is_none());
            }
        }
    }
}

/// Whether its holder has gone or is inside it, or it is a person in something that is away.
fn is_trapped(world: &World, game: &Game, it: Entity) -> bool {
    let Some(holder) = holder_of(world, it) else { return true };
    let outer = outermost(world, it);
    let is_away = world.body(outer).hidden && !links::is_crossing(world, outer);
    game.bulk(world.id_of(holder)).is_none()
        || holder_of(world, outer).is_some()
        || (is_away && world.role(it).kind.is_person())
}
