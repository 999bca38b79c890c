//! Catapult pellets.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Point, Pose, Trait};

use super::things::{self, vanish};
use super::{falling, shields, water};
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::doors;
use crate::core::index::{Among, Index, move_to};
use crate::school::knockdown;
use crate::wiring::event::Event;
use crate::wiring::kinds::Kind;

/// For how many turns a pellet that has glanced off someone can still hit something.
const RISE: i32 = 4;

pub(crate) fn launch(world: &mut World, game: &Game, owner: Entity) {
    let Some(pellet) = things::ready(world, owner, Kind::Pellet) else { return };
    let body = world.body(owner);
    world.log(Event::CatapultFired { by: world.id_of(owner) });
    if !meets_barrier(world, game, body) {
        things::launch(world, game, pellet, body.ahead(1), body.facing, Pose::Fly);
    }
}

/// A pellet is small, so it passes through an open window above a wall that stops people.
fn meets_barrier(world: &World, game: &Game, body: Body) -> bool {
    let mut ahead = game.layout.barriers_ahead(body.at, body.facing);
    ahead.any(|barrier| barrier.rows.contains(body.at.y + 1) && doors::is_solid(world, barrier))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FlyPellet {
    turn: i32,
    /// How many rows it has risen since it was deflected.
    risen: i32,
}

impl Act for FlyPellet {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.hidden {
            return Step::Yield;
        }
        let Some(pellet) = game.pellets.get(&world.id_of(me)) else { return Step::Yield };
        self.turn = self.turn.saturating_add(1);
        let is_rising = self.risen > 0;
        let is_spent = if is_rising {
            self.risen > RISE
        } else {
            self.turn >= pellet.range || meets_barrier(world, game, body)
        };
        let can_hit = is_rising || self.turn >= pellet.range - pellet.hit_zone;
        if is_spent || (can_hit && strikes_something(world, game, body.at, body.at + pellet.tip)) {
            return vanish(world, me);
        }
        if let Some(victim) = (can_hit && !is_rising).then(|| target(world, body.at)).flatten() {
            if knockdown::can_be_felled(world, game, victim) {
                knockdown::hit(world, game, pellet.owner, victim);
                return vanish(world, me);
            }
            if world.body(victim).pose == Pose::KnockedOver {
                world.log(Event::Deflected { at: body.at });
                self.risen = 1;
            }
        } else if is_rising {
            self.risen += 1;
        }
        move_to(world, me, if self.risen > 0 { body.at.up(1) } else { body.ahead(1) });
        Step::Yield
    }
}

fn strikes_something(world: &mut World, game: &Game, at: Point, tip: Point) -> bool {
    shields::strike(world, game, tip)
        || water::strike_cup(world, game, tip)
        || falling::shake_tree(world, game, at)
}

/// The only one whom a pellet here can hit: an adult before a child.
fn target(world: &World, at: Point) -> Option<Entity> {
    let index = world.resource::<Index>();
    let first = index.at(at, Among::Those(Trait::Shootable)).next()?;
    let mut adults = index.at(at, Among::Those(Trait::Adult));
    Some(adults.find(|&adult| world.role(adult).is(Trait::Shootable)).unwrap_or(first))
}
