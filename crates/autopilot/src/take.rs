//! A rehearsal on a fork of the school, which can be wound back and played differently.

use std::rc::Rc;

use skoolyard_content::{Command, Game, Id, Point};
use skoolyard_sim::{Body, Event, Input, Item, Liquid, Lock, School, Snapshot};

use crate::atlas::Atlas;

/// The least that the end of the game costs, in lines.
pub const RUIN: i64 = 1 << 60;
/// How much less it costs for each 64 ticks that it is put off, which leads a search towards avoiding it.
const REPRIEVE: i64 = 100_000;
/// What an alarm costs, since it sets a teacher on the hero's heels.
const ALARM: i64 = 3000;
/// The ticks between the moments that a take keeps of its own accord.
const MARK_GAP: usize = 24;
/// What winding back costs, in ticks.
const RESTORE_EFFORT: u64 = 10;

/// A take has not gone as hoped: it cost too much, took too long, or missed.
#[derive(Clone, Copy, Debug)]
pub struct Cut;

pub type Outcome = Result<(), Cut>;

pub const fn require(condition: bool) -> Outcome {
    if condition { Ok(()) } else { Err(Cut) }
}

/// The keys for one tick, and enough of the state before it to notice a school that has gone another way.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub input: Input,
    tick: u64,
    hero: Point,
}

impl Cue {
    pub fn fits(&self, school: &School) -> bool {
        self.tick == school.clock().tick && self.hero == school.hero().body.at
    }
}

/// An event that a take can aim for. It says that a secret is told, but never what it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Shield(Point),
    Secret(Id, Lock),
    Felled(Id),
    Got(Item),
    Filled(Id, Liquid),
    FrogInCup,
    Opened(Id),
    Kiss,
    UpAYear,
}

impl Feat {
    const fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Shield { at, .. } => Self::Shield(at),
            Event::Secret { by, lock, .. } => Self::Secret(by, lock),
            Event::KnockedDown { who } => Self::Felled(who),
            // Whatever else he gets comes out of a desk or for a combination, which is no business of a take's.
            Event::Got { item: item @ (Item::SherryPistol | Item::Frog | Item::SafeKey) } => Self::Got(item),
            Event::CupFilled { cup, liquid } => Self::Filled(cup, liquid),
            Event::FrogInCup { .. } => Self::FrogInCup,
            Event::Door { id, shut: false } => Self::Opened(id),
            Event::Kiss { .. } => Self::Kiss,
            Event::UpAYear => Self::UpAYear,
            _ => return None,
        })
    }
}

/// How a take has gone so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    /// The lines that it has earned, and worse things counted as lines.
    pub cost: i64,
    pub has_won: bool,
    pub bells: u32,
    /// The feat that it is aiming for, until that happens.
    aim: Option<Feat>,
}

/// A point in a take, which knows how it was reached.
pub struct Moment {
    pub tick: u64,
    pub tally: Tally,
    pub hero: Point,
    /// Whether there is a room that the hero must be in.
    pub is_in_class: bool,
    pub is_clock_stopped: bool,
    state: Snapshot,
    before: Option<Rc<Moment>>,
    /// The keys since the moment before.
    cues: Vec<Cue>,
}

impl Moment {
    fn of(school: &School, tally: Tally, before: Option<Rc<Self>>, cues: Vec<Cue>) -> Rc<Self> {
        let clock = school.clock();
        Rc::new(Self {
            tick: clock.tick,
            tally,
            hero: school.hero().body.at,
            is_in_class: clock.home_room.is_some(),
            is_clock_stopped: clock.stopped,
            state: school.snapshot(),
            before,
            cues,
        })
    }

    /// The moments that lead to this one from `start`, both included.
    pub fn since(self: &Rc<Self>, start: &Self) -> Vec<Rc<Self>> {
        let earlier = |moment: &Rc<Self>| moment.before.clone().filter(|_| moment.tick > start.tick);
        let mut moments: Vec<_> = std::iter::successors(Some(self.clone()), earlier).collect();
        moments.reverse();
        moments
    }

    pub fn cues_since(self: &Rc<Self>, start: &Self) -> Vec<Cue> {
        self.since(start).iter().skip(1).flat_map(|moment| &moment.cues).copied().collect()
    }
}

pub struct Take<'a> {
    pub game: &'a Game,
    pub atlas: &'a Atlas<'a>,
    school: School,
    /// The signals which say that the hero has been touched by someone whom he was told to avoid.
    contagions: Vec<Id>,
    tally: Tally,
    /// The take is cut if it costs more than this.
    ceiling: i64,
    latest: Rc<Moment>,
    /// The keys since the latest moment.
    cues: Vec<Cue>,
    /// The ticks played, wound back or not. It stands in for time spent, which would not be deterministic.
    pub effort: u64,
}

impl<'a> Take<'a> {
    pub fn new(school: &'a School, atlas: &'a Atlas<'a>) -> Self {
        let tally = Tally::default();
        let contagion = |command: &Command| match command.innermost() {
            Command::CheckIfTouchingEric(_, caught) => Some(*caught),
            _ => None,
        };
        Self {
            game: school.game(),
            atlas,
            school: school.fork(),
            contagions: school.game().lists.values().flatten().filter_map(contagion).collect(),
            tally,
            ceiling: i64::MAX,
            latest: Moment::of(school, tally, None, Vec::new()),
            cues: Vec::new(),
            effort: 0,
        }
    }

    pub const fn school(&self) -> &School {
        &self.school
    }

    pub const fn tally(&self) -> Tally {
        self.tally
    }

    pub const fn ceiling(&self) -> i64 {
        self.ceiling
    }

    pub fn now(&self) -> u64 {
        self.school.clock().tick
    }

    pub fn hero(&self) -> Body {
        self.school.hero().body
    }

    /// Whether a key pressed on the next tick is acted on at once.
    pub fn is_hero_ready(&self) -> bool {
        self.school.ticks_to_hero_turn() <= 1 && {
            let hero = self.school.hero();
            hero.stack.is_empty()
                && hero.body.stride.is_none()
                && self.school.hero_status().frozen_by.is_none()
        }
    }

    pub fn tick(&mut self, input: Input) -> Outcome {
        require(!self.school.score().game_over)?;
        let lines = self.school.score().lines;
        self.cues.push(Cue { input, tick: self.now(), hero: self.hero().at });
        self.school.tick(input);
        self.effort += 1;
        let tally = &mut self.tally;
        tally.cost += (self.school.score().lines - lines).max(0);
        let mut is_ruined = self.contagions.iter().any(|&caught| self.school.is_signal_up(caught));
        for event in self.school.events() {
            tally.aim = tally.aim.filter(|&aim| Feat::of(event) != Some(aim));
            match event {
                Event::Alarm { .. } => tally.cost += ALARM,
                Event::Expelled | Event::GameOver => is_ruined = true,
                Event::Bell => tally.bells += 1,
                Event::UpAYear => tally.has_won = true,
                _ => {}
            }
        }
        if is_ruined && tally.cost < RUIN {
            tally.cost += 2 * RUIN - i64::from(self.school.clock().tick as u32 / 64) * REPRIEVE;
        }
        if self.cues.len() >= MARK_GAP && self.is_hero_ready() {
            self.mark();
        }
        require(self.tally.cost <= self.ceiling)
    }

    pub const fn aim_for(&mut self, feat: Feat) {
        self.tally.aim = Some(feat);
    }

    pub const fn has_achieved_aim(&self) -> bool {
        self.tally.aim.is_none()
    }

    /// The present moment, to come back to.
    pub fn mark(&mut self) -> Rc<Moment> {
        if !self.cues.is_empty() || self.tally != self.latest.tally {
            let cues = std::mem::take(&mut self.cues);
            self.latest = Moment::of(&self.school, self.tally, Some(self.latest.clone()), cues);
        }
        self.latest.clone()
    }

    /// Goes to any moment of this take, on whichever branch.
    pub fn go_to(&mut self, moment: &Rc<Moment>) {
        if !self.cues.is_empty() || !Rc::ptr_eq(moment, &self.latest) {
            self.school.restore(&moment.state);
            self.latest = moment.clone();
            self.cues.clear();
            self.effort += RESTORE_EFFORT;
        }
        self.tally = moment.tally;
    }

    /// Plays something under another ceiling.
    pub fn within<T>(&mut self, ceiling: i64, play: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.ceiling, ceiling);
        let result = play(self);
        self.ceiling = outer;
        result
    }

    /// Plays something, and winds back if it is cut. Says whether it stands.
    pub fn attempt(&mut self, play: impl FnOnce(&mut Self) -> Outcome) -> bool {
        let start = self.mark();
        let stands = play(self).is_ok();
        if !stands {
            self.go_to(&start);
        }
        stands
    }
}
