//! The gate between the two schools.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Trait};

use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::turn::fault;
use crate::wiring::event::Fault;

/// Waits until the boys and the girls are each on their own side of a door.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitAtDoor(pub(crate) Id);

impl Act for WaitAtDoor {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some(door) = game.doors.get(&self.0) else { return fault(world, me, Fault::Missing(self.0)) };
        let x = |person| world.body(person).at.x;
        let is_stray_boy = |boy| x(boy) >= door.x - 1 && !world.role(boy).is(Trait::GirlsSchool);
        let stray = world.first_with(Trait::GirlsSchool, |girl| x(girl) <= door.x);
        Step::done_if(stray.or_else(|| world.first_with(Trait::BoysSchool, is_stray_boy)).is_none())
    }
}
