//! One character keeping another where he is, without stopping the clock.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id};

use super::{Brains, Owner};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::hero::{self, Hero};
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Hold {
    by: Id,
    /// The script that asked for it, unless a command did.
    owner: Option<Owner>,
    who: Id,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Holds(Vec<Hold>);

pub(crate) fn is_held(world: &World, who: Id) -> bool {
    world.resource::<Holds>().0.iter().any(|hold| hold.who == who)
}

pub(crate) fn hold(world: &mut World, game: &Game, holder: Entity, owner: Option<Owner>, who: Id) {
    let hold = Hold { by: world.id_of(holder), owner, who };
    let Some(held) = world.actor(who).filter(|&held| held != holder) else { return };
    // Two who held each other would never move again.
    if world
        .resource::<Holds>()
        .0
        .iter()
        .any(|other| *other == hold || (other.by, other.who) == (who, hold.by))
    {
        return;
    }
    if world.role(held).kind == Kind::Hero {
        hero::freeze(world, game, holder);
    } else if !world.stack(held).frames().any(|frame| matches!(frame, Frame::StandBy(_))) {
        world.stack_mut(held).push(StandBy);
    }
    world.resource_mut::<Holds>().0.push(hold);
    world
        .resource_mut::<Brains>()
        .of
        .get_mut(&who)
        .into_iter()
        .for_each(|brain| brain.senses.may_be_paused = true);
}

/// Takes hold of the hero for someone who could not when he asked: he was writing, say, or in other hands.
pub(crate) fn insist(world: &mut World, game: &Game) {
    let hero = game.hero_id();
    let Some(holder) = world.resource::<Holds>().0.iter().find(|hold| hold.who == hero) else { return };
    if let Some(holder) = world.actor(holder.by).filter(|_| world.resource::<Hero>().frozen_by.is_none()) {
        hero::freeze(world, game, holder);
    }
}

pub(crate) fn release(world: &mut World, by: Id, who: Id) {
    release_where(world, |hold| (hold.by, hold.who) == (by, who));
}

pub(crate) fn release_all(world: &mut World, by: Id, owner: impl Into<Option<Owner>>) {
    let owner = owner.into();
    release_where(world, |hold| (hold.by, hold.owner) == (by, owner));
}

/// Whether someone has hold of the hero, whatever list he is following.
pub(crate) fn holds_hero(world: &World, by: Id) -> bool {
    world.resource::<Holds>().0.iter().any(|hold| hold.by == by && hold.who == world.id_of(world.hero()))
}

/// Frees someone from everyone, and everyone from him.
pub(super) fn disentangle(world: &mut World, who: Id) {
    release_where(world, |hold| hold.who == who || hold.by == who);
}

/// The bell lets everyone go.
pub(crate) fn release_everyone(world: &mut World) {
    world.resource_mut::<Holds>().0.clear();
}

/// Lets go on behalf of anyone who is no longer in the game.
pub(crate) fn release_strays(world: &mut World, game: &Game) {
    release_where(world, |hold| game.character(hold.by).is_none());
}

fn release_where(world: &mut World, is_over: impl Fn(&Hold) -> bool) {
    let hero = world.id_of(world.hero());
    let holds = &mut world.resource_mut::<Holds>().into_inner().0;
    let released = Vec::from_iter(holds.extract_if(.., |hold| is_over(hold)));
    let freed = released
        .iter()
        .find(|old| old.who == hero && !holds.iter().any(|it| (it.by, it.who) == (old.by, hero)));
    if let Some(hold) = freed {
        hero::unfreeze_if_held_by(world, hold.by);
    }
}

/// Stands for as long as anyone holds him.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandBy;

impl Act for StandBy {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, _: &Game, me: Entity) -> Step {
        Step::done_if(!is_held(world, world.id_of(me)))
    }
}
