//! Errands that anyone can be sent on: going up to someone, running away, and having words.
//! "He" is whoever runs the errand.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Point, Text};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::brain::holds;
use super::journeys;
use super::movement::{advance, leave_stairs, reach, turn_round};
use super::rules::Parties;
use super::turn::fault;
use super::{hero, speech};
use crate::wiring::event::Fault;
use crate::wiring::hooks;

/// How many columns away someone stops to talk.
const ARMS_LENGTH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    other: Id,
    purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    Approach,
    Flee,
    GiveLines(i32, Option<Text>),
    SayTo(Text),
    /// He has said it, and the other is still being kept to listen.
    LetGo,
}

impl Errand {
    pub(crate) const fn new(other: Id, purpose: Purpose) -> Self {
        Self { other, purpose }
    }

    /// Whom or what he is going up to.
    pub(crate) fn approaching(&self) -> Option<Id> {
        (self.purpose == Purpose::Approach).then_some(self.other)
    }
}

impl Act for Errand {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some(other) = Parties::of(world, me).nearest(world, game, self.other, |_| true) else {
            let has_gone = game.is_body(self.other) && journeys::give_up(world, me);
            return if has_gone { Step::Finish } else { fault(world, me, Fault::Missing(self.other)) };
        };
        let spot = hero::floor_spot_of(world, game, other);
        match self.purpose {
            Purpose::Approach => {
                close_in(world, game, me, spot, ARMS_LENGTH).unwrap_or_else(|| face(world, me, spot.x))
            }
            Purpose::Flee => flee(world, game, me, spot),
            Purpose::GiveLines(amount, reason) => {
                hooks::give_lines(world, game, me, other, reason, amount);
                Step::Finish
            }
            Purpose::SayTo(words) => {
                self.purpose = Purpose::LetGo;
                holds::hold(world, game, me, None, self.other);
                speech::recite(world, game, me, words)
            }
            Purpose::LetGo => {
                self.cancel(world, game, me);
                Step::Done
            }
        }
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        match self.purpose {
            Purpose::LetGo => holds::release_all(world, world.id_of(me), None),
            Purpose::Flee => world.pace_mut(me).release(),
            _ => {}
        }
    }
}

/// One move towards a spot on a floor, unless he is already within so many columns of it.
pub(crate) fn close_in(world: &mut World, game: &Game, me: Entity, spot: Point, range: i32) -> Option<Step> {
    let at = world.body(me).at;
    let is_beside = at.y == spot.y && (at.x - spot.x).abs() <= range && !game.layout.spot(at).is_step;
    (!is_beside).then(|| advance(world, game, me, spot))
}

/// Uses the turn to face a column, or is done if he already does.
pub(crate) fn face(world: &mut World, me: Entity, x: i32) -> Step {
    if world.body(me).faces(x) { Step::Done } else { turn_round(world, me) }
}

/// Runs along the floor until he is well out of sight, or cornered.
fn flee(world: &mut World, game: &Game, me: Entity, threat: Point) -> Step {
    let body = world.body(me);
    world.pace_mut(me).fix_running();
    if let Some(step) = leave_stairs(world, game, me, body) {
        return step;
    }
    let away = Facing::towards(threat.x, body.at.x).unwrap_or(body.facing);
    let next = reach(world, game, me, away, 1);
    if body.at.y != threat.y || (body.at.x - threat.x).abs() > 2 * game.settings.sight.x || next == body.at {
        world.pace_mut(me).release();
        return Step::Finish;
    }
    advance(world, game, me, next)
}
