//! The hero's turn, in a game that declares its actions.

mod steering;
pub(crate) mod uses;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::hero::Hero;
use super::input::{Action, Destination, Input};
use super::movement::{advance, finish_stride};
use super::rules::Parties;
use super::things;
use super::turn::take_turn;
use crate::wiring::frames::Frame;

pub(crate) fn tick(world: &mut World, game: &Game) {
    let me = world.hero();
    let pace = world.pace_mut(me);
    if !pace.tick_steadily(pace.hero_gap(&game.settings)) {
        return;
    }
    // Whatever is pressed in mid-stride is kept for the end of it.
    if world.body(me).stride.is_some() {
        return finish_stride(world, me);
    }
    let hero = world.resource_mut::<Hero>().into_inner();
    let keys = std::mem::take(&mut hero.keys);
    if hero.frozen_by.is_some() {
        return;
    }
    let is_strolling = matches!(world.stack(me).frames().next(), Some(Frame::Stroll(_)));
    if is_strolling || world.stack(me).is_empty() {
        obey(world, game, me, keys);
    }
    match (world.body(me).stride, world.stack(me).is_empty()) {
        (Some(_), _) => {}
        // While he is idle, he answers a key at once.
        (None, true) => world.pace_mut(me).wait(1),
        (None, false) => take_turn(world, game, me),
    }
}

fn obey(world: &mut World, game: &Game, me: Entity, keys: Input) {
    let directions = keys.pressed | keys.held;
    let offer = pressed(world, game, keys).find_map(|action| uses::offer(world, game, action));
    if offer.is_some() || keys.go.is_some() || !directions.is_empty() {
        world.stack_mut(me).discard(|frame| matches!(frame, Frame::Stroll(_)));
    }
    let is_busy = !world.stack(me).is_empty();
    let is_hiding = things::holder_of(world, me).is_some();
    if let Some(offer) = offer.filter(|_| !is_busy) {
        return uses::begin(world, game, offer);
    }
    // Down is how he gets into a hiding place, so it does not get him out.
    let wants_out =
        [Action::Left, Action::Right, Action::Up].into_iter().any(|key| keys.pressed.contains(key))
            || keys.go.is_some()
            || keys
                .verbs_pressed
                .iter()
                .any(|verb| game.actions.get_index(verb).is_some_and(|(_, it)| it.speed == 100));
    if is_hiding && wants_out {
        things::set_down(world, game, me, things::place_of(world, me));
    }
    if let Some(to) = keys.go {
        let busy = world.stack_mut(me).pop_if(|_| true);
        world.stack_mut(me).push(Stroll(to));
        busy.into_iter().for_each(|frame| world.stack_mut(me).push(frame));
    } else if !is_busy && !is_hiding {
        steering::steer(world, game, me, directions);
    }
}

/// The actions that have just been pressed, and that a use could be on. Stairs underfoot come before uses.
fn pressed<'a>(world: &'a World, game: &'a Game, keys: Input) -> impl Iterator<Item = Id> + use<'a> {
    let verbs = keys.verbs_pressed.iter().filter_map(|verb| Some(*game.actions.get_index(verb)?.0));
    let directions = [Action::Up, Action::Down]
        .into_iter()
        .filter(move |&key| keys.pressed.contains(key) && !steering::is_at_entrance(world, game, key));
    verbs.chain(directions.map(|key| Id::new(key.name())))
}

/// Walks to where the player has pointed, until a key says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroll(pub Destination);

impl Act for Stroll {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let to = match self.0 {
            Destination::At(at) => Some(game.landing_place(at)),
            Destination::Named(name) => Parties::only(me).place(world, game, name),
        };
        match to {
            Some(to) => advance(world, game, me, to),
            None => Step::Done,
        }
    }
}
