//! The state as the trace shows it.

use serde::Serialize;
use skoolyard_content::schema::Time;
use skoolyard_content::{Id, Map, Point, Pose};

use super::event::Event;
use crate::pyskool::desks::{Desks, Stash};
use crate::pyskool::hero::pockets::Item;
use crate::pyskool::secrets::{Lock, Secrets};
use crate::pyskool::shields::ShieldStage;
use crate::pyskool::water::Liquid;
use crate::simulation::Actor;
use crate::simulation::School;
use crate::wiring::kinds::Kind;

#[derive(Serialize)]
pub(crate) struct State<'a> {
    tick: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Time>,
    #[serde(skip_serializing_if = "Map::is_empty")]
    variables: Map<i32>,
    /// The holder of each person or thing that is held.
    #[serde(skip_serializing_if = "Map::is_empty")]
    holders: Map<Id>,
    lesson: Option<Id>,
    score: i64,
    lines: i64,
    hi_score: i64,
    game_over: bool,
    view: i32,
    characters: Map<Person<'a>>,
    things: Vec<Thing>,
    doors: Map<&'static str>,
    flashing_shields: Vec<Point>,
    safe_flashing: bool,
    boards: Map<&'a [String]>,
    inventory: Vec<Item>,
    mice: u32,
    desks: &'a [Stash],
    cups: Map<Option<Liquid>>,
    bike: Option<&'static str>,
    combinations: Combinations,
    /// The objects of quests that the hero holds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    carrying: Vec<Id>,
    events: &'a [Event],
}

#[derive(Serialize)]
struct Person<'a> {
    x: i32,
    y: i32,
    facing: i32,
    pose: Pose,
    speech: Option<&'a str>,
}

#[derive(Serialize)]
struct Thing {
    kind: Kind,
    id: Id,
    x: i32,
    y: i32,
    facing: i32,
    pose: Pose,
}

#[derive(Serialize)]
struct Combinations {
    safe: Option<String>,
    bike: Option<String>,
    storeroom: Option<String>,
}

impl<'a> State<'a> {
    pub fn of(school: &'a School) -> Self {
        let (game, clock, score) = (school.game(), school.clock(), school.score());
        let person = |Actor { id, body, speech, .. }: Actor<'a>| {
            let speech = speech
                .map(|speech| &speech.text)
                .or_else(|| Some(&school.remark_of(id)?.text))
                .map(String::as_str);
            (id, Person { x: body.at.x, y: body.at.y, facing: body.facing.sign(), pose: body.pose, speech })
        };
        let thing = |Actor { id, kind, body, .. }| Thing {
            kind,
            id,
            x: body.at.x,
            y: body.at.y,
            facing: body.facing.sign(),
            pose: body.pose,
        };
        let door = |&id| (id, if school.is_shut(id) == Some(true) { "shut" } else { "open" });
        let board = |&room| (room, school.board(room).map_or(&[][..], |board| &board.lines));
        let combination =
            |lock| Some(school.world.resource::<Secrets>().combination(lock)).filter(|it| !it.is_empty());
        Self {
            tick: clock.tick,
            day: school.today().number(game),
            time: school.today().day.map(|_| school.today().time),
            variables: game.variables.keys().map(|&name| (name, school.variable(name))).collect(),
            holders: school.holdings().collect(),
            lesson: clock.lesson,
            score: score.points,
            lines: score.lines,
            hi_score: score.best,
            game_over: score.game_over,
            view: school.view().column,
            characters: school.actors().filter(|actor| actor.kind.is_person()).map(person).collect(),
            things: school
                .actors()
                .filter(|actor| !actor.kind.is_person() && !actor.body.hidden)
                .map(thing)
                .collect(),
            doors: game.doors.keys().chain(game.windows.keys()).map(door).collect(),
            flashing_shields: school
                .shields()
                .filter(|(shield, _)| shield.flashing)
                .map(|(shield, _)| shield.at)
                .collect(),
            safe_flashing: school.year().stage == ShieldStage::StopShields
                && game.safe.as_ref().is_some_and(|safe| safe.flashes),
            boards: game.blackboards.keys().map(board).collect(),
            inventory: school.pockets().items().collect(),
            mice: school.pockets().mice,
            desks: &school.world.resource::<Desks>().0,
            cups: game.cups.keys().map(|&cup| (cup, school.cup(cup))).collect(),
            bike: game.bike.first().map(|_| if school.is_bike_chained() { "chained" } else { "free" }),
            combinations: Combinations {
                safe: combination(Lock::Safe),
                bike: combination(Lock::Bike),
                storeroom: combination(Lock::Storeroom),
            },
            carrying: school.objects_carried().map(|item| item.id).collect(),
            events: school.events(),
        }
    }
}
