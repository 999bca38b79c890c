//! The conditions that the school can answer, for `Pick` masters and for quests.

use bevy_ecs::prelude::*;
use skoolyard_content::adventure::{Condition, Conditions};
use skoolyard_content::{Game, Id, Interval};

use super::actor::WorldExt;
use super::clock::{Clock, Period, Signals};
use super::dice::Dice;
use super::{doors, sight};
use crate::wiring::hooks;

pub(crate) fn all_hold(world: &World, game: &Game, conditions: &Conditions, dice: &mut Dice) -> bool {
    conditions.iter().all(|condition| holds(world, game, &condition.value, dice))
}

fn holds(world: &World, game: &Game, condition: &Condition, dice: &mut Dice) -> bool {
    match condition {
        Condition::Not(inner) => !holds(world, game, inner, dice),
        Condition::Any(inner) => inner.iter().any(|inner| holds(world, game, inner, dice)),
        Condition::Chance(percent) => dice.below(100) < u64::from(*percent),
        Condition::Score(points) => hooks::points(world) >= i64::from(*points),
        fact => is_fact(world, game, fact),
    }
}

/// Whether a condition that is about the school alone holds.
pub(crate) fn is_fact(world: &World, game: &Game, condition: &Condition) -> bool {
    let (clock, hero) = (world.resource::<Clock>(), world.body(world.hero()).at);
    let body_of = |who: Id| world.actor(who).map(|who| world.body(who));
    let is_in = |at, room: Id| game.rooms.get(&room).is_some_and(|room| room.holds(at));
    match condition {
        Condition::Lesson(lesson) => clock.lesson == Some(lesson.value),
        Condition::Playtime => clock.period == Period::Playtime,
        Condition::Signalled(signal) => world.resource::<Signals>().is_up(signal.value),
        Condition::DoorOpen(door) => doors::is_shut(world, door.value) == Some(false),
        Condition::SeenBy(who) => body_of(who.value).is_some_and(|body| sight::witnesses(game, body, hero)),
        Condition::In(room) => is_in(hero, room.value),
        Condition::CharacterIn(who, room) => {
            body_of(who.value).is_some_and(|body| is_in(body.at, room.value))
        }
        Condition::Between(a, b) => Interval::between(*a, *b).contains(hero.x),
        Condition::OnFloor(floor) => {
            game.floors.get(&floor.value).is_some_and(|it| it.holds(hooks::hero_footing(world)))
        }
        other => hooks::holds(world, other),
    }
}
