//! What the player has been shown, and nothing that he has not.

use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Point, Pose};
use skoolyard_sim::{Action, Event, Item, Lock, School};

use crate::Guide;
use crate::pyskool::remarks::Remark;
use crate::school::lessons::{Clue, Fact, Register};
use crate::school::report::{Outcome, ReportCard, Tally};
use crate::wiring::prompt::key_lesson;

/// It belongs with the school's state: a save or a rewind holds both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Notebook {
    pub(crate) year: Year,
    pub(crate) register: Register,
    pub(crate) facts: Vec<Fact>,
    /// How many hints have been asked for, by objective.
    hints: Map<usize>,
    /// For how many ticks each prompt has been shown that wears out.
    taught: Map<i32>,
    pub(crate) last_tick: LastTick,
}

/// What is true for one school year only.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Year {
    /// For each lock, the part that each holder has given away.
    parts: [Map<char>; 3],
    pub clues: Map<Clue>,
    pub wrong_guesses: Vec<String>,
    pub desks: Vec<Point>,
    pub stinkbomb_desk: Option<Point>,
    pub tally: Tally,
}

/// What it takes to tell, from one tick to the next, things that have no event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LastTick {
    /// How many pellets, drops and conkers of the hero's were in the air.
    missiles: usize,
    pub was_reaching_for_safe: bool,
    had_pistol: bool,
}

/// Something to tell the player at once.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Remark(Remark),
    /// The year or the game has ended.
    Report(ReportCard),
}

impl Notebook {
    /// Takes in the latest tick. It must be shown every one, once.
    pub fn observe(&mut self, school: &School) -> Vec<News> {
        let missiles = missiles_in_flight(school);
        let has_struck = missiles < std::mem::replace(&mut self.last_tick.missiles, missiles);
        self.year.tally.count(school, has_struck);
        self.take_register(school);
        self.note_desks(school);
        let mut remarks = Vec::from_iter(self.note_safe(school));
        let mut report = None;
        for event in school.events() {
            remarks.extend(self.explain(school, event, has_struck));
            match *event {
                Event::Secret { by, text, lock } => drop(self.year.parts[lock as usize].insert(by, text)),
                Event::Speech { by } => remarks.extend(self.listen(school, by)),
                Event::Dethroned { who } if who == school.game().hero_id() => remarks.push(Remark::Unseated),
                Event::Got { item: Item::Stinkbombs3 } => self.year.stinkbomb_desk = open_desk(school),
                Event::UpAYear | Event::GameOver => {
                    let outcome = if *event == Event::UpAYear { Outcome::UpAYear } else { Outcome::SentHome };
                    let is_school = !school.game().school_rules.is_empty();
                    report = is_school.then(|| ReportCard::new(&Guide::new(school, self), outcome));
                    self.start_year();
                }
                _ => {}
            }
        }
        self.note_teaching(school);
        remarks.into_iter().map(News::Remark).chain(report.map(News::Report)).collect()
    }

    /// Forgets what a new year or a new game makes untrue. Facts, hints and keys stay learnt.
    pub fn start_year(&mut self) {
        (self.year, self.register, self.last_tick) = Default::default();
    }

    /// Shows one more hint of an objective from now on.
    pub fn ask_for_hint(&mut self, objective: Id) {
        *self.hints.entry(objective).or_default() += 1;
    }

    /// The part of a combination that someone has given away.
    pub fn part(&self, lock: Lock, holder: Id) -> Option<char> {
        self.year.parts[lock as usize].get(&holder).copied()
    }

    /// So far this year.
    pub fn seconds_played(&self, game: &Game) -> u64 {
        self.year.tally.ticks / game.settings.ticks_per_second as u64
    }

    pub fn wrong_guesses(&self) -> &[String] {
        &self.year.wrong_guesses
    }

    pub fn desks_searched(&self) -> &[Point] {
        &self.year.desks
    }

    pub const fn stinkbomb_desk(&self) -> Option<Point> {
        self.year.stinkbomb_desk
    }

    pub(crate) fn hints_asked(&self, objective: Id) -> usize {
        self.hints.get(&objective).copied().unwrap_or(0)
    }

    pub(crate) fn ticks_taught(&self, lesson: Id) -> i32 {
        self.taught.get(&lesson).copied().unwrap_or(0)
    }

    fn note_desks(&mut self, school: &School) {
        let has_pistol = school.pockets().pistol.is_some();
        // A pistol that is thrown away turns up in any desk.
        if std::mem::replace(&mut self.last_tick.had_pistol, has_pistol) && !has_pistol {
            self.year.desks.clear();
        }
        let desk = open_desk(school).filter(|desk| !self.year.desks.contains(desk));
        self.year.desks.extend(desk);
    }

    fn note_teaching(&mut self, school: &School) {
        let guide = Guide::new(school, self);
        if let Some(lesson) = guide.prompt(guide.goal().as_ref(), true).and_then(|prompt| prompt.lesson) {
            *self.taught.entry(lesson).or_default() += 1;
        }
        // A key that is bound to walking as well was pressed for that.
        let pressed = school.last_input().pressed;
        let walk = Action::DIRECTIONS.into_iter().find(|key| pressed.contains(*key));
        for key in pressed.iter().filter(|key| walk.is_none_or(|walk| walk == *key)) {
            self.taught.insert(key_lesson(key), i32::MAX);
        }
    }
}

fn missiles_in_flight(school: &School) -> usize {
    let game = school.game();
    let pellets = game.pellets.iter().filter(|(_, it)| it.owner == game.hero_id()).map(|(id, _)| id);
    let missiles =
        pellets.chain(game.water_drop.keys()).chain(game.sherry_drop.keys()).chain(game.conker.keys());
    missiles.filter(|id| school.actor(**id).is_some_and(|missile| !missile.body.hidden)).count()
}

/// The chair at the desk that the hero is looking in.
fn open_desk(school: &School) -> Option<Point> {
    let (game, hero) = (school.game(), school.hero().body);
    if let Some((id, lid)) = game.desk_lid.first() {
        let raised = school.actor(*id).filter(|it| !it.body.hidden)?;
        return Some(raised.body.ahead(-lid.offset));
    }
    let is_looking =
        hero.pose == Pose::SittingOnChair && school.last_input().pressed.contains(Action::OpenDesk);
    let desks = game.desks.get(&game.room_at(hero.at)?.0)?;
    (is_looking && desks.contains(&hero.at.x)).then_some(hero.at)
}
