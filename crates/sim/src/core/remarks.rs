//! Words that are said in passing, and hold nobody up.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::adventure::Prose;
use skoolyard_content::{Game, Id, Map, Text};

use super::actor::WorldExt;
use super::clock::Clock;
use super::rules::Parties;
use super::text;
use crate::wiring::event::Event;

const LETTERS_A_SECOND: usize = 16;
/// The time that it takes to find a bubble, as so many letters.
const GLANCE: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub text: String,
    /// The ticks on which it appears and goes.
    pub since: u64,
    pub until: u64,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remarks {
    /// Each person's latest.
    pub latest: Map<Remark>,
    /// How many of each set of lines have been said, by the first of the set.
    said: Map<usize>,
}

/// Says the lines in turn, so that none comes again until all have.
pub(crate) fn say_next(world: &mut World, game: &Game, parties: Parties, who: Entity, lines: &[Prose]) {
    let Some(first) = lines.first() else { return };
    let said = world.resource_mut::<Remarks>().into_inner().said.entry(first.value).or_default();
    let line = lines[*said % lines.len()].value;
    *said = said.wrapping_add(1);
    say(world, game, parties, who, line);
}

pub(crate) fn say(world: &mut World, game: &Game, parties: Parties, who: Entity, words: Text) {
    let (by, text): (Id, _) = (world.id_of(who), text::about(world, game, parties, words));
    let ticks = (GLANCE + text.chars().count()) * game.settings.ticks_per_second as usize / LETTERS_A_SECOND;
    let since = world.resource::<Clock>().tick;
    world
        .resource_mut::<Remarks>()
        .latest
        .insert(by, Remark { text: text.clone(), since, until: since + ticks as u64 });
    world.log(Event::Remark { by, text });
}
