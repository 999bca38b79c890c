//! The hero: his turn, and being held still.
//!
//! A key starts a command on his stack, like anyone's, so a save or a reload can catch him in mid-air.

mod actions;
pub(crate) mod bend;
pub(crate) mod flight;
pub(crate) mod jump;
pub(crate) mod kiss;
mod pockets;
mod walking;
pub(crate) mod writing;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point};

pub use self::pockets::{Item, Pockets};
use crate::actor::WorldExt;
use crate::commands::Frame;
use crate::commands::movement::finish_stride;
use crate::input::{Action, Input};
use crate::rules::view;
use crate::stack::cancel_all;
use crate::turn::take_turn;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    /// Who is holding him still.
    pub frozen_by: Option<Id>,
    /// Whether a messenger is waiting for [`Action::Understood`].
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
        ..input
    };
}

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

/// Holds the hero still, unless he cannot be just now.
pub(crate) fn freeze(world: &mut World, game: &Game, by: Entity) -> bool {
    let (me, by) = (world.hero(), world.id_of(by));
    let is_held_by_another = world.resource::<Hero>().frozen_by.is_some_and(|holder| holder != by);
    if is_held_by_another || matches!(world.stack(me).top(), Some(Frame::Write(_) | Frame::Flight(_))) {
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

/// Where the hero counts as standing: while he jumps or is on the saddle, at the level that he left.
pub(crate) fn footing(world: &World) -> Point {
    let me = world.hero();
    let at = world.body(me).at;
    match world.stack(me).top() {
        Some(Frame::Jump(jump)) => jump.take_off.unwrap_or(at),
        Some(Frame::Ride(ride)) if ride.on_saddle => at.up(-1),
        _ => at,
    }
}

/// Where those who chase or watch for the hero take him to be.
pub(crate) fn floor_spot(world: &World, game: &Game) -> Point {
    game.nearest_floor_spot(footing(world))
}

/// The same for anyone.
pub(crate) fn floor_spot_of(world: &World, game: &Game, who: Entity) -> Point {
    if who == world.hero() { floor_spot(world, game) } else { game.nearest_floor_spot(world.body(who).at) }
}
