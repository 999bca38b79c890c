//! Doors, gates and windows.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Barrier, BarrierKind, Facing, Game, Id, Interval, Point, Pose};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::index::{Among, Index};
use super::stack::cancel_all;
use super::turn::fault;
use crate::wiring::event::{Event, Fault};
use crate::wiring::hooks;

/// A door or a window.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Door {
    pub id: Id,
    pub shut: bool,
}

/// Whether a door or window is shut, if there is such a thing.
pub(crate) fn is_shut(world: &World, id: Id) -> Option<bool> {
    world.get::<Door>(*world.roster().by_id.get(&id)?).map(|door| door.shut)
}

pub(crate) fn is_solid(world: &World, barrier: &Barrier) -> bool {
    barrier.kind == BarrierKind::Wall || is_shut(world, barrier.id) == Some(true)
}

/// What stops someone here from stepping forwards.
#[inline]
pub(crate) fn blocking<'a>(world: &World, game: &'a Game, at: Point, facing: Facing) -> Option<&'a Barrier> {
    game.layout.barriers_facing(at, facing).find(|barrier| is_solid(world, barrier))
}

pub(crate) fn set_shut(world: &mut World, game: &Game, id: Id, shut: bool) {
    let Some(&entity) = world.roster().by_id.get(&id).filter(|_| is_shut(world, id) == Some(!shut)) else {
        return;
    };
    cancel_all(world, game, entity);
    world.part_mut::<Door>(entity).shut = shut;
    world.log(Event::Door { id, shut });
    if let Some(door) = game.doors.get(&id).filter(|door| !shut && door.shuts_after > 0) {
        world.stack_mut(entity).push(SwingShut { ticks: door.shuts_after });
    }
}

/// A door's own timer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SwingShut {
    pub(crate) ticks: i32,
}

impl Act for SwingShut {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let id = world.part::<Door>(me).id;
        let Some(door) = game.doors.get(&id) else { return Step::Finish };
        self.ticks = self.ticks.max(1) - 1;
        let doorway = Interval::new(door.x - 2, door.x + 1);
        let is_held =
            || world.resource::<Index>().within(doorway, door.rows, Among::Everyone).next().is_some();
        if self.ticks > 0 || is_held() {
            return Step::Yield;
        }
        set_shut(world, game, id, true);
        Step::Finish
    }
}

/// Opens or shuts a door or window, from any distance: arm up, door moves, arm down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveDoor {
    door: Id,
    shut: bool,
    turn: u8,
}

impl MoveDoor {
    pub(crate) const fn open(door: Id) -> Self {
        Self { door, shut: false, turn: 0 }
    }

    pub(crate) const fn shut(door: Id) -> Self {
        Self { door, shut: true, turn: 0 }
    }
}

impl Act for MoveDoor {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        match self.turn {
            0 => match is_shut(world, self.door) {
                None => return fault(world, me, Fault::Missing(self.door)),
                Some(shut) if shut == self.shut => return Step::Done,
                Some(_) => world.set_pose(me, Pose::ArmUp),
            },
            1 => {
                if let Some(door) = game.doors.get(&self.door).filter(|_| self.shut) {
                    hooks::door_shutting(world, game, door);
                }
                set_shut(world, game, self.door, self.shut);
            }
            2 => world.set_pose(me, Pose::Walk0),
            _ => return Step::Done,
        }
        self.turn += 1;
        Step::Yield
    }
}
