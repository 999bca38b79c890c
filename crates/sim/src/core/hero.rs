//! The hero: his keys, and being held still.
//!
//! A key starts a command on his stack, like anyone's, so a save or a reload can catch him in mid-air.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point};

use super::actor::WorldExt;
use super::input::Input;
use super::stack::cancel_all;
use super::things;
use crate::wiring::hooks;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// Who is holding him still.
    pub frozen_by: Option<Id>,
    /// Whether a messenger is waiting for an answer.
    pub must_answer: bool,
    pub has_understood: bool,
    /// He has fallen too far, and will not get up again.
    pub is_injured: bool,
    /// Everything pressed since his last turn, and what is held now.
    pub(crate) keys: Input,
}

impl Hero {
    pub(crate) fn unfreeze(&mut self) {
        (self.frozen_by, self.must_answer, self.has_understood) = (None, false, false);
    }
}

/// Keeps this tick's keys for his next turn.
pub(crate) fn hear_keys(world: &mut World) {
    let input = *world.resource::<Input>();
    let keys = &mut world.resource_mut::<Hero>().into_inner().keys;
    *keys = Input {
        pressed: keys.pressed | input.pressed,
        held: input.held,
        typed: keys.typed.or(input.typed),
        verbs_pressed: keys.verbs_pressed | input.verbs_pressed,
        go: input.go.or(keys.go),
        ..input
    };
}

/// Holds the hero still, unless he cannot be just now.
pub(crate) fn freeze(world: &mut World, game: &Game, by: Entity) -> bool {
    let (me, by) = (world.hero(), world.id_of(by));
    let is_held_by_another = world.resource::<Hero>().frozen_by.is_some_and(|holder| holder != by);
    if is_held_by_another || hooks::is_hero_out_of_reach(world) {
        return false;
    }
    cancel_all(world, game, me);
    let mut hero = world.resource_mut::<Hero>();
    (hero.frozen_by, hero.has_understood) = (Some(by), false);
    true
}

pub(crate) fn unfreeze_if_held_by(world: &mut World, who: Id) {
    let mut hero = world.resource_mut::<Hero>();
    if hero.frozen_by == Some(who) {
        hero.unfreeze();
    }
}

/// Where those who chase or watch for the hero take him to be.
pub(crate) fn floor_spot(world: &World, game: &Game) -> Point {
    game.nearest_floor_spot(hooks::hero_footing(world))
}

/// The same for anyone.
pub(crate) fn floor_spot_of(world: &World, game: &Game, who: Entity) -> Point {
    if who == world.hero() {
        floor_spot(world, game)
    } else {
        game.nearest_floor_spot(things::place_of(world, who))
    }
}
