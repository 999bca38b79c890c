//! Where a state belongs in the archive, or among the misses.

use skoolyard_content::language::Condition;
use skoolyard_content::schema::Size;
use skoolyard_content::{Game, Gate, Id};
use skoolyard_sim::School;

use crate::archive::{Address, Label};
use crate::misses::Kind;
use crate::model::{Model, Sketch};
use crate::obstacle::Obstacle;

/// The ticks that count as one time of day.
const SPELL: u64 = 600;
/// With only so many ticks of the day left, whatever is still to do counts twice.
const LAST_MINUTE: u64 = 1300;

/// Whatever can be carried, and has to be somewhere for the day to be won.
pub fn cargo(school: &School, model: &Model, sketch: Option<&Sketch>) -> Vec<Id> {
    let game = school.game();
    let mut names =
        Vec::from_iter(sketch.into_iter().flat_map(|it| deliveries(model, it)).map(|(body, _)| body));
    for condition in school.today().day_in(game).into_iter().flat_map(|day| &day.goal) {
        if let Condition::At(body, _) | Condition::Hidden(body) = condition {
            names.push(body.value);
        }
    }
    let is_named = |body: &Id| names.iter().any(|name| game.bodies_named(name).contains(body));
    let bodies = game.characters.keys().copied().chain(game.copies().map(|(id, _)| id));
    bodies.filter(|body| is_named(body) && is_portable(game, *body)).collect()
}

/// What is left to do in a state.
#[derive(Clone, Copy)]
pub struct Remainder {
    /// A deed counts as ten.
    work: u64,
    /// The steps that the cargo still has to go.
    journey: u64,
}

impl Remainder {
    pub fn of(school: &School, model: &Model, sketch: &Sketch) -> Self {
        let work = 10 * sketch.deeds() as u64
            + u64::from(sketch.rest.min(90) / 3)
            + shortfall(school, model, sketch);
        let loads = deliveries(model, sketch).filter(|(body, _)| is_portable(school.game(), *body));
        Self { work, journey: loads.filter_map(|(body, place)| distance(school, body, place)).sum() }
    }

    /// How far the state looks from a win.
    pub const fn gap(self) -> u64 {
        self.work + self.journey / 3
    }
}

pub fn of(school: &School, left: Remainder, cargo: &[Id], deeds: usize) -> Address {
    let (game, ticks) = (school.game(), school.today().ticks(school.clock()));
    let hero = game.hero_id();
    let stowage =
        Label { names: cargo.iter().flat_map(|&body| whereabouts(school, body)).collect(), number: 0 };
    let names = open_ways(school).into_iter().chain(rooms_of(school, cargo)).collect();
    let access = Label { names, number: (left.work / 4) as i32 };
    // A state that took many deeds to reach is probably a muddle.
    let wear = 2 * deeds as u64 + lateness(school, left.gap());

    let levers =
        game.uses.iter().filter(|(id, it)| it.lever.is_some() && school.today().used.contains_key(*id));
    let holdings = school.holdings().filter(|(_, holder)| *holder == hero).map(|(held, _)| held);
    let diverted = game.characters.keys().copied().filter(|who| school.heed_of(*who).is_some());
    let names = levers.map(|(id, _)| *id).chain(holdings).chain(diverted).collect();
    [
        (stowage, left.journey + 2 * wear),
        (access, left.gap() + wear),
        (Label { names: Vec::new(), number: (ticks / SPELL) as i32 }, ticks / SPELL),
        (Label { names, number: (ticks * 3 / SPELL) as i32 }, deeds as u64),
    ]
}

/// The kind of a failure that has left things in this state, and its rank.
pub fn of_miss(
    school: &School,
    left: Remainder,
    cargo: &[Id],
    culprit: Obstacle,
    deeds: usize,
) -> (Kind, u64) {
    let kind = Kind { culprit, rooms: rooms_of(school, cargo).collect(), deeds_left: left.work / 10 };
    (kind, left.work + left.journey + deeds as u64 + lateness(school, left.gap()))
}

/// What counts against a state for the time of day, which is more when there is a wide gap and little time for it.
fn lateness(school: &School, gap: u64) -> u64 {
    const SPARE: u64 = 200;
    let today = school.today();
    let left = today.ticks_left(school.game(), school.clock());
    today.ticks(school.clock()) / 300 + left.map_or(0, |left| gap * (LAST_MINUTE + SPARE) / (left + SPARE))
}

fn is_portable(game: &Game, name: Id) -> bool {
    game.bodies_named(&name).iter().any(|body| game.bulk(*body).is_some_and(|it| it.size != Size::Fixed))
}

fn deliveries(model: &Model, sketch: &Sketch) -> impl Iterator<Item = (Id, Id)> {
    sketch.claims.iter().filter(|(_, wanted)| *wanted).filter_map(|(fact, _)| model.delivery(*fact))
}

/// A body and its holders, and their room if it has been put away there.
fn whereabouts(school: &School, body: Id) -> Vec<Id> {
    let game = school.game();
    let mut names = Vec::from_iter(std::iter::successors(Some(body), |it| school.holder_of(*it)));
    if names.len() > 1 && names.iter().skip(1).all(|holder| game.character(*holder).is_none()) {
        names.extend(room_of(school, body));
    }
    names
}

fn rooms_of(school: &School, cargo: &[Id]) -> impl Iterator<Item = Id> {
    cargo.iter().filter_map(|body| room_of(school, *body))
}

fn room_of(school: &School, body: Id) -> Option<Id> {
    Some(school.game().room_at(school.place(body)?)?.0)
}

fn distance(school: &School, from: Id, to: Id) -> Option<u64> {
    let from = school.place(from)?;
    let way = school.game().way(from, school.place(to)?, |_| true)?;
    Some(way.corners().fold((from, 0), |(last, sum), next| (next, sum + last.steps_to(next) as u64)).1)
}

/// How far the counts that have to be reached are from it, so that each step towards one shows.
fn shortfall(school: &School, model: &Model, sketch: &Sketch) -> u64 {
    let day = school.today().day_in(school.game());
    let quotas =
        sketch.claims.iter().filter(|(_, wanted)| *wanted).filter_map(|(fact, _)| model.quota(*fact));
    let counts = quotas.filter(|(variable, _)| day.is_none_or(|day| !day.curves.contains_key(variable)));
    counts.map(|(variable, number)| u64::from(school.variable(variable).abs_diff(number).min(20))).sum()
}

/// The doors, stairs and links that are not always open, and are open to the hero now.
fn open_ways(school: &School) -> Vec<Id> {
    let game = school.game();
    let doors = game.layout.barriers().iter().enumerate().filter(|(_, it)| game.doors.contains_key(&it.id));
    let doors = doors.map(|(index, it)| (it.id, Gate::Barrier(index as u16)));
    let stairs = game.staircases.keys().enumerate().map(|(index, id)| (*id, Gate::Staircase(index as u16)));
    let links = game.links.keys().enumerate().map(|(index, id)| (*id, Gate::Link(index as u16)));
    let gates = doors.chain(stairs).chain(links);
    gates.filter(|(_, gate)| school.is_open_to(game.hero_id(), *gate)).map(|(id, _)| id).collect()
}
