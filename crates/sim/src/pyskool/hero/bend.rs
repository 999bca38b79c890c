//! Bending down: to catch an animal, let mice go, or throw the pistol away.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Point, Pose};

use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::pyskool::{desks, frog, mice};
use crate::wiring::frames::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Errand {
    Catch,
    ReleaseMice,
    DumpPistol,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bend {
    /// What he has bent down to do, until he has done it.
    errand: Option<Errand>,
}

pub(super) fn begin(world: &mut World, game: &Game, me: Entity, errand: Errand) -> Option<Frame> {
    game.has_pose(game.hero_id(), Pose::BendingOver).then(|| {
        world.set_pose(me, Pose::BendingOver);
        world.pace_mut(me).wait(1);
        Bend { errand: Some(errand) }.into()
    })
}

impl Act for Bend {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some(errand) = self.errand.take() else {
            self.cancel(world, game, me);
            world.pace_mut(me).wait(1);
            return Step::Done;
        };
        world.pace_mut(me).wait(game.settings.bend_ticks);
        let body = world.body(me);
        match errand {
            Errand::Catch => {
                let reach = game.hero[0].hand;
                let mirrored = Point::new(game.settings.sprite_size.x - 1 - reach.x, reach.y);
                let hand = body.at + if body.facing == Facing::Left { reach } else { mirrored };
                if !mice::catch(world, game, hand) {
                    frog::catch(world, game, hand);
                }
            }
            Errand::ReleaseMice => mice::release(world, game, body),
            Errand::DumpPistol => desks::dump_pistol(world, game),
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.set_pose(me, Pose::Walk0);
    }
}
