//! The hero's turn, in a game that has Pyskool's keys.

mod actions;
pub(crate) mod bend;
pub(crate) mod flight;
pub(crate) mod jump;
pub(crate) mod pockets;
mod walking;
pub(crate) mod writing;

use bevy_ecs::prelude::*;
use skoolyard_content::Game;

use super::view;
use crate::core::actor::WorldExt;
use crate::core::hero::Hero;
use crate::core::input::{Action, Input};
use crate::core::movement::finish_stride;
use crate::core::turn::take_turn;

pub(crate) fn tick(world: &mut World, game: &Game) {
    let me = world.hero();
    if world.pace_mut(me).tick_steadily(game.settings.hero_gap) {
        take_hero_turn(world, game, me);
        world.resource_mut::<Hero>().keys = Input::default();
    }
}

fn take_hero_turn(world: &mut World, game: &Game, me: Entity) {
    let hero = world.resource_mut::<Hero>().into_inner();
    let (keys, is_frozen) = (hero.keys, hero.frozen_by.is_some());
    if is_frozen || hero.must_answer {
        hero.has_understood |= keys.pressed.contains(Action::Understood);
    }
    if hero.is_injured {
        return;
    }
    let body = world.body(me);
    if !world.stack(me).is_empty() {
        take_turn(world, game, me);
    } else if body.stride.is_some() && !is_frozen {
        finish_stride(world, me);
    } else if is_frozen {
        walking::fall_if_unsupported(world, game, me);
    } else {
        if !actions::start(world, game, me, keys.pressed)
            && !walking::fall_if_unsupported(world, game, me)
            && body.pose.is_standing()
        {
            walking::steer(world, game, me, keys.pressed | keys.held);
        }
        return;
    }
    view::follow_hero(world, game);
}
