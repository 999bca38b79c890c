//! What everyone has done today, and how much of it the hero knows. No rule reads it.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id, Map};

use super::{Today, time};
use crate::core::actor::WorldExt;
use crate::core::aside;
use crate::core::clock::Clock;
use crate::wiring::event::Event;

/// The most milestones in a day.
const MAX_MILESTONES: usize = 256;
/// The most spells in a day, of which each character has an equal share.
const MAX_SPELLS: usize = 100_000;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Diary {
    /// For each character, in order.
    pub spells: Map<Vec<Spell>>,
    pub milestones: Vec<Milestone>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub witnesses: Vec<Witness>,
}

/// The first person to heed a stimulus today.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Witness {
    pub stimulus: Id,
    pub who: Id,
    pub tick: u64,
    pub time: Time,
}

/// A time that someone spends on one list. It lasts until his next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spell {
    pub from: Time,
    pub list: Option<Id>,
    /// The last room that it had him in.
    pub room: Option<Id>,
}

/// A lever or a checkpoint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milestone {
    pub tick: u64,
    pub time: Time,
    pub text: String,
    /// The use, if it is a lever.
    pub lever: Option<Id>,
}

/// What the player has found out, on any day. Only objectives read it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Knowledge {
    /// The lists that he has seen each person follow.
    seen: Map<Vec<Id>>,
    pub(crate) has_read_logbook: bool,
}

impl Knowledge {
    pub fn has(&self, who: Id, list: Id) -> bool {
        self.seen.get(&who).is_some_and(|lists| lists.contains(&list))
    }

    fn learn(&mut self, who: Id, list: Id) {
        if !self.has(who, list) {
            self.seen.entry(who).or_default().push(list);
        }
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.has_read_logbook |= other.has_read_logbook;
        other.seen.iter().for_each(|(who, lists)| lists.iter().for_each(|list| self.learn(*who, *list)));
    }
}

/// Notes what everyone is doing, once a minute.
pub(crate) fn record(world: &mut World, game: &Game) {
    let (now, is_watching) = (time(world), !world.resource::<Today>().is_forecast);
    let (hero, range) = (world.body(world.hero()).at, game.settings.watch_range);
    let mut spells = std::mem::take(&mut world.resource_mut::<Diary>().spells);
    for (order, &id) in game.characters.keys().enumerate() {
        let person = world.roster().movers[order];
        let (at, list) = (world.body(person).at, aside::doing(world, person));
        let room = game.room_at(at).map(|(room, _)| room);
        let own = spells.entry(id).or_default();
        let is_full = own.len() >= MAX_SPELLS / game.characters.len();
        match own.last_mut().filter(|last| last.list == list || is_full) {
            Some(last) => last.room = room.or(last.room),
            None => own.push(Spell { from: now, list, room }),
        }
        let is_in_view = (at.x - hero.x).abs() <= range.x && (at.y - hero.y).abs() <= range.y;
        if let Some(list) = list.filter(|_| is_watching && is_in_view) {
            world.resource_mut::<Knowledge>().learn(id, list);
        }
    }
    world.resource_mut::<Diary>().spells = spells;
}

pub(crate) fn reveal(world: &mut World, game: &Game, who: Entity) {
    let id = world.id_of(who);
    game.duties_of(id).for_each(|(list, _)| world.resource_mut::<Knowledge>().learn(id, list));
}

pub(crate) fn name_witness(world: &mut World, who: Entity, stimulus: Id) {
    let (who, tick, time) = (world.id_of(who), world.resource::<Clock>().tick, time(world));
    world.resource_mut::<Diary>().witnesses.push(Witness { stimulus, who, tick, time });
}

pub(crate) fn mark(world: &mut World, text: String, lever: Option<Id>) {
    world.log(lever.map_or_else(|| Event::Checkpoint { text: text.clone() }, |id| Event::Lever { id }));
    let milestone = Milestone { tick: world.resource::<Clock>().tick, time: time(world), text, lever };
    let milestones = &mut world.resource_mut::<Diary>().into_inner().milestones;
    if milestones.len() < MAX_MILESTONES {
        milestones.push(milestone);
    }
}
