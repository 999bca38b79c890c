//! What pellets, liquids, animals and the bike have in common.
//!
//! Every thing is an entity from the start of a game. One that is not about is hidden, and its
//! command idles until [`launch`] starts it afresh.

use bevy_ecs::prelude::*;
use skoolyard_content::schema::Phase;
use skoolyard_content::{Facing, Game, Id, Point, Pose};

use crate::core::act::Step;
use crate::core::actor::{Body, WorldExt};
use crate::core::stack::cancel_all;
use crate::wiring::kinds::Kind;

/// The thing with this ID, if it is put away and so can be used.
pub(crate) fn idle(world: &World, id: Id) -> Option<Entity> {
    world.actor(id).filter(|&thing| world.body(thing).hidden)
}

/// Someone's pellet, jet or stinkbomb, if he has one and it is put away.
pub(crate) fn ready(world: &World, owner: Entity, kind: Kind) -> Option<Entity> {
    let thing = world.roster().belongings.get(&(world.id_of(owner), kind));
    thing.copied().filter(|&thing| world.body(thing).hidden)
}

/// Brings a thing out, at the top of its list.
pub(crate) fn launch(world: &mut World, game: &Game, thing: Entity, at: Point, facing: Facing, pose: Pose) {
    cancel_all(world, game, thing);
    world.change_body(thing, |body| *body = Body { at, facing, pose, stride: None, hidden: false });
}

pub(crate) fn vanish(world: &mut World, thing: Entity) -> Step {
    world.change_body(thing, |body| body.hidden = true);
    Step::Yield
}

pub(crate) fn phases(game: &Game, animation: Id) -> &[Phase] {
    game.animations.get(&animation).map_or(&[], Vec::as_slice)
}

/// Plays one phase of an animation.
pub(crate) fn play(world: &mut World, who: Entity, phase: &Phase) {
    world.change_body(who, |body| {
        (body.at, body.pose) = (body.ahead(phase.by.x).up(-phase.by.y), phase.pose);
        if phase.turn {
            body.facing = body.facing.opposite();
        }
    });
}

/// Whether an animal can go so many columns on without meeting a barrier, forced stairs or the floor's end.
pub(crate) fn is_way_clear(world: &World, game: &Game, body: Body, columns: i32) -> bool {
    (0..columns).all(|n| {
        crate::core::doors::blocking(world, game, body.ahead(n), body.facing).is_none()
            && !game.staircase_at(body.ahead(n), body.facing).is_some_and(|stairs| stairs.forced)
            && game.floor_at(body.ahead(n + 1)).is_some()
    })
}

/// Where something that is put down lands: a column ahead, if the floor goes that far.
pub(crate) fn underfoot(game: &Game, body: Body) -> Point {
    if game.floor_at(body.ahead(1)).is_some() { body.ahead(1) } else { body.at }
}
