//! Days: the clock, the bells, everyone's routine, and winning or losing.

pub(crate) mod diary;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{Day, Time};
use skoolyard_content::{Game, Id, Map, Text};

use super::actor::WorldExt;
use super::clock::{self, Clock};
use super::rules::Parties;
use super::variables::Variables;
use super::{master, text};
use crate::wiring::event::Event;
use crate::wiring::hooks;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Today {
    /// With none, the game has no days.
    pub day: Option<Id>,
    /// The tick before its first.
    pub morning: u64,
    pub time: Time,
    pub outcome: Option<Outcome>,
    /// How many times the hero has done each use.
    pub used: Map<u32>,
    /// The stimuli that someone has heeded.
    pub noticed: Vec<Id>,
    /// Whether this is a look ahead, which neither winning nor losing ends.
    #[serde(skip)]
    pub(crate) is_forecast: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Won { feats: Vec<Id> },
    Lost(Loss),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub why: String,
    pub time: Time,
    /// Whose doing it was, and what he had noticed, unless time simply ran out.
    pub by: Option<Id>,
    pub about: Option<Id>,
}

impl Today {
    pub fn day_in<'a>(&self, game: &'a Game) -> Option<&'a Day> {
        game.days.get(&self.day?)
    }

    /// Which day it is, from 1.
    pub fn number(&self, game: &Game) -> Option<usize> {
        Some(game.days.get_index_of(&self.day?)? + 1)
    }

    /// The ticks since the morning.
    pub const fn ticks(&self, clock: &Clock) -> u64 {
        clock.tick.saturating_sub(self.morning)
    }

    /// The tick on which it is this time.
    pub fn tick_at(&self, game: &Game, time: Time) -> u64 {
        let minutes = self.day_in(game).map_or(0, |day| (time.0 - day.starts.0).max(0));
        self.morning + minutes as u64 * game.settings.ticks_per_minute as u64
    }

    /// Until the day ends, if it is one.
    pub fn ticks_left(&self, game: &Game, clock: &Clock) -> Option<u64> {
        Some(self.tick_at(game, self.day_in(game)?.ends).saturating_sub(clock.tick))
    }

    pub const fn is_won(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Won { .. }))
    }
}

#[inline]
pub(crate) fn time(world: &World) -> Time {
    world.resource::<Today>().time
}

/// Sets a day up, in a world that has just been filled.
pub(crate) fn begin(world: &mut World, game: &Game) {
    let Some(day) = world.resource::<Today>().day_in(game) else { return };
    world.resource_mut::<Today>().time = day.starts;
    follow_curves(world, game);
    Parties::hero(world).cause(world, game, &day.begin);
    match day.timetable.iter().rfind(|(time, _)| *time <= day.starts) {
        Some(&(_, lesson)) => ring_in(world, game, day, lesson),
        None => (0..game.characters.len())
            .for_each(|order| master::consult(world, game, world.roster().movers[order])),
    }
    master::review_routines(world, game);
    diary::record(world, game);
}

/// The start of a tick.
pub(crate) fn tick(world: &mut World, game: &Game) {
    let today = world.resource::<Today>();
    let (Some(day), ticks) = (today.day_in(game), today.ticks(world.resource())) else { return };
    if ticks == 1 {
        world.log(Event::DayBegan { day: today.number(game).unwrap_or(0) });
    }
    let mut clock = world.resource_mut::<Clock>();
    clock.remaining = clock.remaining.max(1) - 1;
    let minutes = (ticks / game.settings.ticks_per_minute as u64).min(24 * 60) as i32;
    let now = Time((day.starts.0 + minutes).min(24 * 60));
    if std::mem::replace(&mut world.resource_mut::<Today>().time, now) == now {
        return;
    }
    if let Some(&(_, lesson)) = day.timetable.iter().find(|(time, _)| *time == now) {
        ring_in(world, game, day, lesson);
        world.log(Event::Bell);
    }
    master::review_routines(world, game);
    diary::record(world, game);
    if now >= day.ends {
        lose(world, game, Parties::hero(world), day.too_late);
    }
}

fn ring_in(world: &mut World, game: &Game, day: &Day, lesson: Id) {
    clock::begin_period(world, game, lesson);
    let now = time(world);
    let next = day.timetable.iter().map(|(time, _)| *time).find(|time| *time > now).unwrap_or(day.ends);
    world.resource_mut::<Clock>().set((next.0 - now.0) * game.settings.ticks_per_minute);
}

pub(crate) fn follow_curves(world: &mut World, game: &Game) {
    let today = world.resource::<Today>();
    let Some(day) = today.day_in(game) else { return };
    let per_minute = game.settings.ticks_per_minute;
    let since_midnight = i64::from(day.starts.0 * per_minute) + today.ticks(world.resource()) as i64;
    for (&variable, points) in &day.curves {
        if let Some(value) = Day::on_curve(points, since_midnight, per_minute) {
            world.resource_mut::<Variables>().set(game, variable, value);
        }
    }
}

pub(crate) fn judge(world: &mut World, game: &Game) {
    let goal = world.resource::<Today>().day_in(game).map_or(&[][..], |day| &day.goal);
    if !goal.is_empty() && Parties::hero(world).find(world, game).meets(goal) {
        win(world, game);
    }
}

/// The next day begins on the next tick. In a game with no days, this and [`lose`] end the game.
pub(crate) fn win(world: &mut World, game: &Game) {
    let (today, situation) = (world.resource::<Today>(), Parties::hero(world).find(world, game));
    let feats = today.day_in(game).into_iter().flat_map(|day| &day.feats);
    let feats = feats.filter(|(_, feat)| situation.meets(&feat.when)).map(|(id, _)| *id).collect();
    let day = today.number(game);
    if settle(world, Outcome::Won { feats }) {
        day.into_iter().for_each(|day| world.log(Event::DayWon { day }));
        if day.is_none_or(|day| day == game.days.len()) {
            world.log(Event::GameWon);
            hooks::end_game(world);
        }
    }
}

pub(crate) fn lose(world: &mut World, game: &Game, parties: Parties, why: Text) {
    let why = text::about(world, game, parties, why);
    let by = (parties.me != world.hero()).then(|| world.id_of(parties.me));
    let loss = Loss { why: why.clone(), time: time(world), by, about: parties.it.map(|it| world.id_of(it)) };
    if settle(world, Outcome::Lost(loss)) {
        world.log(Event::DayLost { day: world.resource::<Today>().number(game).unwrap_or(0), why });
        hooks::end_game(world);
    }
}

/// Keeps the day's first outcome, and says whether play stops for it.
fn settle(world: &mut World, outcome: Outcome) -> bool {
    let mut today = world.resource_mut::<Today>();
    let is_first = today.outcome.is_none();
    today.outcome.get_or_insert(outcome);
    is_first && !today.is_forecast
}
