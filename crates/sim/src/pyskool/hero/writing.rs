//! The hero at a blackboard.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Offence, Pose};

use super::jump::hand;
use super::pockets::{Item, Pockets};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::hero::Hero;
use crate::core::input::Action;
use crate::pyskool::bike;
use crate::pyskool::secrets::{Lock, Secrets};
use crate::school::boards::{self, Boards};
use crate::school::{lines, offences};
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;

/// What he does on his next turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Write {
    LowerArm,
    /// Waits for a letter, on every tick.
    Listen,
    PutChalkDown,
    Leave,
}

/// Raises his arm, if his hand is well over a board.
pub(super) fn begin(world: &mut World, game: &Game, me: Entity) -> Option<Frame> {
    let body = world.body(me);
    let ((_, room), (_, board)) = game.room_at(body.at).zip(boards::beside(world, game, me))?;
    let is_in_reach =
        body.at.y == room.y && (board.at.x + 1..board.at.x + board.size.x - 1).contains(&hand(game, body).x);
    is_in_reach.then(|| {
        world.set_pose(me, Pose::ArmUp);
        Write::LowerArm.into()
    })
}

impl Act for Write {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let keys = world.resource::<Hero>().keys;
        let (pose, next) = match (*self, keys.typed) {
            (Self::LowerArm, _) => {
                offences::commit(world, game, me, Offence::NoWriting);
                (Pose::Walk0, Self::Listen)
            }
            (Self::Listen, _) if keys.pressed.contains(Action::Enter) => (Pose::ArmUp, Self::PutChalkDown),
            (Self::Listen, Some(letter)) => {
                boards::write(world, game, me, if letter == '^' { '\n' } else { letter });
                (Pose::ArmUp, Self::LowerArm)
            }
            (Self::Listen, None) => (Pose::Walk0, Self::Listen),
            (Self::PutChalkDown, _) => (Pose::Walk0, Self::Leave),
            (Self::Leave, _) => {
                if let Some((room, _)) = boards::beside(world, game, me) {
                    world.log(Event::Wrote { room });
                    try_combinations(world, game, room);
                }
                return Step::Done;
            }
        };
        world.set_pose(me, pose);
        *self = next;
        if next == Self::Listen {
            world.pace_mut(me).wait(1);
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.set_pose(me, Pose::Walk0);
    }
}

fn try_combinations(world: &mut World, game: &Game, room: Id) {
    let Some(board) = world.resource::<Boards>().get(room) else { return };
    let opens = |lock| world.resource::<Secrets>().is_anagram(lock, board.first_line());
    if bike::is_chained(world) && opens(Lock::Bike) {
        lines::award(world, game.settings.bike_score);
        bike::unchain(world, game);
    } else if !world.resource::<Pockets>().storeroom_key && opens(Lock::Storeroom) {
        lines::award(world, game.settings.storeroom_score);
        Pockets::receive(world, Item::StoreroomKey);
    }
}
