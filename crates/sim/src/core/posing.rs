//! Holding a pose, and turning to face a way. "He" is whoever poses.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Pose};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::clock::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pose: Pose,
    /// With none, he holds it for good.
    ticks: Option<i32>,
    since: Option<u64>,
}

impl Strike {
    pub(crate) const fn for_ticks(pose: Pose, ticks: i32) -> Self {
        Self { pose, ticks: Some(ticks), since: None }
    }

    pub(crate) const fn for_good(pose: Pose) -> Self {
        Self { pose, ticks: None, since: None }
    }
}

impl Act for Strike {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if let Some(ticks) = self.ticks {
            let now = world.resource::<Clock>().tick;
            if now >= self.since.get_or_insert(now).saturating_add_signed(ticks.into()) {
                self.cancel(world, game, me);
                return Step::Done;
            }
        }
        // Set on every turn, since he may have broken off and come back.
        if world.body(me).pose != self.pose {
            world.set_pose(me, self.pose);
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        if world.body(me).pose == self.pose {
            world.set_pose(me, Pose::Walk0);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Face(pub(crate) Facing);

impl Act for Face {
    fn step(&mut self, world: &mut World, _: &Game, me: Entity) -> Step {
        world.change_body(me, |body| body.facing = self.0);
        Step::Done
    }
}
