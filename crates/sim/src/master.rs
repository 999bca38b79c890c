//! Who decides which list a character follows. The stock master goes by the timetable.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id};

use crate::actor::WorldExt;
use crate::rules::clock::Clock;
use crate::stack::change_list;

/// The list that a character should be following now.
pub(crate) fn choose(world: &World, game: &Game, who: Id) -> Option<Id> {
    game.list_for(world.resource::<Clock>().lesson_in(game)?, who)
}

/// Asks a character's master what to do, and starts him on it.
pub(crate) fn consult(world: &mut World, game: &Game, who: Entity) {
    let list = choose(world, game, world.id_of(who));
    change_list(world, game, who, list);
    world.stack_mut(who).assigned = list;
}
