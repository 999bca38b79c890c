//! Stinkbombs, which make someone open a window.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Point, Pose, Trait};

use super::hero::pockets::Pockets;
use super::things::{self, vanish};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::doors::{self, MoveDoor};
use crate::core::movement::{Travel, cancel_stride, destination};
use crate::wiring::event::Event;
use crate::wiring::kinds::Kind;

pub(crate) fn drop_one(world: &mut World, game: &Game, owner: Entity) {
    let Some(cloud) = things::ready(world, owner, Kind::Stinkbomb) else { return };
    let body = world.body(owner);
    if owner == world.hero() {
        let mut pockets = world.resource_mut::<Pockets>();
        pockets.stinkbombs = pockets.stinkbombs.saturating_sub(1);
    }
    things::launch(world, game, cloud, things::underfoot(game, body), body.facing, Pose::Stinkbomb);
    world.log(Event::StinkbombDropped { by: world.id_of(owner) });
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stink {
    turns: i32,
    turn: i32,
    was_smelt: bool,
}

impl Stink {
    pub(crate) const fn new(turns: i32) -> Self {
        Self { turns, turn: 0, was_smelt: false }
    }
}

impl Act for Stink {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.hidden {
            return Step::Yield;
        }
        let Some(stinkbomb) = game.stinkbombs.get(&world.id_of(me)) else { return Step::Yield };
        let phases = things::phases(game, stinkbomb.animation);
        let phase = phases.get(self.turn as usize % phases.len().max(1));
        self.turn = self.turn.saturating_add(1);
        if self.turn >= self.turns {
            return vanish(world, me);
        }
        if let Some(phase) = phase {
            let facing = if phase.turn { Facing::Right } else { Facing::Left };
            world.change_body(me, |body| (body.pose, body.facing) = (phase.pose, facing));
        }
        self.was_smelt = self.was_smelt || send_to_window(world, game, body.at, stinkbomb.range).is_some();
        Step::Yield
    }
}

fn send_to_window(world: &mut World, game: &Game, cloud: Point, range: i32) -> Option<()> {
    let is_near = |a: Point, b: Point, range| a.y == b.y && (a.x - b.x).abs() <= range;
    let smells_it = |person| {
        let body = world.body(person);
        person != world.hero() && body.pose.is_standing() && is_near(body.at, cloud, range)
    };
    let smeller = world
        .first_with(Trait::SmellsStinkbombs, smells_it)
        .filter(|&it| world.stack(it).is_interruptible())?;
    let at = world.body(smeller).at;
    let (&window, _) = game
        .windows
        .iter()
        .find(|(_, window)| is_near(window.opened_from, at, game.settings.window_range))?;
    doors::is_shut(world, window)?.then_some(())?;
    cancel_stride(world, smeller);
    let back_to =
        destination(world, smeller).is_none().then(|| game.nearest_floor_spot(world.body(smeller).at));
    world.stack_mut(smeller).push(LetAirIn { window, back_to, stage: 0 });
    Some(())
}

/// Goes and opens a window, and comes back unless he was on his way somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetAirIn {
    window: Id,
    back_to: Option<Point>,
    stage: u8,
}

impl Act for LetAirIn {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, _: &mut World, game: &Game, _: Entity) -> Step {
        self.stage = self.stage.saturating_add(1);
        match (self.stage, game.windows.get(&self.window), self.back_to) {
            (1, Some(window), _) => Step::push(Travel::to(window.opened_from)),
            (2, Some(_), _) => Step::push(MoveDoor::open(self.window)),
            (3, _, Some(back_to)) => Step::push(Travel::to(back_to)),
            _ => Step::Done,
        }
    }
}
