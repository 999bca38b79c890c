//! Runs an entity's commands for one turn.

use bevy_ecs::prelude::*;
use skoolyard_content::Game;

use super::act::Step;
use super::actor::{Role, WorldExt};
use super::brain;
use crate::wiring::event::{Event, Fault};

/// The most steps in one turn, so that no list can spin.
const BUDGET: usize = 256;
/// The most commands that someone may have in progress.
const MAX_DEPTH: usize = 64;

/// Steps commands until one uses the turn, or there are none left.
pub(crate) fn take_turn(world: &mut World, game: &Game, me: Entity) {
    let mut stack = world.stack_mut(me);
    stack.begin_turn();
    let mut has_restarted = false;
    for _ in 0..BUDGET {
        let Some((mut entry, interruptions)) = stack.take_next(game) else {
            if !brain::carry_on(world, game, me) {
                return;
            }
            stack = world.stack_mut(me);
            continue;
        };
        let mut step = entry.frame.step(world, game, me);
        stack = world.stack_mut(me);
        // A step can cut its own stack short, as when the lines that the head gives send him to expel the hero.
        if stack.was_interrupted_since(interruptions) && entry.frame.is_interruptible() {
            entry.frame.cancel(world, game, me);
            if let Step::Push(frame) | Step::Replace(frame) = step {
                frame.cancel(world, game, me);
            }
            (stack, step) = (world.stack_mut(me), Step::Done);
        }
        if matches!(step, Step::Push(_)) && stack.depth() >= MAX_DEPTH {
            break;
        }
        stack.settle(entry, step);
        match step {
            Step::Yield | Step::Finish => return,
            // A list that is round again with nothing done is waiting for something.
            Step::Restart if std::mem::replace(&mut has_restarted, true) => return,
            _ => {}
        }
    }
    fault(world, me, Fault::Spinning);
}

/// Ends a command that cannot be done. Only the first fault under each list is logged.
pub(crate) fn fault(world: &mut World, me: Entity, fault: Fault) -> Step {
    let stack = world.stack_mut(me);
    stack.has_failed = true;
    if !std::mem::replace(&mut stack.fault_logged, true)
        && let Some(&Role { id, .. }) = world.get(me)
    {
        world.log(Event::Fault { who: id, fault });
    }
    Step::Finish
}
