//! Sights, sounds and smells: where they come from, and how far they carry. "He" is whoever senses.

mod heeding;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::language::MAX_HAPPENINGS;
use skoolyard_content::schema::{Sense, Stimulus};
use skoolyard_content::{Facing, Game, Id, Interval, Map, Point};

pub use self::heeding::Suspicion;
pub(crate) use self::heeding::{Attention, heed, rest, suspicion};
use super::actor::WorldExt;
use super::clock::Clock;
use super::days::Today;
use super::rules::Parties;
use super::{doors, ground, sight, things};
use crate::wiring::event::Event;

/// How many rows above or below him someone sees.
const SIGHT_ROWS: i32 = 2;
/// How many rows a smell rises or sinks, which is short of the next floor.
const SMELL_ROWS: i32 = 3;

/// A stimulus that is in the air.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emission {
    pub stimulus: Id,
    pub by: Option<Id>,
    pub at: Point,
    /// What is left of its strength outside whatever holds its source.
    pub strength: i32,
}

/// What `Emit` has started, each with the tick on which it ends.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Emitted(Vec<(Emission, u64)>);

impl Emitted {
    pub fn places(&self) -> impl Iterator<Item = Point> {
        self.0.iter().map(|(emission, _)| emission.at)
    }
}

/// Who gives and who heeds each stimulus. It follows from the game, so it is not saved.
#[derive(Resource, Default)]
pub(crate) struct Sensitive {
    givers: Vec<(Entity, Id)>,
    /// For each stimulus, each person who heeds it and the list of his heed.
    heeders: Map<Vec<(Entity, Id)>>,
}

impl Sensitive {
    pub fn of(world: &World, game: &Game) -> Self {
        let mut sensitive = Self::default();
        if game.stimuli.is_empty() {
            return sensitive;
        }
        let people = game.cast().map(|(id, it)| (id, &it.gives));
        for (id, gives) in people.chain(game.copies().map(|(id, it)| (id, &it.gives))) {
            sensitive
                .givers
                .extend(world.actor(id).into_iter().flat_map(|it| gives.iter().map(move |gift| (it, *gift))));
        }
        for (id, person) in game.cast().filter_map(|(id, _)| Some((id, world.actor(id)?))) {
            game.heeds_of(id).for_each(|(stimulus, list)| {
                sensitive.heeders.entry(stimulus).or_default().push((person, list))
            });
        }
        sensitive
    }
}

pub(crate) fn emit(world: &mut World, game: &Game, parties: Parties, stimulus: Id, source: Id) {
    let body = parties.nearest(world, game, source, |_| true);
    let at = body.map(|it| things::place_of(world, it)).or_else(|| parties.place(world, game, source));
    let (Some(at), Some(kind)) = (at, game.stimuli.get(&stimulus)) else { return };
    let (by, now) = (body.map(|it| world.id_of(it)), world.resource::<Clock>().tick);
    let strength = body.map_or(kind.strength, |it| strength_of(world, game, kind, it));
    let emitted = &mut world.resource_mut::<Emitted>().into_inner().0;
    emitted.retain(|(old, end)| *end > now && (old.stimulus, old.by, old.at) != (stimulus, by, at));
    if emitted.len() < MAX_HAPPENINGS {
        emitted.push((Emission { stimulus, by, at, strength }, now + kind.lasts as u64));
        world.log(Event::Emitted { stimulus, by, at });
    }
}

/// How far a stimulus from this source carries, which is less than nothing if it does not get out at all.
fn strength_of(world: &World, game: &Game, stimulus: &Stimulus, source: Entity) -> i32 {
    match stimulus.sense {
        Sense::News => stimulus.strength,
        Sense::Sight => visibility(world, game, source).min(stimulus.strength),
        Sense::Sound | Sense::Smell => stimulus.strength - things::muffling(world, game, source),
    }
}

/// From how many columns off something can be seen.
fn visibility(world: &World, game: &Game, it: Entity) -> i32 {
    if things::is_concealed(world, game, it) {
        return -1;
    }
    ground::region_under(world, game, things::outermost(world, it))
        .and_then(|region| region.cover)
        .unwrap_or(i32::MAX)
}

/// Everything that is being given off just now.
pub(crate) fn in_the_air(world: &World, game: &Game) -> impl Iterator<Item = Emission> {
    let now = world.resource::<Clock>().tick;
    let emitted = world.resource::<Emitted>().0.iter().filter(move |(_, end)| *end > now).map(|(it, _)| *it);
    // A forecast is of what would happen with the hero out of it.
    let (hero, is_forecast) = (world.hero(), world.resource::<Today>().is_forecast);
    let givers =
        world.resource::<Sensitive>().givers.iter().filter(move |(it, _)| !(is_forecast && *it == hero));
    let given =
        givers.filter(|(it, _)| things::is_about(world, *it)).filter_map(move |&(source, stimulus)| {
            let kind = game.stimuli.get(&stimulus)?;
            Parties::only(hero).with(source).find(world, game).meets(&kind.when).then(|| Emission {
                stimulus,
                by: Some(world.id_of(source)),
                at: things::place_of(world, source),
                strength: strength_of(world, game, kind, source),
            })
        });
    emitted.chain(given).filter(|it| it.strength >= 0)
}

/// How strong an emission is where someone is, if it reaches him.
fn strength_at(world: &World, game: &Game, who: Entity, sense: Sense, emission: &Emission) -> Option<i32> {
    let body = world.body(who);
    let is_looking =
        || body.faces(emission.at.x) && (emission.at.x - body.at.x).abs() <= sight_of(world, game, who);
    strength_in(world, game, body.at, sense, emission).filter(|_| sense != Sense::Sight || is_looking())
}

/// How strong an emission is at a place, if it carries that far.
pub(crate) fn strength_in(
    world: &World,
    game: &Game,
    at: Point,
    sense: Sense,
    emission: &Emission,
) -> Option<i32> {
    let gap = emission.at - at;
    let (columns, rows) = (gap.x.abs(), gap.y.abs());
    let left = emission.strength - columns;
    let solid = |from: Point, to: Point| {
        game.layout.barriers_between(from, to.x).filter(|it| doors::is_solid(world, it))
    };
    match sense {
        Sense::News => Some(emission.strength),
        _ if left < 0 => None,
        Sense::Sight => (rows <= SIGHT_ROWS && solid(at, emission.at).next().is_none()).then_some(left),
        Sense::Smell if rows > SMELL_ROWS => None,
        Sense::Sound | Sense::Smell => {
            let left = Some(left - rows * game.settings.row_muffles).filter(|left| *left >= 0)?;
            Some(left - solid(emission.at, at).count() as i32 * game.settings.door_muffles)
                .filter(|left| *left >= 0)
        }
    }
}

/// The columns and rows beyond which someone sees nothing.
pub(crate) fn range_of_sight(world: &World, game: &Game, who: Entity) -> Point {
    if game.stimuli.is_empty() {
        game.settings.sight
    } else {
        Point::new(sight_of(world, game, who), SIGHT_ROWS)
    }
}

fn sight_of(world: &World, game: &Game, who: Entity) -> i32 {
    game.character(world.id_of(who)).and_then(|it| it.sight).unwrap_or(game.settings.sight.x)
}

/// Those of these emissions that drown others.
pub(crate) fn masks_among(game: &Game, air: &[Emission]) -> Vec<Emission> {
    air.iter().copied().filter(|it| game.stimuli.get(&it.stimulus).is_some_and(|it| it.masks)).collect()
}

/// How strong an emission is where someone is, if it reaches him and none of `masks` drowns it.
pub(crate) fn sensed(
    world: &World,
    game: &Game,
    who: Entity,
    emission: &Emission,
    masks: &[Emission],
) -> Option<i32> {
    let sense_of = |it: &Emission| game.stimuli.get(&it.stimulus).map(|it| it.sense);
    let sense = sense_of(emission)?;
    let strength = strength_at(world, game, who, sense, emission)?;
    let drowns = |mask: &Emission| {
        mask.stimulus != emission.stimulus
            && sense_of(mask) == Some(sense)
            && strength_at(world, game, who, sense, mask) > Some(strength)
    };
    (emission.by != Some(world.id_of(who)) && !masks.iter().any(drowns)).then_some(strength)
}

/// A game with no stimuli has a plain school's sight, which goes through doors.
pub(crate) fn sees(world: &World, game: &Game, who: Entity, it: Entity) -> bool {
    let at = things::place_of(world, it);
    if game.stimuli.is_empty() {
        let watcher = world.body(who);
        let is_exposed =
            || !game.has_general_parts() || (at.x - watcher.at.x).abs() <= visibility(world, game, it);
        return sight::sees(game, watcher, at) && is_exposed();
    }
    let (stimulus, strength) = (world.id_of(it), visibility(world, game, it));
    strength_at(world, game, who, Sense::Sight, &Emission { stimulus, by: None, at, strength }).is_some()
}

/// The columns that someone can see, from his own as far as his sight or the first thing that is shut.
pub(crate) fn gaze(world: &World, game: &Game, who: Entity) -> Interval {
    let body = world.body(who);
    let furthest = body.ahead(sight_of(world, game, who)).x;
    let shut = game
        .layout
        .barriers_between(body.at, furthest)
        .filter(|it| doors::is_solid(world, it))
        .map(|it| it.x);
    match body.facing {
        Facing::Left => Interval::new(shut.last().unwrap_or(furthest), body.at.x),
        Facing::Right => Interval::new(body.at.x, shut.min().map_or(furthest, |x| x - 1)),
    }
}
