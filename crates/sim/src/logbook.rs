//! Days from outside: starting one, looking ahead through it, and reading it as a strip for each person.

use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id, Map, Text};

use crate::core::actor::WorldExt;
use crate::core::days::diary::{Diary, Knowledge, Milestone, Spell};
use crate::core::days::{Outcome, Today};
use crate::core::input::Input;
use crate::core::stack::cancel_all;
use crate::school::lines::Score;
use crate::simulation::School;
use crate::wiring::event::Events;
use crate::wiring::morning::{self, Dawn};

/// By how many minutes something must be shifted to count as bent.
const SLACK: i32 = 10;

/// A whole day: as it has gone so far, and as it will go on if the hero does nothing more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    spells: Map<Vec<Spell>>,
    pub outcome: Option<Outcome>,
}

/// One person's day.
#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    pub who: Id,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub from: Time,
    pub to: Time,
    pub label: Text,
    pub icon: Option<Id>,
    pub room: Option<Id>,
    /// The stimulus that set him off, if it is a heed.
    pub cause: Option<Id>,
    /// Whether the hero has seen him do it, or has brought it about.
    pub is_known: bool,
    /// Whether it is not what he would have done had no lever been pulled.
    pub is_bent: bool,
    /// What that was, if it is bent and the hero knows.
    pub was: Option<Text>,
}

impl School {
    pub fn today(&self) -> &Today {
        self.world.resource()
    }

    /// The levers and checkpoints of today, in order.
    pub fn milestones(&self) -> &[Milestone] {
        &self.world.resource::<Diary>().milestones
    }

    pub fn knowledge(&self) -> &Knowledge {
        self.world.resource()
    }

    /// Adds what the player knew before going back in time. It changes nothing in play.
    pub fn remember(&mut self, known: &Knowledge) {
        self.world.resource_mut::<Knowledge>().merge(known);
    }

    /// Notes, for objectives, that the player has opened the logbook. It changes nothing in play.
    pub fn read_logbook(&mut self) {
        self.world.resource_mut::<Knowledge>().has_read_logbook = true;
    }

    /// Goes on to the morning of a day, counted from 1, with whatever lasts overnight. Says whether there is one.
    pub fn begin_day(&mut self, number: usize) -> bool {
        let (game, tick) = (self.game().clone(), self.clock().tick);
        let day = number.checked_sub(1).and_then(|index| game.days.get_index(index));
        if let Some((&day, _)) = day {
            // Before its first tick, nothing has come of the day that is being left.
            let dawn = match self.today().ticks(self.clock()) {
                0 => self.world.resource::<Dawn>().clone(),
                _ => Dawn::after_today(&self.world, &game),
            };
            morning::begin_day(&mut self.world, &game, day, dawn, tick);
        }
        day.is_some()
    }

    /// Goes back to this morning, knowing what he knows now.
    pub fn restart_day(&mut self) {
        let (game, dawn) = (self.game().clone(), self.world.resource::<Dawn>().clone());
        if let &Today { day: Some(day), morning, .. } = self.today() {
            self.world.insert_resource(Events::default());
            self.world.insert_resource(Input::default());
            morning::begin_day(&mut self.world, &game, day, dawn, morning);
        }
    }

    /// Plays the rest of the day with the hero out of it. This takes some milliseconds, so give it a fork on a task.
    pub fn into_forecast(mut self) -> Forecast {
        let (game, hero) = (self.game().clone(), self.world.hero());
        let Some(day) = self.today().day_in(&game) else { return Forecast::default() };
        self.world.resource_mut::<Today>().is_forecast = true;
        self.world.resource_mut::<Score>().game_over = false;
        cancel_all(&mut self.world, &game, hero);
        for _ in self.clock().tick..self.today().tick_at(&game, day.ends) {
            self.tick(Input::default());
        }
        let spells = std::mem::take(&mut self.world.resource_mut::<Diary>().spells);
        Forecast { spells, outcome: self.today().outcome.clone() }
    }

    /// Everyone's strip. `usual` is the forecast from this morning, which bent blocks are told by.
    pub fn strips(&self, forecast: &Forecast, usual: &Forecast) -> Vec<Strip> {
        let game = self.game();
        let Some(day) = self.today().day_in(game) else { return Vec::new() };
        let first_lever = self.milestones().iter().find(|it| it.lever.is_some()).map(|it| it.time);
        let strip = |(&who, spells): (&Id, &Vec<Spell>)| {
            let usual = usual.spells.get(&who).map_or(&[][..], Vec::as_slice);
            let ends = spells.iter().skip(1).map(|next| next.from).chain([day.ends]);
            let blocks = spells.iter().zip(ends).filter_map(|(spell, to)| {
                let list = spell.list.filter(|_| spell.from < to)?;
                let middle = Time(spell.from.0.midpoint(to.0));
                let instead = usual.iter().rfind(|it| it.from <= middle).and_then(|it| it.list);
                let is_only_shifted =
                    usual.iter().any(|it| it.list == spell.list && (it.from.0 - spell.from.0).abs() <= SLACK);
                let is_bent = first_lever.is_some_and(|lever| lever <= spell.from)
                    && instead != spell.list
                    && !is_only_shifted;
                Some(Block {
                    from: spell.from,
                    to,
                    label: label(game, list),
                    icon: game.pursuit(list).and_then(|it| it.icon),
                    room: spell.room,
                    cause: game.heed(list).map(|heed| heed.notices),
                    is_known: is_bent || self.knowledge().has(who, list),
                    is_bent,
                    was: instead
                        .filter(|it| is_bent && self.knowledge().has(who, *it))
                        .map(|it| label(game, it)),
                })
            });
            Strip { who, blocks: blocks.collect() }
        };
        forecast.spells.iter().map(strip).filter(|strip| !strip.blocks.is_empty()).collect()
    }
}

fn label(game: &Game, list: Id) -> Text {
    game.pursuit(list).map_or(list, |pursuit| pursuit.label)
}
