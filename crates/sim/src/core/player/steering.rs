//! The four directions. "He" is the hero.

use bevy_ecs::prelude::*;
use skoolyard_content::{Facing, Game, Gate, Leg, Point};

use crate::core::act::Step;
use crate::core::actor::{Stride, WorldExt};
use crate::core::input::{Action, Actions};
use crate::core::movement::along;
use crate::core::{doors, ground, journeys};

/// From how many columns away Up or Down leads him to the end of a staircase or a link.
const RUN_UP: i32 = 3;

/// Up and Down come first, so that a stick which is pushed at a slant takes the next stairs.
pub(super) fn steer(world: &mut World, game: &Game, me: Entity, keys: Actions) {
    let at = world.body(me).at;
    let vertical = [Action::Up, Action::Down].into_iter().find(|key| keys.contains(*key));
    let sideways =
        [Facing::Left, Facing::Right].into_iter().find(|facing| keys.contains(Action::walk(*facing)));
    if let Some(stairs) = game.staircase_under(at) {
        let climbing = vertical
            .map(|key| if key == Action::Up { stairs.upwards() } else { stairs.upwards().opposite() });
        if let Some(facing) = climbing.or(sideways) {
            face(world, me, facing);
            journeys::stride(world, game, me, along(stairs, facing));
        }
    } else if let Some((from, leg)) = vertical.and_then(|key| entrance(world, game, key, RUN_UP)) {
        match Facing::towards(at.x, from.x) {
            Some(facing) => walk(world, game, me, facing),
            None => enter(world, game, me, leg),
        }
    } else if let Some(facing) = sideways {
        walk(world, game, me, facing);
    }
}

fn face(world: &mut World, me: Entity, facing: Facing) {
    world.change_body(me, |body| body.facing = facing);
}

fn walk(world: &mut World, game: &Game, me: Entity, facing: Facing) {
    face(world, me, facing);
    let at = world.body(me).at;
    let next = at.ahead(facing, 1);
    let has_no_choice =
        game.floor_at(next).is_none() || game.staircase_at(at, facing).is_some_and(|it| it.forced);
    if let Some(barrier) = doors::blocking(world, game, at, facing) {
        if ground::can_open(world, game, me, barrier) {
            doors::set_shut(world, game, barrier.id, false);
        }
    } else if has_no_choice {
        let stairs = game.layout.stairs_at(at, facing).map(Gate::Staircase);
        if let Some((_, leg)) = entrances(game).find(|&(from, leg)| from == at && leg.by == stairs)
            && is_usable(world, game, at, leg)
        {
            enter(world, game, me, leg);
        }
    } else if !ground::is_kept_out(world, game, me, at, next) {
        journeys::stride(world, game, me, Stride::Level);
    }
}

fn enter(world: &mut World, game: &Game, me: Entity, leg: Leg) {
    Facing::towards(world.body(me).at.x, leg.to.x).into_iter().for_each(|facing| face(world, me, facing));
    if let Step::Push(frame) = journeys::take(world, game, me, leg) {
        world.stack_mut(me).push(frame);
    }
}

/// Each end of each staircase and link, and where it leads.
fn entrances(game: &Game) -> impl Iterator<Item = (Point, Leg)> {
    let stairs = game.staircases.values().enumerate().flat_map(|(index, it)| {
        [(it.bottom, it.top), (it.top, it.bottom)].map(|ends| (ends, Gate::Staircase(index as u16)))
    });
    let links = game.links.values().enumerate();
    let links =
        links.flat_map(|(index, it)| it.crossings().map(move |ends| (ends, Gate::Link(index as u16))));
    stairs.chain(links).map(|((from, to), gate)| (from, Leg { to, by: Some(gate) }))
}

fn is_usable(world: &World, game: &Game, from: Point, leg: Leg) -> bool {
    let me = world.hero();
    leg.by.is_none_or(|gate| ground::is_open(world, game, me, gate))
        && !ground::is_kept_out(world, game, me, from, leg.to)
}

/// The nearest way that this key takes. One that stays level is taken with Up.
fn entrance(world: &World, game: &Game, key: Action, columns: i32) -> Option<(Point, Leg)> {
    let at = world.body(world.hero()).at;
    let near = entrances(game).filter(|&(from, leg)| {
        from.y == at.y
            && (from.x - at.x).abs() <= columns
            && (leg.to.y > from.y) == (key == Action::Down)
            && is_usable(world, game, from, leg)
    });
    near.min_by_key(|(from, _)| (from.x - at.x).abs())
}

/// Whether this key would take him along stairs or a link from where he stands.
pub(super) fn is_at_entrance(world: &World, game: &Game, key: Action) -> bool {
    game.layout.spot(world.body(world.hero()).at).is_step || entrance(world, game, key, 1).is_some()
}
