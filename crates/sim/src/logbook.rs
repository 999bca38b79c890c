//! Days from outside: starting one, looking ahead through it, and reading it as a strip for each person.

use skoolyard_content::schema::Time;
use skoolyard_content::{Game, Id, Map, Text};

use crate::core::actor::WorldExt;
use crate::core::days::diary::{Diary, Knowledge, Milestone, Spell, Witness};
use crate::core::days::{Outcome, Today};
use crate::core::input::Input;
use crate::core::stack::cancel_all;
use crate::simulation::School;
use crate::wiring::event::Events;
use crate::wiring::morning::{self, Dawn};

/// By how many minutes something must be shifted to count as bent.
const SLACK: i32 = 10;

/// A whole day: as it has gone so far, and as it will go on if the hero does nothing more.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    spells: Map<Vec<Spell>>,
    credits: Vec<Credit>,
    pub outcome: Option<Outcome>,
}

/// A spell that the day would not have had but for a lever.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Credit {
    who: Id,
    spell: Spell,
    /// The tick on which it was pulled.
    lever: u64,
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
    /// The list of his duty or heed.
    pub list: Id,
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
    /// Which of today's milestones is the lever that bent it, if the forecast has [credited](Forecast::credit) one.
    pub lever: Option<usize>,
}

impl Spell {
    /// Whether they are the same but for a few minutes.
    fn is_like(&self, other: &Self) -> bool {
        self.list == other.list && (self.from.0 - other.from.0).abs() <= SLACK
    }
}

impl Forecast {
    fn spells_of(&self, who: Id) -> &[Spell] {
        self.spells.get(&who).map_or(&[], Vec::as_slice)
    }

    /// Puts down to a lever whatever is missing from `without`, the forecast from just before it was pulled.
    pub fn credit(&mut self, lever: &Milestone, without: &Self) {
        for (&who, spells) in &self.spells {
            let otherwise = without.spells_of(who);
            let new = spells.iter().filter(|spell| !otherwise.iter().any(|it| it.is_like(spell)));
            self.credits.extend(new.map(|&spell| Credit { who, spell, lever: lever.tick }));
        }
    }

    /// Takes over what an earlier forecast of the same day has put down to its levers.
    pub fn inherit(&mut self, earlier: &Self) {
        self.credits.splice(..0, earlier.credits.iter().copied());
    }

    fn lever_behind(&self, who: Id, spell: &Spell, milestones: &[Milestone]) -> Option<usize> {
        let mut credits = self.credits.iter().rev().filter(|it| it.who == who && it.spell.is_like(spell));
        credits
            .find_map(|credit| milestones.iter().position(|it| it.tick == credit.lever && it.lever.is_some()))
    }
}

impl School {
    pub fn today(&self) -> &Today {
        self.world.resource()
    }

    /// The levers and checkpoints of today, in order.
    pub fn milestones(&self) -> &[Milestone] {
        &self.world.resource::<Diary>().milestones
    }

    /// Who was the first to heed a stimulus today.
    pub fn witness_of(&self, stimulus: Id) -> Option<Witness> {
        self.world.resource::<Diary>().witnesses.iter().copied().find(|it| it.stimulus == stimulus)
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
        self.end_finale();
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

    /// Takes the hero out of the day, which neither winning nor losing will now end.
    pub fn step_aside(&mut self) {
        let (game, hero) = (self.game().clone(), self.world.hero());
        self.play_for_nothing();
        cancel_all(&mut self.world, &game, hero);
    }

    /// Plays up to so many more ticks with the hero out of it. Once the day is over, it gives the forecast.
    pub fn look_ahead(&mut self, ticks: u64) -> Option<Forecast> {
        let game = self.game().clone();
        let Some(left) = self.today().ticks_left(&game, self.clock()) else {
            return Some(Forecast::default());
        };
        if !self.today().is_forecast {
            self.step_aside();
        }
        (0..left.min(ticks)).for_each(|_| self.tick(Input::default()));
        (left <= ticks || self.score().game_over).then(|| Forecast {
            spells: std::mem::take(&mut self.world.resource_mut::<Diary>().spells),
            credits: Vec::new(),
            outcome: self.today().outcome.clone(),
        })
    }

    /// The day as far as it has gone, with nothing played ahead.
    pub fn day_so_far(&self) -> Forecast {
        let spells = self.world.resource::<Diary>().spells.clone();
        Forecast { spells, credits: Vec::new(), outcome: self.today().outcome.clone() }
    }

    /// Looks ahead through the whole day at once, which takes some milliseconds.
    pub fn into_forecast(mut self) -> Forecast {
        self.look_ahead(u64::MAX).unwrap_or_default()
    }

    /// Everyone's strip. `usual` is the forecast from this morning, which bent blocks are told by.
    pub fn strips(&self, forecast: &Forecast, usual: &Forecast) -> Vec<Strip> {
        let game = self.game();
        let Some(day) = self.today().day_in(game) else { return Vec::new() };
        let first_lever = self.milestones().iter().find(|it| it.lever.is_some()).map(|it| it.time);
        let strip = |(&who, spells): (&Id, &Vec<Spell>)| {
            let usual = usual.spells_of(who);
            let ends = spells.iter().skip(1).map(|next| next.from).chain([day.ends]);
            let blocks = spells.iter().zip(ends).filter_map(|(spell, to)| {
                let list = spell.list.filter(|_| spell.from < to)?;
                let middle = Time(spell.from.0.midpoint(to.0));
                let instead = usual.iter().rfind(|it| it.from <= middle).and_then(|it| it.list);
                let is_only_shifted = usual.iter().any(|it| it.is_like(spell));
                let is_bent = first_lever.is_some_and(|lever| lever <= spell.from)
                    && instead != spell.list
                    && !is_only_shifted;
                Some(Block {
                    from: spell.from,
                    to,
                    list,
                    label: label(game, list),
                    icon: game.pursuit(list).and_then(|it| it.icon),
                    room: spell.room,
                    cause: game.heed(list).map(|heed| heed.notices),
                    is_known: is_bent || self.knowledge().has(who, list),
                    is_bent,
                    was: instead
                        .filter(|it| is_bent && self.knowledge().has(who, *it))
                        .map(|it| label(game, it)),
                    lever: is_bent.then(|| forecast.lever_behind(who, spell, self.milestones())).flatten(),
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
