//! Drops and conkers, and the heads that they land on.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Point, Pose, Trait};

use super::secrets::{self, Lock};
use super::things::{self, vanish};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::index::move_to;
use crate::school::knockdown;
use crate::wiring::kinds::Kind;

/// A pellet is here. Says whether it has brought a conker down.
pub(crate) fn shake_tree(world: &mut World, game: &Game, at: Point) -> bool {
    let in_tree =
        game.conker.first().filter(|(_, conker)| conker.x.contains(at.x) && conker.y.contains(at.y));
    let Some(conker) = in_tree.and_then(|(id, _)| things::idle(world, *id)) else { return false };
    things::launch(world, game, conker, at.up(2), Facing::Left, Pose::Conker);
    true
}

/// The first person with a trait whose head is just under a tile.
pub(crate) fn head_under(world: &World, game: &Game, tile: Point, wanted: Trait) -> Option<Entity> {
    world.first_with(wanted, |person| knockdown::head(world, game, person) == Some(tile.up(-1)))
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall;

impl Act for Fall {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.hidden {
            return Step::Yield;
        }
        let has_landed = game.floor_at(body.at).is_some() || body.at.y > game.layout.levels.max;
        if has_landed || hits_someone(world, game, me, body.at) {
            return vanish(world, me);
        }
        move_to(world, me, body.at.up(-1));
        Step::Yield
    }
}

fn hits_someone(world: &mut World, game: &Game, me: Entity, at: Point) -> bool {
    let role = world.role(me);
    let (drips, lock) = match role.kind {
        Kind::WaterDrop => (&game.water_drop, Lock::Bike),
        Kind::SherryDrop => (&game.sherry_drop, Lock::Storeroom),
        _ => return game.conker.get(&role.id).is_some_and(|conker| conk(world, game, at + conker.tip)),
    };
    let victim = drips.get(&role.id).and_then(|drip| head_under(world, game, at + drip.tip, lock.holders()));
    let Some(victim) = victim else { return false };
    secrets::reveal(world, game, victim, lock);
    if world.body(victim).pose.is_standing() {
        knockdown::deck(world, game, victim);
    }
    true
}

fn conk(world: &mut World, game: &Game, tip: Point) -> bool {
    let victims =
        [Trait::FelledByConker, Trait::StunnedByConker].map(|kind| head_under(world, game, tip, kind));
    let first = victims.into_iter().flatten().min_by_key(|&victim| world.role(victim).order);
    let Some(victim) = first.filter(|&victim| world.body(victim).pose.is_standing()) else { return false };
    let role = world.role(victim);
    if role.is(Trait::StunnedByConker) && role.is(Trait::Adult) && victim != world.hero() {
        knockdown::stun(world, game, victim);
    } else {
        knockdown::deck(world, game, victim);
    }
    true
}
