//! The stock master, who goes by a character's routine or else the timetable. The others are in `brain`.
//! "He" is the character.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id};

use super::actor::WorldExt;
use super::brain::{self, Brains};
use super::clock::Clock;
use super::rules::Parties;
use super::stack::change_list;
use super::{days, things};

fn has_routine(game: &Game, who: Id) -> bool {
    !game.routines.is_empty() && game.duties_of(who).next().is_some()
}

/// A character's list for this time of day, or for this lesson.
pub(crate) fn timetabled(world: &World, game: &Game, who: Id) -> Option<Id> {
    if has_routine(game, who) {
        return duty(world, game, world.actor(who)?, who);
    }
    match world.resource::<Clock>().lesson_in(game) {
        Some(lesson) => game.list_for(lesson, who),
        None => game.character(who)?.usually.filter(|_| !game.days.is_empty()),
    }
}

/// Of the duties that apply, the highest; then the one that began last; then the one with more conditions.
fn duty(world: &World, game: &Game, person: Entity, id: Id) -> Option<Id> {
    let (now, situation) = (days::time(world), Parties::only(person).find(world, game));
    let mut best = None;
    for (list, duty) in game.duties_of(id) {
        let rank = (duty.priority, duty.from, duty.when.len());
        if duty.from <= now
            && duty.until.is_none_or(|until| now < until)
            && best.is_none_or(|(_, best)| rank > best)
            && situation.meets(&duty.when)
        {
            best = Some((list, rank));
        }
    }
    best.map(|(list, _)| list).filter(|_| things::is_about(world, person))
}

/// The list that a character's master would have him following now.
pub(crate) fn due(world: &World, game: &Game, who: Entity) -> Option<Id> {
    let id = world.id_of(who);
    let has_own_mind = world.resource::<Brains>().of.get(&id).is_some_and(|brain| !brain.follows_timetable());
    // A routine is looked at again within the minute.
    if has_own_mind || has_routine(game, id) {
        world.stack(who).assigned.filter(|it| game.lists.contains_key(it))
    } else {
        timetabled(world, game, id)
    }
}

/// Tells a character's master that a period has begun. A routine takes no notice of bells.
pub(crate) fn consult(world: &mut World, game: &Game, who: Entity) {
    if !has_routine(game, world.id_of(who)) {
        start_afresh(world, game, who);
    }
}

fn start_afresh(world: &mut World, game: &Game, who: Entity) {
    if !brain::hear_bell(world, game, who) {
        let list = timetabled(world, game, world.id_of(who));
        change_list(world, game, who, list);
        world.stack_mut(who).assigned = list;
    }
}

/// Moves on everyone whose duty has changed.
pub(crate) fn review_routines(world: &mut World, game: &Game) {
    for (order, &id) in game.characters.keys().enumerate().filter(|(_, id)| has_routine(game, **id)) {
        let person = world.roster().movers[order];
        if duty(world, game, person, id) != world.stack(person).assigned
            && world.resource::<Brains>().of.get(&id).is_none_or(|brain| brain.follows_timetable())
        {
            start_afresh(world, game, person);
        }
    }
}
