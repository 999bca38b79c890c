//! The pistol, its jets, the cups that they fill, and the sherry.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Vessel;
use skoolyard_content::{Facing, Game, Id, Map, Point, Pose};

use super::hero::pockets::{Item, Pockets};
use super::things::{self, vanish};
use super::{frog, plants};
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::doors;
use crate::wiring::event::Event;
use crate::wiring::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Liquid {
    Water,
    Sherry,
}

/// What is in each cup that has been filled.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cups(pub Map<Liquid>);

pub(crate) fn cup_at(game: &Game, at: Point) -> Option<Id> {
    game.cups.iter().find(|(_, cup)| **cup == at).map(|(id, _)| *id)
}

pub(crate) fn fire(world: &mut World, game: &Game, owner: Entity) {
    let Some(jet) = things::ready(world, owner, Kind::Jet) else { return };
    let body = world.body(owner);
    let loaded = world.resource::<Pockets>().pistol.filter(|_| owner == world.hero());
    things::launch(world, game, jet, body.ahead(2).up(2), body.facing, Pose::Water0);
    world.part_mut::<Wet>(jet).0 = loaded.or(Some(Liquid::Water));
    world.log(Event::PistolFired { by: world.id_of(owner) });
}

/// The hero's hand is here at the top of a jump.
pub(crate) fn reach_for_sherry(world: &mut World, game: &Game, hand: Point) {
    let Some(cabinet) = game.settings.drinks_cabinet else { return };
    if game.doors.get(&cabinet).is_some_and(|door| door.picture_at == Some(hand))
        && doors::is_shut(world, cabinet) == Some(false)
        && world.resource::<Pockets>().pistol == Some(Liquid::Water)
    {
        Pockets::receive(world, Item::SherryPistol);
    }
}

/// A pellet reaches this tile. Says whether a cup with something in it stops it.
pub(crate) fn strike_cup(world: &mut World, game: &Game, at: Point) -> bool {
    let Some(cup) = cup_at(game, at) else { return false };
    if frog::tip_out(world, game, cup) {
        return true;
    }
    let Some(&liquid) = world.resource::<Cups>().0.get(&cup) else { return false };
    let (drips, pose) = match liquid {
        Liquid::Water => (&game.water_drop, Pose::WaterDrop),
        Liquid::Sherry => (&game.sherry_drop, Pose::SherryDrop),
    };
    if let Some((drop, drip)) = drips.first().and_then(|(id, drip)| Some((things::idle(world, *id)?, drip))) {
        things::launch(world, game, drop, at - drip.tip, Facing::Left, pose);
    }
    true
}

/// A jet's flight. Its last phase repeats until it lands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Squirt {
    turn: usize,
}

impl Act for Squirt {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        // Not every animation that a mod can write ever comes down.
        const LONGEST_FLIGHT: usize = 1000;
        let body = world.body(me);
        if body.hidden {
            return Step::Yield;
        }
        let phases =
            game.jets.get(&world.id_of(me)).map_or(&[][..], |jet| things::phases(game, jet.animation));
        let Some(phase) = phases.get(self.turn).or(phases.last()) else { return vanish(world, me) };
        self.turn = self.turn.saturating_add(1);
        let liquid = world.part::<Wet>(me).0.unwrap_or(Liquid::Water);
        let has_hit = match phase.fills {
            Some(Vessel::Cup) => fill_cup(world, game, body, liquid),
            Some(Vessel::Pot) => plants::water(world, game, body.at, liquid),
            None => false,
        };
        let has_left = !(0..game.layout.width).contains(&body.at.x) || body.at.y > game.layout.levels.max;
        if has_hit || has_left || game.floor_at(body.at).is_some() || self.turn > LONGEST_FLIGHT {
            return vanish(world, me);
        }
        things::play(world, me, phase);
        Step::Yield
    }
}

fn fill_cup(world: &mut World, game: &Game, jet: Body, liquid: Liquid) -> bool {
    let front = jet.ahead(if jet.facing == Facing::Right { game.settings.sprite_size.x } else { 1 });
    let Some(cup) = cup_at(game, front) else { return false };
    world.resource_mut::<Cups>().0.insert(cup, liquid);
    world.log(Event::CupFilled { cup, liquid });
    true
}

/// The liquid that a jet is made of, or that a plant has been given.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Wet(pub Option<Liquid>);
