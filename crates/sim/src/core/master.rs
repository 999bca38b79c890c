//! The stock master, who goes by the timetable. The others are in `brain`.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id};

use super::actor::WorldExt;
use super::brain::{self, Brains};
use super::clock::Clock;
use super::stack::change_list;

/// A character's list for this lesson.
pub(crate) fn timetabled(world: &World, game: &Game, who: Id) -> Option<Id> {
    game.list_for(world.resource::<Clock>().lesson_in(game)?, who)
}

/// The list that a character's master would have him following now.
pub(crate) fn due(world: &World, game: &Game, who: Entity) -> Option<Id> {
    let id = world.id_of(who);
    match world.resource::<Brains>().of.get(&id) {
        Some(brain) if !brain.follows_timetable() => {
            world.stack(who).assigned.filter(|it| game.lists.contains_key(it))
        }
        _ => timetabled(world, game, id),
    }
}

/// Tells a character's master that a period has begun.
pub(crate) fn consult(world: &mut World, game: &Game, who: Entity) {
    if !brain::hear_bell(world, game, who) {
        let list = timetabled(world, game, world.id_of(who));
        change_list(world, game, who, list);
        world.stack_mut(who).assigned = list;
    }
}
