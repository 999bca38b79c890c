//! What the hero can do to whatever is in reach. "He" is the hero.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Use;
use skoolyard_content::{Facing, Game, Id, Pose};

use super::steering;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::days::{Today, diary};
use crate::core::input::Action;
use crate::core::rules::Parties;
use crate::core::{doors, remarks, text, things};
use crate::wiring::event::Event;

/// From how many columns away a person can be used.
const PERSON_REACH: i32 = 3;
/// What he holds comes after all that he does not, and a use with no object comes last.
const IN_HAND: i32 = 1000;
const ANYWHERE: i32 = 2000;

/// What a key would do just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub action: Id,
    /// Its ID in `uses`.
    pub id: Id,
    pub on: Option<Id>,
    /// Whether its `needs` hold.
    pub is_possible: bool,
}

/// The offer of each action that has one.
pub(crate) fn offers(world: &World, game: &Game) -> impl Iterator<Item = Offer> {
    let directions =
        [Action::Up, Action::Down].into_iter().filter(|key| !steering::is_at_entrance(world, game, *key));
    let actions = game.actions.keys().copied().chain(directions.map(|key| Id::new(key.name())));
    actions.filter_map(|action| offer(world, game, action))
}

pub(super) fn offer(world: &World, game: &Game, action: Id) -> Option<Offer> {
    let hero = Parties::hero(world);
    let uses = game.uses.iter().filter(|(_, it)| it.action == action);
    let candidates = uses.flat_map(|(id, it)| {
        let bodies = it.on.iter().flat_map(|name| hero.bodies(world, game, name));
        let in_reach = bodies.filter_map(|body| Some((distance(world, game, body)?, hero.with(body))));
        in_reach
            .chain(it.on.is_none().then_some((ANYWHERE, hero)))
            .map(move |(far, parties)| (*id, it, far, parties))
    });
    let offered = candidates.filter(|(_, it, _, parties)| parties.find(world, game).meets(&it.when));
    let (id, it, _, parties) = offered.min_by_key(|(_, it, far, _)| (-it.priority, *far))?;
    let on = parties.it.map(|it| world.id_of(it));
    Some(Offer { action, id, on, is_possible: parties.find(world, game).meets(&it.needs) })
}

/// How far off something is, if the hero can reach it. From a hiding place he can reach nothing.
fn distance(world: &World, game: &Game, it: Entity) -> Option<i32> {
    let (hero, carrier) = (world.hero(), things::outermost(world, it));
    let (from, to) = (world.body(hero), world.body(carrier));
    if from.hidden || to.hidden || it == hero {
        return None;
    }
    if carrier == hero {
        return Some(IN_HAND);
    }
    let reach = match game.thing(world.id_of(carrier)) {
        Some(thing) => thing.reach,
        None if carrier == it => PERSON_REACH,
        None => return None,
    };
    let columns = (to.at.x - from.at.x).abs();
    let is_clear = || !game.layout.barriers_between(from.at, to.at.x).any(|it| doors::is_solid(world, it));
    (from.at.y == to.at.y && columns <= reach && is_clear()).then_some(columns)
}

pub(super) fn begin(world: &mut World, game: &Game, offer: Offer) {
    let (me, parties) = (world.hero(), offer.parties(world));
    let Some(it) = game.uses.get(&offer.id) else { return };
    let way = parties.it.and_then(|it| Facing::towards(world.body(me).at.x, things::place_of(world, it).x));
    world.change_body(me, |body| body.facing = way.unwrap_or(body.facing));
    if offer.is_possible {
        world.set_pose(me, it.pose.map_or(Pose::ArmUp, Pose::from));
        let due = world.resource::<Clock>().tick + it.takes as u64;
        world.stack_mut(me).push(Using { offer, due });
    } else if let Some(fail) = it.fail {
        remarks::say(world, game, parties, me, fail);
    }
}

impl Offer {
    fn parties(self, world: &World) -> Parties {
        Parties { it: self.on.and_then(|id| world.actor(id)), ..Parties::hero(world) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Using {
    pub offer: Offer,
    /// The tick on which it takes effect.
    pub due: u64,
}

impl Act for Using {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some(it) = game.uses.get(&self.offer.id) else { return Step::Done };
        let now = world.resource::<Clock>().tick;
        if (1..=it.takes as u64).contains(&self.due.saturating_sub(now)) {
            return Step::Yield;
        }
        self.cancel(world, game, me);
        let parties = self.offer.parties(world);
        // Someone may have got there first.
        let situation = parties.find(world, game);
        if situation.meets(&it.when)
            && situation.meets(&it.needs)
            && parties.it.is_none_or(|it| things::is_about(world, it))
        {
            finish(world, game, parties, self.offer, it);
        }
        Step::Finish
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.set_pose(me, Pose::Walk0);
    }
}

fn finish(world: &mut World, game: &Game, parties: Parties, Offer { id, on, .. }: Offer, it: &Use) {
    let times = world.resource_mut::<Today>().into_inner().used.entry(id).or_default();
    *times = times.saturating_add(1);
    world.log(Event::Used { id, on });
    if let Some(note) = it.lever {
        diary::mark(world, text::about(world, game, parties, note), Some(id));
    }
    if let Some(words) = it.say {
        remarks::say(world, game, parties, parties.me, words);
    }
    parties.cause(world, game, &it.then);
}
