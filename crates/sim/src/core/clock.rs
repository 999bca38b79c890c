//! The timetable, the bell and signals.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{Lesson, Signal};
use skoolyard_content::{Game, Id};

use super::actor::WorldExt;
use super::brain::holds;
use super::days;
use super::hero::Hero;
use super::master;
use crate::wiring::event::Event;
use crate::wiring::hooks;

/// Rules and senses are looked at once in so many ticks.
pub(crate) const PULSE: i32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    #[default]
    Lesson,
    Playtime,
    Assembly,
}

impl Period {
    pub fn of(game: &Game, lesson: Id) -> Self {
        match lesson {
            _ if game.is_playtime(lesson) => Self::Playtime,
            _ if game.is_assembly(lesson) => Self::Assembly,
            _ => Self::Lesson,
        }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    /// The ticks run so far, over all games.
    pub tick: u64,
    /// The current period, from the first tick of a game on.
    pub lesson: Option<Id>,
    pub period: Period,
    /// The ticks left until the bell.
    pub remaining: i32,
    pub stopped: bool,
    /// Where the hero must be now.
    pub home_room: Option<Id>,
    /// The index in the timetable of the period after this one.
    pub next_entry: usize,
}

impl Clock {
    pub fn lesson_in<'a>(&self, game: &'a Game) -> Option<&'a Lesson> {
        game.lessons.get(&self.lesson?)
    }

    pub fn elapsed(&self, game: &Game) -> i32 {
        game.settings.lesson_length.saturating_sub(self.remaining)
    }

    pub(crate) fn set(&mut self, ticks: i32) {
        (self.remaining, self.stopped) = (ticks, false);
    }

    pub(crate) fn stop(&mut self) {
        self.stopped = true;
    }

    /// The clock for a new game, which starts at this entry if it is a playtime, or else at the next that is.
    pub(crate) fn for_new_game(&self, game: &Game) -> Self {
        let mut entries = self.next_entry.saturating_sub(1)..game.timetable.len();
        let next_entry = entries.find(|&entry| game.is_playtime(game.timetable[entry])).unwrap_or(0);
        Self { tick: self.tick, next_entry, ..Self::default() }
    }
}

/// The signals that are up.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Signals(pub Vec<Signal>);

impl Signals {
    pub fn is_up(&self, signal: Signal) -> bool {
        self.0.contains(&signal)
    }

    pub fn lower(&mut self, signal: Signal) {
        self.0.retain(|up| *up != signal);
    }
}

pub(crate) fn raise(world: &mut World, name: Signal) {
    // Only a script that makes up names without end could get this far.
    const MOST: usize = 4096;
    let mut signals = world.resource_mut::<Signals>();
    if !signals.is_up(name) && signals.0.len() < MOST {
        signals.0.push(name);
        world.log(Event::Signal { name });
    }
}

pub(crate) fn tick(world: &mut World, game: &Game) {
    let mut clock = world.resource_mut::<Clock>();
    clock.tick += 1;
    if !game.days.is_empty() {
        days::tick(world, game);
    } else if clock.lesson.is_none() {
        // An edit can take the lesson away, and a new one would call off the expeller.
        match hooks::is_game_ending(world) {
            true => hooks::end_game(world),
            false => begin_next_period(world, game),
        }
    } else if clock.stopped {
    } else if clock.remaining > 0 {
        clock.remaining -= 1;
    } else if !hooks::is_game_ending(world) {
        begin_next_period(world, game);
        world.log(Event::Bell);
    }
}

fn begin_next_period(world: &mut World, game: &Game) {
    let entry = world.resource::<Clock>().next_entry % game.timetable.len();
    let mut lesson = game.timetable[entry];
    if game.is_playtime(lesson) && world.dice().chance(game.settings.special_playtime_chance) {
        lesson = world.dice().pick(&game.special_playtimes).unwrap_or(lesson);
    }
    world.resource_mut::<Clock>().next_entry = entry + 1;
    begin_period(world, game, lesson);
}

pub(crate) fn begin_period(world: &mut World, game: &Game, lesson: Id) {
    let mut clock = world.resource_mut::<Clock>();
    (clock.lesson, clock.period, clock.home_room) = (Some(lesson), Period::of(game, lesson), None);
    clock.set(game.settings.lesson_length);
    for order in 0..game.characters.len() {
        master::consult(world, game, world.roster().movers[order]);
    }
    holds::release_everyone(world);
    world.resource_mut::<Hero>().unfreeze();
    world.resource_mut::<Signals>().0.clear();
    hooks::period_begun(world);
}
