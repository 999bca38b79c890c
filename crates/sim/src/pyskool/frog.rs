//! The frog: hopping, being carried to a cup, and falling from it on to the holder of the safe key.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Chance;
use skoolyard_content::{Facing, Game, Id, Point, Pose, Trait};

use super::hero::pockets::{Item, Pockets};
use super::things::{self, is_way_clear, vanish};
use super::{falling, water};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::hero;
use crate::core::index::move_to;
use crate::core::stack::cancel_all;
use crate::school::lines;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;

/// Catches a frog that is sitting on this tile.
pub(crate) fn catch(world: &mut World, game: &Game, hand: Point) {
    let caught = game.frogs.iter().find_map(|(id, frog)| {
        let entity = world.actor(*id)?;
        let body = world.body(entity);
        (!body.hidden && body.pose == Pose::Sit && body.at + frog.body == hand).then_some(entity)
    });
    if let Some(frog) = caught {
        cancel_all(world, game, frog);
        vanish(world, frog);
        Pockets::receive(world, Item::Frog);
    }
}

/// Puts a frog that the hero is carrying into the cup on this tile.
pub(crate) fn put_in_cup(world: &mut World, game: &Game, hand: Point) {
    let carried =
        |world: &World| game.frogs.iter().find_map(|(id, frog)| Some((things::idle(world, *id)?, frog)));
    let Some((cup, (entity, frog))) = water::cup_at(game, hand).zip(carried(world)) else { return };
    things::launch(world, game, entity, hand - frog.body, Facing::Left, Pose::Sit);
    world.stack_mut(entity).push(SitInCup { cup });
    world.resource_mut::<Pockets>().frog = carried(world).is_some();
    world.log(Event::FrogInCup { cup });
}

/// Knocks the frogs out of a cup, and says whether there were any.
pub(crate) fn tip_out(world: &mut World, game: &Game, cup: Id) -> bool {
    let mut any = false;
    for id in game.frogs.keys() {
        let is_in_cup = |&frog: &Entity| world.stack(frog).top() == Some(&Frame::SitInCup(SitInCup { cup }));
        if let Some(frog) = world.actor(*id).filter(is_in_cup) {
            cancel_all(world, game, frog);
            world.stack_mut(frog).push(FallFromCup);
            any = true;
        }
    }
    any
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hop {
    still: Chance,
    turn: Chance,
    short_hop: Chance,
    /// The animation that it is playing, and how far it has got.
    playing: Option<(Id, u32)>,
}

impl Hop {
    /// How far ahead it looks before each kind of hop.
    const SHORT: i32 = 1;
    const LONG: i32 = 3;

    pub(crate) const fn new(still: Chance, turn: Chance, short_hop: Chance) -> Self {
        Self { still, turn, short_hop, playing: None }
    }

    fn choose(&self, world: &mut World, game: &Game, me: Entity) -> Option<Id> {
        let frog = game.frogs.get(&world.id_of(me))?;
        let (body, hero) = (world.body(me), hero::floor_spot(world, game));
        let is_startled = hero.y == body.at.y && (hero.x - body.at.x).abs() < frog.shyness;
        if body.hidden || (!is_startled && world.dice().chance(self.still)) {
            return None;
        }
        if world.dice().chance(self.turn) {
            return Some(frog.turn);
        }
        let is_short = world.dice().chance(self.short_hop);
        let (hop, reach) = if is_short { (frog.short_hop, Self::SHORT) } else { (frog.long_hop, Self::LONG) };
        Some(if is_way_clear(world, game, body, reach) { hop } else { frog.turn })
    }
}

impl Act for Hop {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if let Some((animation, played)) =
            self.playing.take().or_else(|| Some((self.choose(world, game, me)?, 0)))
            && let Some([phase, rest @ ..]) = things::phases(game, animation).get(played as usize..)
        {
            things::play(world, me, phase);
            self.playing = (!rest.is_empty()).then_some((animation, played + 1));
        }
        Step::Yield
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SitInCup {
    pub cup: Id,
}

impl Act for SitInCup {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, _: &mut World, game: &Game, _: Entity) -> Step {
        if game.cups.contains_key(&self.cup) { Step::Yield } else { Step::replace(FallFromCup) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FallFromCup;

impl Act for FallFromCup {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some(frog) = game.frogs.get(&world.id_of(me)) else { return Step::Finish };
        let at = world.body(me).at;
        if falling::head_under(world, game, at + frog.body, Trait::HoldsSafeKey).is_some() {
            if !world.resource::<Pockets>().safe_key {
                lines::award(world, game.settings.safe_key_score);
                Pockets::receive(world, Item::SafeKey);
            }
            let bounced = (at.ahead(Facing::Left, 1), Facing::Left, Pose::Hop1);
            world.change_body(me, |body| (body.at, body.facing, body.pose) = bounced);
            return Step::Yield;
        }
        let to = if at.y < game.layout.levels.max { at.up(-1) } else { frog.at };
        move_to(world, me, to);
        if game.floor_at(to).is_none() {
            return Step::Yield;
        }
        world.set_pose(me, Pose::Sit);
        Step::Finish
    }
}
