//! Journeys by the shortest way that is open. It is sought again at every stride, so it is never stale.
//! "He" is whoever walks.

use bevy_ecs::prelude::*;
use skoolyard_content::{Facing, Game, Gate, Leg, Point, Pose};

use super::act::Step;
use super::actor::{Stride, WorldExt};
use super::links::Cross;
use super::movement::{along, meet, start_stride, turn_round};
use super::{aside, doors, ground};

/// One turn of a journey, unless no way could ever lead there.
pub(super) fn advance(world: &mut World, game: &Game, me: Entity, to: Point) -> Option<Step> {
    let body = world.body(me);
    if let Some(stairs) = game.staircase_under(body.at) {
        return Some(stride(world, game, me, along(stairs, body.facing)));
    }
    if body.pose.is_sitting() {
        world.set_pose(me, Pose::Walk0);
        return Some(Step::Yield);
    }
    // With no way open, he goes as far as he can along the one that would be best.
    let way_to = |to| ground::way(world, game, me, body.at, to).or_else(|| game.way(body.at, to, |_| true));
    // Nobody can walk right up to a wall from the left, so he stops as near as he can.
    let mut short_of_it = (1..game.settings.sprite_size.x - 1).map(|columns| to.ahead(Facing::Left, columns));
    let way = way_to(to).or_else(|| short_of_it.find_map(way_to))?;
    let Some(&leg) = way.legs.first() else { return Some(Step::Done) };
    let next =
        if leg.by.is_some() { leg.to } else { body.at.ahead(Facing::towards(body.at.x, leg.to.x)?, 1) };
    let is_barred = leg.by.is_some_and(|gate| !ground::is_open(world, game, me, gate));
    if is_barred || ground::is_kept_out(world, game, me, body.at, next) {
        return Some(wait(world, me));
    }
    let facing = Facing::towards(body.at.x, leg.to.x).unwrap_or(body.facing);
    if facing != body.facing {
        return Some(turn_round(world, me));
    }
    Some(match doors::blocking(world, game, body.at, facing).filter(|_| leg.by.is_none()) {
        Some(barrier) => meet(world, game, me, barrier),
        None => take(world, game, me, leg),
    })
}

/// Starts along a leg that someone is facing.
pub(super) fn take(world: &mut World, game: &Game, me: Entity, Leg { to, by }: Leg) -> Step {
    match by {
        Some(Gate::Link(index)) => Step::push(Cross { link: game.links.keys()[usize::from(index)], to }),
        Some(_) => {
            stride(world, game, me, if to.y < world.body(me).at.y { Stride::Up } else { Stride::Down })
        }
        None => stride(world, game, me, Stride::Level),
    }
}

pub(super) fn stride(world: &mut World, game: &Game, me: Entity, stride: Stride) -> Step {
    if game.has_general_parts() {
        ground::time_stride(world, game, me);
    }
    start_stride(world, me, stride)
}

pub(super) fn wait(world: &mut World, me: Entity) -> Step {
    if give_up(world, me) { Step::Finish } else { Step::Yield }
}

/// Someone whose way is barred waits for it to open, unless he is on an aside or is the hero.
pub(super) fn give_up(world: &mut World, me: Entity) -> bool {
    aside::give_up(world, me) || me == world.hero()
}
