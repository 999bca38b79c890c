//! Looking in hiding places. "He" is whoever searches.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point, Pose};

use super::{contents, set_down};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::movement::Travel;
use crate::core::posing::Strike;

/// The ticks for which he looks before he lifts the lid, and after.
const LOOK: i32 = 16;
/// The ticks for which he stands over someone whom he has found, which gives a heed time to act.
const STARE: i32 = 48;

/// Goes to each hiding place near where he starts, the nearest first, until he finds someone to turn out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    columns: i32,
    around: Option<Point>,
    /// How many he has finished with.
    searched: usize,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Phase {
    Go,
    Look,
    Open,
}

impl Search {
    pub(crate) const fn within(columns: i32) -> Self {
        Self { columns, around: None, searched: 0, phase: Phase::Go }
    }

    pub(crate) const fn around(&self) -> Option<Point> {
        self.around
    }

    fn next_place(&self, world: &World, game: &Game, around: Point) -> Option<(Entity, Point)> {
        let hiding_places =
            game.copies().filter(|(_, thing)| thing.hides).filter_map(|(id, _)| world.actor(id));
        let mut near = Vec::from_iter(hiding_places.filter_map(|it| {
            let body = world.body(it);
            let is_near = body.at.y == around.y && (body.at.x - around.x).abs() <= self.columns;
            (is_near && !body.hidden).then_some((it, body.at))
        }));
        near.sort_by_key(|(_, at)| (at.x - around.x).abs());
        near.get(self.searched).copied()
    }
}

impl Act for Search {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let around = *self.around.get_or_insert(world.body(me).at);
        let Some((place, at)) = self.next_place(world, game, around) else { return Step::Done };
        let (phase, step) = match self.phase {
            Phase::Go => (Phase::Look, Step::push(Travel::to(at))),
            Phase::Look => (Phase::Open, Step::push(Strike::for_ticks(Pose::from(Id::new("LOOK")), LOOK))),
            Phase::Open => {
                let hiders = contents(world, place).filter(|&it| world.role(it).kind.is_person());
                let found = Vec::from_iter(hiders.filter(|_| world.body(me).at == at));
                found.iter().for_each(|&hider| set_down(world, game, hider, at));
                if !found.is_empty() {
                    return Step::replace(Strike::for_ticks(Pose::ArmUp, STARE));
                }
                self.searched = self.searched.saturating_add(1);
                (Phase::Go, Step::push(Strike::for_ticks(Pose::ArmUp, LOOK)))
            }
        };
        self.phase = phase;
        step
    }
}
