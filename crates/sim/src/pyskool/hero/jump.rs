//! Jumping, and what the hero's hand can reach at the top.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Offence, Point, Pose};

use super::walking::is_on_a_child;
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::index::move_to;
use crate::pyskool::{plants, shields, water};
use crate::school::offences;
use crate::wiring::event::Event;

/// The tile that his raised hand is on.
pub fn hand(game: &Game, body: Body) -> Point {
    body.at
        .ahead(Facing::Right, if body.facing == Facing::Right { game.settings.sprite_size.x - 1 } else { 0 })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Jump {
    /// Where he left from, while he is in the air.
    pub take_off: Option<Point>,
    /// The pose to land in, once he has left the ground.
    pose: Option<Pose>,
}

impl Act for Jump {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        match (self.take_off, self.pose) {
            (None, None) => {
                (self.take_off, self.pose) = (Some(body.at), Some(body.pose));
                move_to(world, me, body.at.up(1));
                world.set_pose(me, Pose::ArmUp);
                world.pace_mut(me).wait(game.settings.jump_ticks);
                world.log(Event::Jump);
                offences::commit(world, game, me, Offence::NoJumping);
            }
            (Some(_), _) => {
                touch(world, game, hand(game, body));
                if is_on_a_child(world, body.at) || plants::pot_at(game, body.at).is_some() {
                    self.take_off = None;
                }
                self.cancel(world, game, me);
                self.take_off = None;
            }
            (None, Some(_)) => return Step::Done,
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        self.take_off.into_iter().for_each(|take_off| move_to(world, me, take_off));
        world.set_pose(me, self.pose.unwrap_or(Pose::Walk0));
    }
}

fn touch(world: &mut World, game: &Game, hand: Point) {
    if game.safe.as_ref().is_some_and(|safe| safe.at == hand) {
        shields::touch_safe(world, game);
    }
    shields::strike(world, game, hand);
    water::reach_for_sherry(world, game, hand);
}
