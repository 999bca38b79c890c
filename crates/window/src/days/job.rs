//! The objective that comes next, and the way to it.

use skoolyard_content::schema::{Measure, Target};
use skoolyard_content::{Facing, Id, Point};
use skoolyard_sim::{Action, School, with_names};

pub struct Job {
    pub id: Id,
    pub text: String,
    /// How to set about it.
    pub advice: Option<String>,
    pub hints: Vec<String>,
    /// The key that leads towards it, and the pixel over it.
    pub step: Option<Action>,
    pub over: Option<Point>,
    /// The person or the thing that it is about.
    pub about: Option<Id>,
}

/// `over` gives the pixel over a person or a thing.
pub fn job(school: &School, over: impl Fn(Id) -> Option<Point>) -> Option<Job> {
    let game = school.game();
    let open = game.objectives.iter().filter(|(_, it)| {
        let is_done = it.until.chunks(1).any(|condition| school.holds(condition));
        // An objective that only counts down to a bell is a school's.
        !is_done && it.progress != Some(Measure::Bell) && school.holds(&it.needs) && school.holds(&it.when)
    });
    let (&id, objective) = open.min_by_key(|(_, it)| it.order)?;
    let (place, body) = match objective.target {
        Some(Target::At(at)) => (Some(at), None),
        Some(Target::Room(room)) if game.room_at(school.hero().body.at).is_some_and(|(it, _)| it == room) => {
            (None, None)
        }
        Some(Target::Location(name) | Target::Room(name)) => (school.place(name), None),
        Some(Target::Character(name) | Target::Thing(name)) => {
            let place = school.place(name);
            let body =
                game.bodies_named(&name).iter().find(|it| school.actor(**it).map(|it| it.body.at) == place);
            (place, body.map(|it| school.outermost(*it)).filter(|it| *it != game.hero_id()))
        }
        _ => (None, None),
    };
    Some(Job {
        id,
        text: with_names(game, objective.text),
        advice: objective.advice.map(|it| with_names(game, it)),
        hints: objective.hints.iter().map(|it| with_names(game, *it)).collect(),
        step: place.and_then(|place| step_towards(school, place)),
        over: body.and_then(over),
        about: body,
    })
}

/// The key that takes the hero towards a place, unless he is as good as there.
fn step_towards(school: &School, to: Point) -> Option<Action> {
    let (game, at) = (school.game(), school.hero().body.at);
    let (from, way) = school.way_of(game.hero_id(), to).filter(|_| at.steps_to(to) > 2)?;
    let vertical = |to: Point| if to.y > at.y { Action::Down } else { Action::Up };
    let climb = way.legs.iter().take(2).position(|leg| leg.by.is_some());
    Some(match (climb, way.legs.first()) {
        (Some(0), Some(leg)) => vertical(leg.to),
        _ if from.y != at.y => vertical(from),
        (Some(_), Some(leg)) if at.steps_to(leg.to) <= 2 => vertical(way.legs[1].to),
        (_, leg) => Action::walk(Facing::towards(at.x, leg?.to.x)?),
    })
}
