//! What is open to whom, and how quickly and in what manner each gets about. "He" is whoever is getting about.

use bevy_ecs::prelude::*;
use skoolyard_content::schema::{Bulk, Region, Size, Verb};
use skoolyard_content::{Barrier, BarrierKind, Game, Gate, Id, Point, Trait, Way};

use super::actor::WorldExt;
use super::clock::Clock;
use super::input::Input;
use super::pace::Pace;
use super::rules::Parties;
use super::{doors, things};

pub(crate) fn can_open(world: &World, game: &Game, who: Entity, barrier: &Barrier) -> bool {
    barrier.kind != BarrierKind::Wall
        && world.role(who).is(Trait::OpensDoors)
        && game
            .doors
            .get(&barrier.id)
            .is_none_or(|door| Parties::only(who).find(world, game).meets(&door.when))
}

pub(crate) fn is_open(world: &World, game: &Game, who: Entity, gate: Gate) -> bool {
    let meets = |when| Parties::only(who).find(world, game).meets(when);
    match gate {
        Gate::Barrier(index) => {
            let barrier = &game.layout.barriers()[usize::from(index)];
            can_open(world, game, who, barrier) || !doors::is_solid(world, barrier)
        }
        Gate::Region(index) => !meets(&game.regions[usize::from(index)].when),
        Gate::Staircase(index) => meets(&game.staircases[usize::from(index)].when),
        // The keys of a game with no `actions` take the hero along floors and stairs alone.
        Gate::Link(_) if who == world.hero() && game.actions.is_empty() => false,
        Gate::Link(index) => meets(&game.links[usize::from(index)].when),
    }
}

/// The shortest way that is open to someone just now.
pub(crate) fn way(world: &World, game: &Game, who: Entity, from: Point, to: Point) -> Option<Way> {
    game.way(from, to, |gate| is_open(world, game, who, gate))
}

/// Whether a move would take someone into a region that is closed to him.
pub(crate) fn is_kept_out(world: &World, game: &Game, who: Entity, from: Point, to: Point) -> bool {
    let mut entered =
        game.regions.values().filter(|region| region.closed && region.holds(to) && !region.holds(from));
    entered.any(|region| Parties::only(who).find(world, game).meets(&region.when))
}

/// The region that counts for someone where he stands.
pub(crate) fn region_under<'a>(world: &World, game: &'a Game, who: Entity) -> Option<&'a Region> {
    let at = world.body(who).at;
    let situation = Parties::only(who).find(world, game);
    game.regions.values().find(|region| region.holds(at) && situation.meets(&region.when))
}

fn load<'a>(world: &World, game: &'a Game, who: Entity) -> Option<(Entity, &'a Bulk)> {
    let it = things::carried(world, game, who, Size::Big).next()?;
    Some((it, game.bulk(world.id_of(it))?))
}

/// The held key that changes the hero's pace.
fn urge<'a>(world: &World, game: &'a Game, who: Entity) -> Option<&'a Verb> {
    let held = world.resource::<Input>().verbs_held;
    let mut verbs = held.iter().filter_map(|index| Some(game.actions.get_index(index)?.1));
    verbs.find(|verb| who == world.hero() && (verb.speed != 100 || verb.pose.is_some()))
}

/// The pose that someone moves in, if he does not simply walk.
pub(crate) fn manner(world: &World, game: &Game, who: Entity) -> Option<Id> {
    let carrying = |(it, bulk): (Entity, &Bulk)| {
        Parties::only(who).with(it).find(world, game).choose(&bulk.poses).or(bulk.pose)
    };
    (load(world, game, who).and_then(carrying))
        .or_else(|| region_under(world, game, who)?.pose)
        .or_else(|| urge(world, game, who)?.pose)
}

/// The ticks between someone's turns, with nothing to speed or slow him.
pub(crate) fn usual_gap(world: &World, game: &Game, who: Entity) -> i32 {
    match who == world.hero() {
        true => game.settings.hero_gap,
        false => world.part::<Pace>(who).own_gap(world.role(who).gait, &game.settings),
    }
}

/// Sets how long the stride that someone is starting will take.
pub(crate) fn time_stride(world: &mut World, game: &Game, who: Entity) {
    let factors = [
        game.character(world.id_of(who)).map(|it| it.speed),
        region_under(world, game, who).map(|it| it.speed),
        load(world, game, who).map(|(_, it)| it.speed),
        urge(world, game, who).map(|it| it.speed),
    ];
    let speed = factors.into_iter().flatten().fold(100, |speed, factor| speed * factor / 100).max(1);
    let ticks = (speed != 100).then(|| (200 * usual_gap(world, game, who) + speed / 2) / speed);
    let now = world.resource::<Clock>().tick;
    world.pace_mut(who).time_stride(ticks, now);
}
