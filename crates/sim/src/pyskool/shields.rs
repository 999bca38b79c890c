//! The shields, the safe, and going up a year.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Point};

use super::hero::pockets::Pockets;
use super::secrets::{self, Lock, Secrets};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::stack::cancel_all;
use crate::school::boards::Boards;
use crate::school::lines::award;
use crate::wiring::event::Event;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShieldStage {
    /// Hitting a shield makes it flash.
    #[default]
    StartShields,
    /// They all flash, and teachers give away their letters.
    OpenSafe,
    /// The safe is open, and hitting a shield makes it stop.
    StopShields,
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Year {
    pub stage: ShieldStage,
    /// How many years the hero has gone up in this game.
    pub completed: u32,
    /// Whether the school starts afresh when this tick ends.
    pub(crate) is_over: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shield {
    pub at: Point,
    pub flashing: bool,
    /// Whether it is in the bright part of a flash.
    pub bright: bool,
}

/// A shield's blinking, which is mostly bright and goes round once a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Flash {
    phase: i32,
}

impl Act for Flash {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let second = game.settings.ticks_per_second;
        let phase = self.phase.rem_euclid(second);
        world.part_mut::<Shield>(me).bright = phase * 4 < second * 3;
        self.phase = (phase + 1) % second;
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.part_mut::<Shield>(me).bright = false;
    }
}

/// Strikes the shield on a tile, and says whether there is one.
pub(crate) fn strike(world: &mut World, game: &Game, at: Point) -> bool {
    let Some(index) = game.shields.iter().position(|shield| shield.at == at) else { return false };
    let shield = world.roster().fixtures[index];
    let flashing = match (world.resource::<Year>().stage, world.part::<Shield>(shield).flashing) {
        (ShieldStage::StartShields, false) => true,
        (ShieldStage::StopShields, true) => false,
        _ => return true,
    };
    set_flashing(world, game, shield, flashing);
    let score = game.shields[index].score;
    award(world, score);
    world.log(Event::Shield { at, flashing, score });
    advance_stage(world, game);
    true
}

pub(crate) fn set_flashing(world: &mut World, game: &Game, shield: Entity, flashing: bool) {
    cancel_all(world, game, shield);
    world.part_mut::<Shield>(shield).flashing = flashing;
    if flashing {
        world.stack_mut(shield).push(Flash::default());
    }
}

/// Moves on to the next stage if the shields are all as this one wants them.
pub(crate) fn advance_stage(world: &mut World, game: &Game) {
    let shields = &world.roster().fixtures;
    let flashing = shields.iter().filter(|&&shield| world.part::<Shield>(shield).flashing).count();
    match world.resource::<Year>().stage {
        ShieldStage::StartShields if flashing > 0 && flashing == shields.len() => {
            world.resource_mut::<Year>().stage = ShieldStage::OpenSafe;
            award(world, game.settings.all_shields_score);
            world.log(Event::AllShields);
        }
        ShieldStage::StopShields if flashing == 0 => go_up_a_year(world, game),
        _ => {}
    }
}

/// The hero's hand is on the safe.
pub(crate) fn touch_safe(world: &mut World, game: &Game) {
    if std::mem::take(&mut world.resource_mut::<Pockets>().safe_key) {
        return go_up_a_year(world, game);
    }
    let combination = world.resource::<Secrets>().combination(Lock::Safe);
    let is_shown = world.resource::<Boards>().0.values().any(|board| board.shows(&combination));
    if is_shown && world.resource::<Year>().stage == ShieldStage::OpenSafe {
        world.resource_mut::<Year>().stage = ShieldStage::StopShields;
        award(world, game.settings.safe_score);
        world.log(Event::SafeOpened);
        // An edit may have taken away every shield that was flashing.
        advance_stage(world, game);
    }
}

fn go_up_a_year(world: &mut World, game: &Game) {
    award(world, game.settings.year_score);
    world.log(Event::UpAYear);
    let mut year = world.resource_mut::<Year>();
    *year = Year {
        stage: ShieldStage::StartShields,
        completed: year.completed.saturating_add(1),
        is_over: game.settings.restart_each_year,
    };
    for index in 0..game.shields.len() {
        set_flashing(world, game, world.roster().fixtures[index], false);
    }
    secrets::draw_afresh(world, game);
    world.resource_mut::<Clock>().remaining = game.settings.lesson_length / 2;
}
