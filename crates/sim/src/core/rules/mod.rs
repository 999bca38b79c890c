//! The language of conditions and effects at work, and the game's own rules.

mod conditions;
mod effects;
mod parties;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::language::MAX_HAPPENINGS;
use skoolyard_content::schema::{GameRule, Trigger};
use skoolyard_content::{Game, Id, Map, Point};

pub(crate) use self::conditions::ground_holds;
pub(crate) use self::parties::Parties;
use super::actor::WorldExt;
use super::clock::Clock;
use crate::wiring::event::{Event, Events};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rulebook {
    /// The tick on which each rule last acted today.
    acted: Map<u64>,
    /// The rules that are waiting for their conditions to stop holding.
    holding: Map<()>,
    /// What happened on the tick before. Rules hear of it only now, so that none can set itself off for ever.
    heard: Vec<Happening>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Happening {
    Begin,
    Bell,
    Signal(Id),
    Stimulus(Id, Option<Id>, Point),
}

impl Rulebook {
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.heard.iter().filter_map(|it| if let Happening::Stimulus(.., at) = it { Some(*at) } else { None })
    }
}

impl Happening {
    fn sets_off(self, trigger: &Trigger) -> bool {
        match (self, trigger) {
            (Self::Begin, Trigger::Begin) | (Self::Bell, Trigger::Bell) => true,
            (Self::Signal(id), Trigger::Signal(wanted))
            | (Self::Stimulus(id, ..), Trigger::Stimulus(wanted)) => id == wanted.value,
            _ => false,
        }
    }
}

/// A game or a day begins.
pub(crate) fn begin(world: &mut World, game: &Game) {
    hear(world, game, Happening::Begin);
}

/// Notes what rules may be waiting for, as a tick ends.
pub(crate) fn listen(world: &mut World) {
    let heard = world.resource::<Events>().0.iter().filter_map(|event| match *event {
        Event::Bell => Some(Happening::Bell),
        Event::Signal { name } => Some(Happening::Signal(name)),
        Event::Emitted { stimulus, by, at } => Some(Happening::Stimulus(stimulus, by, at)),
        _ => None,
    });
    let heard = Vec::from_iter(heard.take(MAX_HAPPENINGS));
    if !heard.is_empty() {
        world.resource_mut::<Rulebook>().heard = heard;
    }
}

pub(crate) fn react(world: &mut World, game: &Game) {
    for happening in std::mem::take(&mut world.resource_mut::<Rulebook>().heard) {
        hear(world, game, happening);
    }
}

fn hear(world: &mut World, game: &Game, happening: Happening) {
    let mut parties = Parties::hero(world);
    if let Happening::Stimulus(_, source, at) = happening {
        (parties.it, parties.spot) = (source.and_then(|id| world.actor(id)), Some(at));
    }
    for (&id, rule) in &game.rules {
        if rule.on.as_ref().is_some_and(|on| happening.sets_off(on))
            && parties.find(world, game).meets(&rule.when)
        {
            act(world, game, parties, id, rule);
        }
    }
}

/// Runs the rules that wait for no event.
pub(crate) fn review(world: &mut World, game: &Game) {
    let (parties, now) = (Parties::hero(world), world.resource::<Clock>().tick);
    for (&id, rule) in game.rules.iter().filter(|(_, rule)| rule.on.is_none()) {
        let holds = parties.find(world, game).meets(&rule.when);
        let book = world.resource_mut::<Rulebook>().into_inner();
        let is_due = match rule.repeat {
            Some(ticks) => {
                holds && book.acted.get(&id).is_none_or(|last| now.saturating_sub(*last) >= ticks as u64)
            }
            None if holds => book.holding.insert(id, ()).is_none(),
            None => {
                book.holding.swap_remove(&id);
                false
            }
        };
        if is_due {
            act(world, game, parties, id, rule);
        }
    }
}

fn act(world: &mut World, game: &Game, parties: Parties, id: Id, rule: &GameRule) {
    let now = world.resource::<Clock>().tick;
    let has_acted = world.resource_mut::<Rulebook>().acted.insert(id, now).is_some();
    if !(rule.once && has_acted) {
        parties.cause(world, game, &rule.then);
    }
}
