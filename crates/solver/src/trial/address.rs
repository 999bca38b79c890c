//! Where a state belongs in the archive.

use skoolyard_content::language::Condition;
use skoolyard_content::schema::Size;
use skoolyard_content::{Game, Gate, Id};
use skoolyard_sim::School;

use crate::archive::{Address, Label};
use crate::model::{Fact, Model, Sketch};
use crate::obstacle::Obstacle;

/// The ticks that count as one time of day.
const SPELL: u64 = 600;
/// What a precaution is worth, where a deed that is left to do counts as ten.
const PRECAUTION: u64 = 12;

/// What tells one state from another, besides what is left to do.
#[derive(Default)]
pub struct Stakes {
    pub cargo: Vec<Id>,
    /// For each of the worst obstacles, the claims of which any one would be a precaution against it.
    pub precautions: Vec<Vec<(Fact, bool)>>,
}

/// The precautions that have yet to be taken against the first few of these that have any.
pub fn precautions(school: &School, model: &Model, obstacles: Vec<Obstacle>) -> Vec<Vec<(Fact, bool)>> {
    const MOST: usize = 3;
    let mut all: Vec<Vec<_>> = Vec::new();
    for obstacle in obstacles {
        let claims =
            model.precautions(obstacle).filter(|(fact, wanted)| model.is_so(school, *fact) != *wanted);
        let claims = Vec::from_iter(claims.filter(|claim| !all.iter().flatten().any(|it| it == claim)));
        all.extend((!claims.is_empty() && all.len() < MOST).then_some(claims));
    }
    all
}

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

pub fn of(school: &School, model: &Model, sketch: &Sketch, stakes: &Stakes, deeds: usize) -> Address {
    let (game, ticks) = (school.game(), school.today().ticks(school.clock()));
    let hero = game.hero_id();
    let stowage =
        Label { names: stakes.cargo.iter().flat_map(|&body| whereabouts(school, body)).collect(), number: 0 };
    let is_taken = |claims: &Vec<_>| claims.iter().any(|&(fact, wanted)| model.is_so(school, fact) == wanted);
    let taken = stakes.precautions.iter().fold(0u32, |bits, claims| bits << 1 | u32::from(is_taken(claims)));
    let exposure = PRECAUTION * (stakes.precautions.len() as u64 - u64::from(taken.count_ones()));
    let (work, journey) = (work(school, model, sketch), journey(school, model, sketch));
    let rooms = stakes.cargo.iter().filter_map(|body| room_of(school, *body));
    let access = Label {
        names: open_ways(school).into_iter().chain(rooms).collect(),
        number: ((work / 4) << stakes.precautions.len()) as i32 + taken as i32,
    };
    // A state that took long to reach has less of the day left, and is probably a muddle.
    let wear = 2 * deeds as u64 + ticks / 300;

    let levers =
        game.uses.iter().filter(|(id, it)| it.lever.is_some() && school.today().used.contains_key(*id));
    let holdings = school.holdings().filter(|(_, holder)| *holder == hero).map(|(held, _)| held);
    let diverted = game.characters.keys().copied().filter(|who| school.heed_of(*who).is_some());
    let names = levers.map(|(id, _)| *id).chain(holdings).chain(diverted).collect();
    [
        (stowage, journey + 2 * wear),
        (access, work + journey / 3 + exposure + wear),
        (Label { names: Vec::new(), number: (ticks / SPELL) as i32 }, ticks / SPELL),
        (Label { names, number: (ticks * 3 / SPELL) as i32 }, deeds as u64),
    ]
}

/// How far a state looks from a win, where a deed counts as ten.
pub fn gap(school: &School, model: &Model, sketch: &Sketch) -> u64 {
    work(school, model, sketch) + journey(school, model, sketch) / 3
}

fn work(school: &School, model: &Model, sketch: &Sketch) -> u64 {
    10 * sketch.deeds() as u64 + u64::from(sketch.rest.min(90) / 3) + shortfall(school, model, sketch)
}

/// The steps that the cargo still has to go.
fn journey(school: &School, model: &Model, sketch: &Sketch) -> u64 {
    let loads = deliveries(model, sketch).filter(|(body, _)| is_portable(school.game(), *body));
    loads.filter_map(|(body, place)| distance(school, body, place)).sum()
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
