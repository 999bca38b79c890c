//! Commands that hold conditions or effects, and lists that are followed on top of another.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Command, Game, Id};

use super::act::{Act, Step};
use super::rules::Parties;
use super::{doors, remarks};
use crate::wiring::frames::Frame;

/// A command that is too big to copy on to a stack, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Perform {
    list: Id,
    index: usize,
}

impl Perform {
    pub(crate) const fn of(list: Id, index: usize, command: &Command) -> Option<Self> {
        use Command::{Do, Remark, SkipUnless, StopUnless, WaitFor};
        match command {
            Do(_) | Remark(_) | WaitFor(_) | SkipUnless(..) | StopUnless(_) => Some(Self { list, index }),
            _ => None,
        }
    }
}

impl Act for Perform {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let rest = game.lists.get(&self.list).and_then(|list| list.get(self.index..)).unwrap_or_default();
        let parties = Parties::of(world, me);
        let fails = |when| !parties.find(world, game).meets(when);
        match rest.first() {
            Some(Command::WaitFor(when)) if fails(when) => return Step::Yield,
            Some(Command::SkipUnless(when, count)) if fails(when) => return Step::Jump(*count),
            Some(Command::StopUnless(when)) if fails(when) => return Step::Jump(rest.len() as i32 - 1),
            Some(Command::Do(effects)) => parties.cause(world, game, effects),
            Some(Command::Remark(lines)) => remarks::say_next(world, game, parties, me, lines),
            _ => {}
        }
        Step::Done
    }
}

/// Follows a list to its end, and leaves the stack's own list where it was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Steps {
    pub list: Id,
    /// The index of the command that comes next.
    pub next: usize,
    restart_point: usize,
}

impl Steps {
    pub(crate) const fn of(list: Id) -> Self {
        Self { list, next: 0, restart_point: 0 }
    }
}

impl Act for Steps {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let index = self.next;
        let Some(command) = game.lists.get(&self.list).and_then(|list| list.get(index)) else {
            return Step::Done;
        };
        self.next += 1;
        let perform = Perform::of(self.list, index, command);
        // These would otherwise move the cursor of the list beneath.
        let jump = match (command, perform) {
            (Command::SkipUnless(..) | Command::StopUnless(_), Some(mut test)) => {
                match test.step(world, game, me) {
                    Step::Jump(offset) => offset,
                    _ => 0,
                }
            }
            (Command::JumpIfOpen(door, offset), _) => {
                offset * i32::from(doors::is_shut(world, *door) == Some(false))
            }
            (Command::JumpIfShut(door, offset), _) => {
                offset * i32::from(doors::is_shut(world, *door) == Some(true))
            }
            (Command::SetRestartPoint, _) => {
                self.restart_point = self.next;
                0
            }
            (Command::Restart, _) => {
                self.next = self.restart_point;
                return Step::Yield;
            }
            _ => return Step::Push(perform.map_or_else(|| Frame::from(command), Frame::from)),
        };
        self.next = self.next.saturating_add_signed(jump as isize);
        Step::replace(*self)
    }
}
