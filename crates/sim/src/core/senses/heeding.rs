//! Noticing a stimulus, growing sure of it, and acting on it. "He" is whoever notices.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Heed;
use skoolyard_content::{Game, Id};

use super::{Sensitive, in_the_air, masks_among, sensed};
use crate::core::actor::WorldExt;
use crate::core::clock::{Clock, PULSE};
use crate::core::days::{Today, diary};
use crate::core::rules::Parties;
use crate::core::{aside, things};
use crate::wiring::event::Event;
use crate::wiring::hooks;

/// The heeds that someone is growing sure of, or is resting from.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attention(Vec<Interest>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Interest {
    who: Id,
    list: Id,
    /// The ticks for which he has sensed it, less those for which he has not.
    exposure: i32,
    rests_until: u64,
}

/// Something that a person is about to notice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Suspicion {
    pub stimulus: Id,
    /// How sure he is, out of 100.
    pub percent: i32,
}

impl Attention {
    fn of(&mut self, who: Id, list: Id) -> &mut Interest {
        let index = self.0.iter().position(|it| (it.who, it.list) == (who, list)).unwrap_or_else(|| {
            self.0.push(Interest { who, list, exposure: 0, rests_until: 0 });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    fn is_resting(&self, who: Id, list: Id, now: u64) -> bool {
        self.0.iter().any(|it| (it.who, it.list) == (who, list) && it.rests_until > now)
    }
}

/// One person's heed, and the strongest source that reaches him.
struct Notice<'a> {
    parties: Parties,
    list: Id,
    heed: &'a Heed,
    strength: i32,
}

fn patience(game: &Game, heed: &Heed) -> i32 {
    heed.after * game.settings.patience / 100
}

/// A pulse of everyone's senses.
pub(crate) fn heed(world: &mut World, game: &Game) {
    let now = world.resource::<Clock>().tick;
    let notices = notices(world, game, now);
    let noticing = Vec::from_iter(notices.iter().map(|it| (world.id_of(it.parties.me), it.list)));
    world.resource_mut::<Attention>().0.retain_mut(|it| {
        if !noticing.contains(&(it.who, it.list)) {
            it.exposure = it.exposure.saturating_sub(PULSE).max(0);
        }
        it.exposure > 0 || it.rests_until > now
    });
    for (notice, (who, list)) in notices.into_iter().zip(noticing) {
        let interest = world.resource_mut::<Attention>().into_inner().of(who, list);
        interest.exposure = interest.exposure.saturating_add(PULSE);
        // An earlier heed on this pulse may have changed things.
        if interest.exposure > patience(game, notice.heed)
            && is_free_for(world, game, notice.parties, notice.heed)
        {
            act_on(world, game, &notice);
        }
    }
}

/// The most pressing come first.
fn notices<'a>(world: &World, game: &'a Game, now: u64) -> Vec<Notice<'a>> {
    let air = Vec::from_iter(in_the_air(world, game));
    let masks = masks_among(game, &air);
    let (heeders, attention) = (&world.resource::<Sensitive>().heeders, world.resource::<Attention>());
    let mut notices: Vec<Notice> = Vec::new();
    for emission in &air {
        for &(me, list) in heeders.get(&emission.stimulus).into_iter().flatten() {
            let Some(strength) = sensed(world, game, me, emission, &masks) else { continue };
            let parties =
                Parties { me, it: emission.by.and_then(|id| world.actor(id)), spot: Some(emission.at) };
            let Some(heed) = game.heed(list).filter(|heed| {
                !attention.is_resting(world.id_of(me), list, now) && is_free_for(world, game, parties, heed)
            }) else {
                continue;
            };
            let notice = Notice { parties, list, heed, strength };
            match notices.iter_mut().find(|it| (it.parties.me, it.list) == (me, list)) {
                Some(known) if known.strength < strength => *known = notice,
                Some(_) => {}
                None => notices.push(notice),
            }
        }
    }
    notices.sort_by_key(|notice| -notice.heed.priority);
    notices
}

/// A heed with no steps takes nobody from what he is doing, so nothing outranks it.
fn is_free_for(world: &World, game: &Game, parties: Parties, heed: &Heed) -> bool {
    things::is_about(world, parties.me)
        && !hooks::is_down(world, parties.me)
        && (heed.steps.is_empty()
            || aside::of(world, parties.me).is_none_or(|it| it.priority < heed.priority))
        && parties.find(world, game).meets(&heed.when)
}

fn act_on(world: &mut World, game: &Game, &Notice { parties, list, heed, .. }: &Notice) {
    rest(world, game, parties.me, list);
    let noticed = &mut world.resource_mut::<Today>().into_inner().noticed;
    if !noticed.contains(&heed.notices) {
        noticed.push(heed.notices);
        diary::name_witness(world, parties.me, heed.notices);
    }
    let source = parties.it.map(|it| world.id_of(it));
    let key = game.pursuit(list).map_or(list, |pursuit| pursuit.key);
    world.log(Event::Heeded { who: world.id_of(parties.me), heed: key, stimulus: heed.notices, source });
    if !heed.steps.is_empty() {
        aside::begin(world, game, parties, list, heed.priority);
    }
    parties.cause(world, game, &heed.then);
}

/// Starts the time for which someone does not heed this again.
pub(crate) fn rest(world: &mut World, game: &Game, who: Entity, list: Id) {
    if let Some(heed) = game.heed(list) {
        let (who, now) = (world.id_of(who), world.resource::<Clock>().tick);
        let interest = world.resource_mut::<Attention>().into_inner().of(who, list);
        (interest.exposure, interest.rests_until) = (0, now + heed.rest as u64);
    }
}

/// What someone is nearest to noticing.
pub(crate) fn suspicion(world: &World, game: &Game, who: Id) -> Option<Suspicion> {
    let growing = world.resource::<Attention>().0.iter().filter(|it| it.who == who && it.exposure > 0);
    let suspicions = growing.filter_map(|it| {
        let heed = game.heed(it.list)?;
        let percent = it.exposure.saturating_mul(100) / patience(game, heed).max(1);
        Some(Suspicion { stimulus: heed.notices, percent: percent.min(100) })
    });
    suspicions.max_by_key(|it| it.percent)
}
