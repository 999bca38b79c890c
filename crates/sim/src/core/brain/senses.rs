//! Turns what happened on a tick into mail for the scripts that have a hook for it.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id, Offence};
use skoolyard_script::{Hook, Scripts};

use super::budget::{MAX_SIGNALS, SENSES_SHARE};
use super::{Brain, Brains, Thinker, Workshop};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::index::{Among, Index};
use crate::core::input::Input;
use crate::core::senses::{self, Emission};
use crate::core::{sight, things};
use crate::wiring::event::{Event, Events};
use crate::wiring::hooks;

/// The most events that wait for a brain. Beyond that, the oldest are forgotten.
const MAX_MAIL: usize = 256;
/// The most people whom a brain sees at once.
const MAX_IN_SIGHT: usize = 1024;
const GLANCES_AN_OPERATION: usize = 4;
/// The operations that it takes to tell a brain of something.
const POSTAGE: usize = 2;

/// What a character last noticed, so that he is told only of changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Senses {
    room: Option<Id>,
    /// In the order of the cast.
    in_sight: Vec<Id>,
    /// The stimuli that reach him, each with its source.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    noticing: Vec<(Id, Option<Id>)>,
    /// The lasting offence that he can see the hero committing.
    loitering: Option<Offence>,
    /// He may have been knocked down or held since he last thought.
    pub may_be_paused: bool,
}

impl Brain {
    pub(super) fn post(&mut self, hook: Hook, args: Vec<Plain>) {
        if self.mail.len() >= MAX_MAIL {
            self.mail.pop_front();
        }
        self.mail.push_back((hook, args));
    }

    fn listens_for(&self, scripts: &Scripts, hook: Hook) -> bool {
        !self.is_on_errand && self.minds().any(|mind| scripts.line_of(mind.script, hook).is_some())
    }

    fn hear(&mut self, scripts: &Scripts, hook: Hook, ids: &[Id]) {
        if self.listens_for(scripts, hook) {
            self.post(hook, ids.iter().map(|id| Plain::Text(id.to_string())).collect());
        }
    }
}

/// The end of a tick.
pub(crate) fn listen(world: &mut World, game: &Game) {
    let Some(scripts) = world.get_resource::<Workshop>().map(|workshop| workshop.scripts.clone()) else {
        return;
    };
    let mut brains = std::mem::take(&mut *world.resource_mut::<Brains>());
    let events = &world.resource::<Events>().0;
    let is_signal = |event: &Event| matches!(event, Event::Signal { .. });
    let mut unheard = events.iter().filter(|event| is_signal(event)).count().saturating_sub(MAX_SIGNALS);
    let mut spent = 0;
    for event in events {
        if is_signal(event) && unheard > 0 {
            unheard -= 1;
        } else {
            hear_event(world, game, &scripts, &mut brains, event, &mut spent);
        }
    }
    let was_paused = world.resource::<Input>().after_pause;
    let is_watched_for =
        [Hook::OnEnter, Hook::OnSee, Hook::OnOffence].map(|hook| scripts.any_has(hook)).contains(&true);
    let loitering = is_watched_for.then(|| hooks::lasting_offence(world, game)).flatten();
    for (&id, brain) in brains.of.iter_mut().filter(|_| was_paused || is_watched_for) {
        // No tick passes while the game is paused, so the two hooks come together.
        if was_paused && !brain.is_paused {
            [Hook::Pause, Hook::Resume].into_iter().for_each(|hook| brain.hear(&scripts, hook, &[]));
        }
        if let Some(entity) = world.actor(id).filter(|_| is_watched_for) {
            look_around(world, game, &scripts, Thinker { entity, id }, brain, loitering);
        }
    }
    spent += take_turns_to_look(world, game, &scripts, &mut brains);
    brains.spend(spent as u64);
    brains.allocated = 0;
    *world.resource_mut::<Brains>() = brains;
}

fn hear_event(
    world: &World,
    game: &Game,
    scripts: &Scripts,
    brains: &mut Brains,
    event: &Event,
    spent: &mut usize,
) {
    let mut tell_everyone = |hook, id: Id| {
        if scripts.any_has(hook) {
            *spent += brains.of.len() * POSTAGE;
            brains.of.values_mut().for_each(|brain| brain.hear(scripts, hook, &[id]));
        }
    };
    match *event {
        Event::Bell => {
            world.resource::<Clock>().lesson.into_iter().for_each(|it| tell_everyone(Hook::OnBell, it))
        }
        Event::Signal { name } => tell_everyone(Hook::OnSignal, name),
        Event::Hit { by, who } => {
            brains.of.get_mut(&who).into_iter().for_each(|it| it.hear(scripts, Hook::OnHit, &[by]))
        }
        Event::KnockedDown { who } | Event::Dethroned { who } | Event::Stunned { who } => {
            brains.of.get_mut(&who).into_iter().for_each(|brain| brain.senses.may_be_paused = true);
        }
        Event::Misdeed { who, .. } if who != game.hero_id() && *spent > SENSES_SHARE => {}
        Event::Misdeed { who, what } if scripts.any_has(Hook::OnOffence) => {
            *spent += brains.of.len();
            let Some(at) = world.actor(who).map(|culprit| world.body(culprit).at) else { return };
            for (&id, brain) in brains.of.iter_mut().filter(|(id, _)| **id != who) {
                if world.actor(id).is_some_and(|witness| sight::witnesses(game, world.body(witness), at)) {
                    brain.hear(scripts, Hook::OnOffence, &[who, what.id()]);
                }
            }
        }
        _ => {}
    }
}

fn look_around(
    world: &World,
    game: &Game,
    scripts: &Scripts,
    me: Thinker,
    brain: &mut Brain,
    loitering: Option<Offence>,
) {
    let body = world.body(me.entity);
    let room = game.room_at(body.at).map(|(room, _)| room);
    if std::mem::replace(&mut brain.senses.room, room) != room {
        room.into_iter().for_each(|room| brain.hear(scripts, Hook::OnEnter, &[room]));
    }

    let seen = loitering.filter(|_| sight::witnesses(game, body, world.body(world.hero()).at));
    if std::mem::replace(&mut brain.senses.loitering, seen) != seen {
        seen.into_iter().for_each(|what| brain.hear(scripts, Hook::OnOffence, &[game.hero_id(), what.id()]));
    }
}

/// Everyone in a crowd can see everyone else, so those who would go past the budget look on a later tick.
///
/// Gives the operations that it took.
fn take_turns_to_look(world: &World, game: &Game, scripts: &Scripts, brains: &mut Brains) -> usize {
    let is_noticed = scripts.any_has(Hook::OnNotice);
    let count = if is_noticed || scripts.any_has(Hook::OnSee) { brains.of.len() } else { 0 };
    let air = if is_noticed { Vec::from_iter(senses::in_the_air(world, game)) } else { Vec::new() };
    let masks = senses::masks_among(game, &air);
    let first = std::mem::take(&mut brains.next_to_look).min(count);
    let mut spent = 0;
    for index in (first..count).chain(0..first) {
        if spent >= SENSES_SHARE {
            brains.next_to_look = index;
            break;
        }
        let Some((&id, brain)) = brains.of.get_index_mut(index) else { continue };
        match world.actor(id).filter(|_| brain.listens_for(scripts, Hook::OnSee)) {
            Some(me) => spent += look_for_newcomers(world, game, me, brain),
            None => brain.senses.in_sight.clear(),
        }
        match world
            .actor(id)
            .filter(|&me| brain.listens_for(scripts, Hook::OnNotice) && things::is_about(world, me))
        {
            Some(me) => spent += notice(world, game, me, brain, (&air, &masks)),
            None => brain.senses.noticing.clear(),
        }
    }
    spent
}

/// Gives the operations that it took.
fn look_for_newcomers(world: &World, game: &Game, me: Entity, brain: &mut Brain) -> usize {
    let body = world.body(me);
    // The index passes over the rest of the cast 64 at a time.
    let mut glances = game.characters.len() / 64;
    let near =
        world.resource::<Index>().around(body.at, senses::range_of_sight(world, game, me), Among::Everyone);
    let visible = near.inspect(|_| glances += 1).filter(|&it| it != me && senses::sees(world, game, me, it));
    let in_sight = Vec::from_iter(visible.take(MAX_IN_SIGHT).map(|person| world.id_of(person)));
    let mut spent = glances / GLANCES_AN_OPERATION;
    if in_sight != brain.senses.in_sight {
        let before = FxHashSet::from_iter(brain.senses.in_sight.drain(..));
        for id in in_sight.iter().filter(|id| !before.contains(id)) {
            brain.post(Hook::OnSee, vec![Plain::Text(id.to_string())]);
            spent += POSTAGE;
        }
        brain.senses.in_sight = in_sight;
    }
    spent
}

/// Tells a brain of each stimulus that has begun to reach it, and gives the operations that it took.
fn notice(
    world: &World,
    game: &Game,
    me: Entity,
    brain: &mut Brain,
    (air, masks): (&[Emission], &[Emission]),
) -> usize {
    let reaching = air.iter().filter(|it| senses::sensed(world, game, me, it, masks).is_some());
    let now = Vec::from_iter(reaching.take(MAX_MAIL).map(|it| (it.stimulus, it.by)));
    let mut known = FxHashSet::from_iter(brain.senses.noticing.drain(..));
    for &(stimulus, source) in now.iter().filter(|it| known.insert(**it)) {
        let names = [stimulus.as_str(), source.map_or("", Id::as_str)];
        brain.post(Hook::OnNotice, names.map(|name| Plain::Text(name.into())).into());
    }
    let spent = air.len() * (1 + masks.len()) / GLANCES_AN_OPERATION + now.len() * POSTAGE;
    brain.senses.noticing = now;
    spent
}
