//! Barring the hero's way when he tries to leave.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Watch;
use skoolyard_content::{Facing, Game, Point, Pose};

use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::index::{Among, Index};
use crate::core::{brain, hero, text};
use crate::school::lines::Score;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;

fn sees_escape(world: &World, game: &Game, me: Entity, watch: Watch) -> bool {
    let (body, spot) = (world.body(me), hero::floor_spot(world, game));
    body.facing == Facing::Left
        && spot.y == body.at.y
        && spot.x >= watch.beyond
        && watch.range.contains(body.at.x - spot.x)
}

/// Whether someone stands with his arm up in the way of a hero who is here.
pub(crate) fn bars_hero(world: &World, at: Point, facing: Facing) -> bool {
    world.resource::<Index>().around(at.ahead(facing, 2), Point::new(0, 3), Among::Everyone).any(|person| {
        world.body(person).facing != facing && matches!(world.stack(person).top(), Some(Frame::StopHero(_)))
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WatchForHero(pub(crate) Watch);

impl Act for WatchForHero {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if sees_escape(world, game, me, self.0) { Step::push(StopHero::new(self.0)) } else { Step::Done }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct StopHero {
    watch: Watch,
    has_called: bool,
}

impl StopHero {
    pub(crate) const fn new(watch: Watch) -> Self {
        Self { watch, has_called: false }
    }
}

impl Act for StopHero {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if !std::mem::replace(&mut self.has_called, true) {
            world.set_pose(me, Pose::ArmUp);
            world.log(Event::Alarm { by: world.id_of(me), text: text::with_names(game, self.watch.alarm) });
            let alerted =
                world.actor(self.watch.alert).filter(|&who| world.role(who).kind == Kind::Character);
            if let Some(alerted) = alerted.filter(|_| !world.resource::<Score>().expelled) {
                brain::send_on_errand(world, game, alerted, self.watch.list);
            }
        }
        if sees_escape(world, game, me, self.watch) {
            return Step::Yield;
        }
        self.cancel(world, game, me);
        Step::Done
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        if world.body(me).pose == Pose::ArmUp {
            world.set_pose(me, Pose::Walk0);
        }
    }
}
