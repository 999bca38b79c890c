//! Being knocked down, and getting up again.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point, Pose, Trait};

use super::lines;
use super::seats::FindSeat;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::movement::cancel_stride;
use crate::core::stack::cancel_all;
use crate::pyskool::{kiss, secrets};
use crate::wiring::event::Event;

/// Whether a pellet or a trip would bring someone down.
pub(crate) fn can_be_felled(world: &World, game: &Game, who: Entity) -> bool {
    let body = world.body(who);
    let also = if world.role(who).is(Trait::Adult) { Pose::ArmUp } else { Pose::SittingOnChair };
    game.floor_at(body.at).is_some() && (body.pose.is_standing() || body.pose == also)
}

/// The tile on which something that falls on him lands.
pub(crate) fn head(world: &World, game: &Game, who: Entity) -> Option<Point> {
    let body = world.body(who);
    let sunk = i32::from(body.pose == Pose::KnockedOver);
    Some((body.at + game.character(world.id_of(who))?.head()).up(-sunk))
}

pub(crate) fn hit(world: &mut World, game: &Game, by: Id, victim: Entity) {
    world.log(Event::Hit { by, who: world.id_of(victim) });
    deck(world, game, victim);
}

pub(crate) fn deck(world: &mut World, game: &Game, victim: Entity) {
    let role = world.role(victim);
    world.log(Event::KnockedDown { who: role.id });
    kiss::lose_goodwill(world, game, role.id);
    if role.is(Trait::Adult) && victim != world.hero() {
        let pose = fall(world, game, victim, Pose::KnockedOver);
        world.stack_mut(victim).push(KnockedOver { turn: 0, asleep: false, pose });
    } else {
        floor(world, game, victim, Pose::KnockedOut, game.settings.knocked_out_turns, FindSeat::Nearest);
    }
}

/// Tips someone off the chair that another has taken.
pub(crate) fn dethrone(world: &mut World, game: &Game, victim: Entity) {
    world.log(Event::Dethroned { who: world.id_of(victim) });
    floor(world, game, victim, Pose::SittingOnFloor, game.settings.dethroned_turns, FindSeat::Next);
}

/// Puts an adult to sleep for most of a lengthened period.
pub(crate) fn stun(world: &mut World, game: &Game, victim: Entity) {
    world.log(Event::Stunned { who: world.id_of(victim) });
    let mut clock = world.resource_mut::<Clock>();
    clock.remaining = clock.remaining.saturating_add(game.settings.conker_ticks);
    let pose = fall(world, game, victim, Pose::KnockedOver);
    world.stack_mut(victim).push(KnockedOver { turn: 0, asleep: true, pose });
}

fn floor(world: &mut World, game: &Game, victim: Entity, pose: Pose, turns: i32, seat: FindSeat) {
    let was = fall(world, game, victim, pose);
    // The hero gets up when the player says so.
    if victim != world.hero() {
        world.stack_mut(victim).push(Floored { turns, seat: (was == Pose::SittingOnChair).then_some(seat) });
    }
}

/// Puts someone on the ground, and gives the pose that he had.
fn fall(world: &mut World, game: &Game, victim: Entity, pose: Pose) -> Pose {
    if victim == world.hero() {
        cancel_all(world, game, victim);
    }
    cancel_stride(world, victim);
    world.pace_mut(victim).still = true;
    world.change_body(victim, |body| std::mem::replace(&mut body.pose, pose))
}

fn get_up(world: &mut World, game: &Game, me: Entity, pose: Pose) {
    world.set_pose(me, pose);
    let gait = world.role(me).gait;
    world.pace_mut(me).restart(gait, &game.settings);
}

/// A child on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floored {
    /// The turns before the one on which he stands.
    pub turns: i32,
    /// Which chair he then takes, if he was on one.
    seat: Option<FindSeat>,
}

impl Act for Floored {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        match self.turns {
            ..0 => {
                // After a bell there is nothing beneath this, and no class to sit down in.
                let seat = self.seat.filter(|_| !world.stack(me).is_empty());
                return seat.map_or(Step::Done, Step::replace);
            }
            0 => get_up(world, game, me, Pose::Walk0),
            _ => {}
        }
        self.turns -= 1;
        Step::Yield
    }

    fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
        get_up(world, game, me, Pose::Walk0);
    }
}

/// An adult on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KnockedOver {
    pub turn: i32,
    pub asleep: bool,
    /// The pose to go back to.
    pose: Pose,
}

impl Act for KnockedOver {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if world.body(me).pose != Pose::KnockedOver {
            return Step::Done;
        }
        let settings = &game.settings;
        self.turn = self.turn.saturating_add(1);
        if self.turn == 1 && !self.asleep {
            secrets::blurt_safe_letter(world, game, me);
        }
        if self.turn == settings.blame_turn && !self.asleep {
            lines::lay_blame(world, game, me);
        }
        let is_rested = match self.asleep {
            true => world.resource::<Clock>().remaining <= settings.conker_wake_time,
            false => self.turn > settings.knocked_over_turns,
        };
        if is_rested {
            // His arm stays up only if what he raised it for is still to be finished.
            let is_busy = self.pose == Pose::ArmUp && !world.stack(me).is_empty();
            get_up(world, game, me, if is_busy { self.pose } else { Pose::Walk0 });
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
        get_up(world, game, me, Pose::Walk0);
    }
}
