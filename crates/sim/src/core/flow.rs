//! Commands that wait, steer the list, or set something.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Signal;
use skoolyard_content::{Game, Id};

use super::act::{Act, Step};
use super::clock::{self, Clock, Signals};
use super::doors;
use super::turn::fault;
use crate::wiring::event::Fault;
use crate::wiring::hooks;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Flow {
    SitStill,
    Wait(i32),
    WaitUntilTick(u64),
    WaitUntil(Signal),
    Raise(Signal),
    Lower(Signal),
    Restart,
    JumpIf { door: Id, shut: bool, offset: i32 },
    SetClock(i32),
    AddLines(i32),
    EndGame,
}

impl Act for Flow {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        match *self {
            Self::SitStill => return Step::Yield,
            Self::Wait(ticks) => {
                let due = world.resource::<Clock>().tick.saturating_add_signed(ticks.into());
                return Step::replace(Self::WaitUntilTick(due));
            }
            Self::WaitUntilTick(due) => return Step::done_if(world.resource::<Clock>().tick >= due),
            Self::WaitUntil(signal) => return Step::done_if(world.resource::<Signals>().is_up(signal)),
            Self::Raise(signal) => clock::raise(world, signal),
            Self::Lower(signal) => world.resource_mut::<Signals>().lower(signal),
            Self::Restart => return Step::Restart,
            Self::JumpIf { door, shut, offset } => match doors::is_shut(world, door) {
                Some(is_shut) if is_shut == shut => return Step::Jump(offset),
                Some(_) => {}
                None => return fault(world, me, Fault::Missing(door)),
            },
            Self::SetClock(ticks) => world.resource_mut::<Clock>().set(ticks),
            Self::AddLines(amount) => hooks::add_lines(world, game, amount),
            Self::EndGame => {
                hooks::end_game(world);
                return Step::Yield;
            }
        }
        Step::Done
    }
}
