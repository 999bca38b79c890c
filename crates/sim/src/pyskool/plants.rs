//! Plants, which shoot up when they are watered and lift whoever is on the pot.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point, Pose};

use super::hero::flight::FallToFloor;
use super::things::vanish;
use super::water::Liquid;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::index::move_to;
use crate::core::movement::cancel_stride;
use crate::core::stack::cancel_all;
use crate::pyskool::water::Wet;
use crate::wiring::event::Event;

/// How many rows above its own position someone stands on a plant.
const POT: i32 = 1;
const HALF_GROWN: i32 = 2;
const FULLY_GROWN: i32 = 3;

/// The plant on whose pot someone here would be standing.
pub(crate) fn pot_at(game: &Game, at: Point) -> Option<Id> {
    game.plants.iter().find(|(_, plant)| plant.at.up(POT) == at).map(|(id, _)| *id)
}

/// How many rows up a pot or a plant holds someone here, if one does.
pub(crate) fn height_under(world: &World, game: &Game, at: Point) -> Option<i32> {
    game.plants.iter().filter(|(_, plant)| plant.at.x == at.x).find_map(|(id, plant)| {
        let body = world.body(world.actor(*id)?);
        let top = match body.pose {
            _ if body.hidden => POT,
            Pose::PlantGrown => FULLY_GROWN,
            _ => HALF_GROWN,
        };
        Some(plant.at.y - at.y).filter(|height| [POT, top].contains(height))
    })
}

pub(crate) fn is_under(world: &World, game: &Game, at: Point) -> bool {
    height_under(world, game, at).is_some()
}

pub(crate) fn is_fully_grown_under(world: &World, game: &Game, at: Point) -> bool {
    height_under(world, game, at) == Some(FULLY_GROWN)
}

/// A jet is here. Says whether it has landed in a pot.
pub(crate) fn water(world: &mut World, game: &Game, at: Point, liquid: Liquid) -> bool {
    let Some(plant) = pot_at(game, at).and_then(|id| world.actor(id)) else { return false };
    if liquid == Liquid::Water && world.part_mut::<Wet>(plant).0.replace(liquid).is_none() {
        world.log(Event::PlantWatered { plant: world.id_of(plant) });
    }
    true
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grow {
    /// The turns on which it appears, is fully grown, and dies.
    half: i32,
    full: i32,
    die: i32,
    turn: i32,
}

impl Grow {
    pub(crate) const fn new(half: i32, full: i32, die: i32) -> Self {
        Self { half, full, die, turn: 0 }
    }
}

impl Act for Grow {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if world.part::<Wet>(me).0.is_none() {
            return Step::Yield;
        }
        self.turn = self.turn.saturating_add(1);
        let (root, hero) = (world.body(me).at, world.hero());
        let hero_is_at = |world: &World, height| world.body(hero).at == root.up(height);
        for (turn, pose, height) in
            [(self.half, Pose::PlantGrowing, HALF_GROWN), (self.full, Pose::PlantGrown, FULLY_GROWN)]
        {
            if self.turn == turn {
                world.change_body(me, |body| (body.pose, body.hidden) = (pose, false));
                if hero_is_at(world, height - 1) {
                    move_to(world, hero, root.up(height));
                }
            }
        }
        if self.turn < self.die {
            return Step::Yield;
        }
        (self.turn, world.part_mut::<Wet>(me).0) = (0, None);
        if hero_is_at(world, FULLY_GROWN) {
            cancel_all(world, game, hero);
            cancel_stride(world, hero);
            world.stack_mut(hero).push(FallToFloor);
        }
        vanish(world, me)
    }
}
