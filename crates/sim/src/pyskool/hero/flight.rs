//! The hero through the air: out of windows, over the gate, and straight down.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{BarrierKind, Game, Id, Point, Pose};

use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::doors;
use crate::core::hero::Hero;
use crate::core::index::move_to;
use crate::pyskool::view::View;
use crate::pyskool::{plants, things};
use crate::school::lines;
use crate::wiring::event::Event;

pub(crate) fn has_ground_below(game: &Game, at: Point) -> bool {
    game.floor_at(game.nearest_floor_spot(at)).is_some()
}

/// One row of a fall. A mod's animation can leave him over nothing, and then he is back where he began.
pub(super) fn drop_a_row(world: &mut World, game: &Game, me: Entity) {
    let at = world.body(me).at;
    if has_ground_below(game, at) {
        move_to(world, me, at.up(-1));
    } else {
        move_to(world, me, game.hero[0].at);
        world.insert_resource(View::around(game, game.hero[0].at.x));
    }
}

/// From the top of a plant, takes the window or gate ahead. Says whether there was one.
pub(super) fn step_off_plant(world: &mut World, game: &Game, me: Entity) -> bool {
    let body = world.body(me);
    if !plants::is_fully_grown_under(world, game, body.at) {
        return false;
    }
    let facing = |at| game.layout.barriers_facing(at, body.facing);
    let window = facing(body.at).find(|barrier| barrier.kind == BarrierKind::Window);
    let flight = if let Some(barrier) = window {
        let window = game.windows.get(&barrier.id).filter(|_| !doors::is_solid(world, barrier));
        window.map(|window| Flight { injury: window.injury, ..Flight::new(window.descent) })
    } else {
        let mut shut =
            facing(body.at).chain(facing(body.ahead(1))).filter(|barrier| doors::is_solid(world, barrier));
        shut.find_map(|barrier| game.doors.get(&barrier.id)?.climb).map(Flight::new)
    };
    flight.into_iter().for_each(|flight| world.stack_mut(me).push(flight));
    window.is_some() || flight.is_some()
}

/// Plays an animation, whatever is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flight {
    animation: Id,
    phase: usize,
    /// The expeller's list, if the landing hurts.
    injury: Option<Id>,
}

impl Flight {
    pub(crate) const fn new(animation: Id) -> Self {
        Self { animation, phase: 0, injury: None }
    }
}

impl Act for Flight {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let phases = things::phases(game, self.animation);
        let Some(phase) = phases.get(self.phase) else {
            if self.injury.is_some() {
                let landing = game.nearest_floor_spot(world.body(me).at);
                move_to(world, me, landing);
                world.resource_mut::<Hero>().is_injured = true;
                lines::expel(world, game, self.injury);
            }
            return Step::Done;
        };
        things::play(world, me, phase);
        self.phase += 1;
        if self.phase == phases.len() && !phase.pose.is_standing() {
            world.log(Event::Tumble);
        }
        Step::Yield
    }
}

/// Falls past everything to a floor, and lands on his seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallToFloor;

impl Act for FallToFloor {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let has_landed = |world: &World| game.floor_at(world.body(me).at).is_some();
        if !has_landed(world) {
            drop_a_row(world, game, me);
        }
        if !has_landed(world) {
            return Step::Yield;
        }
        world.set_pose(me, Pose::SittingOnFloor);
        world.log(Event::Tumble);
        Step::Finish
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.set_pose(me, Pose::Walk0);
    }
}
