//! Desks, and the pistol and stinkbombs hidden in them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Point, Pose};

use super::hero::pockets::{Item, Pockets};
use super::things::{self, vanish};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stash {
    pub room: Id,
    pub x: i32,
    pub item: Item,
}

/// The desks that have something in them.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Desks(pub Vec<Stash>);

fn all_desks(game: &Game) -> impl Iterator<Item = (Id, i32)> {
    game.desks.iter().flat_map(|(room, columns)| columns.iter().map(move |x| (*room, *x)))
}

impl Desks {
    /// Stocks desks that never were, and hides again whatever was in a desk that has gone, or a pistol that is lost.
    pub fn stock(&mut self, game: &Game, pockets: Pockets, dice: &mut Dice) {
        let is_new = self.0.is_empty();
        let has_gone = |stash: &mut Stash| !all_desks(game).any(|desk| desk == (stash.room, stash.x));
        let strays = Vec::from_iter(self.0.extract_if(.., has_gone).map(|stash| stash.item));
        for item in [Item::WaterPistol, Item::Stinkbombs3] {
            let is_carried = item == Item::WaterPistol && pockets.pistol.is_some();
            let is_lost = item == Item::WaterPistol && self.0.iter().all(|stash| stash.item != item);
            if !is_carried && (is_new || is_lost || strays.contains(&item)) {
                self.hide(game, item, dice);
            }
        }
    }

    fn hide(&mut self, game: &Game, item: Item, dice: &mut Dice) {
        let empty: Vec<_> = all_desks(game).filter(|desk| self.contents(*desk).is_none()).collect();
        self.0.extend(dice.pick(&empty).map(|(room, x)| Stash { room, x, item }));
    }

    fn contents(&self, desk: (Id, i32)) -> Option<Item> {
        self.0.iter().find(|stash| (stash.room, stash.x) == desk).map(|stash| stash.item)
    }
}

fn desk_at(game: &Game, at: Point) -> Option<(Id, i32)> {
    let (id, _) = game.room_at(at).filter(|(_, room)| room.y == at.y)?;
    game.desks.get(&id)?.contains(&at.x).then_some((id, at.x))
}

/// Lifts the lid of the desk that the hero is sitting at, and says whether he could.
pub(crate) fn open(world: &mut World, game: &Game, hero: Entity) -> bool {
    let body = world.body(hero);
    let Some(desk) = desk_at(game, body.at).filter(|_| body.pose == Pose::SittingOnChair) else {
        return false;
    };
    let Some((id, lid)) = game.desk_lid.first() else {
        take_contents(world, desk);
        return true;
    };
    let Some(thing) = things::idle(world, *id) else { return false };
    let pose = match world.resource::<Desks>().contents(desk) {
        Some(Item::WaterPistol) => Pose::DeskWaterPistol,
        Some(_) => Pose::DeskStinkbombs,
        None => Pose::DeskEmpty,
    };
    things::launch(world, game, thing, body.ahead(lid.offset), body.facing, pose);
    true
}

/// The pistol leaves its desk, but there are always more stinkbombs.
fn take_contents(world: &mut World, desk: (Id, i32)) {
    let mut desks = world.resource_mut::<Desks>();
    let Some(item) = desks.contents(desk) else { return };
    desks.0.retain(|stash| stash.item != Item::WaterPistol || (stash.room, stash.x) != desk);
    Pockets::receive(world, item);
}

/// It turns up again in some desk, full of water whatever it held.
pub(crate) fn dump_pistol(world: &mut World, game: &Game) {
    if world.resource_mut::<Pockets>().pistol.take().is_some() {
        world
            .resource_scope(|world, mut desks: Mut<Desks>| desks.hide(game, Item::WaterPistol, world.dice()));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiftLid {
    turns: i32,
    turn: i32,
}

impl LiftLid {
    pub(crate) const fn new(turns: i32) -> Self {
        Self { turns, turn: 0 }
    }
}

impl Act for LiftLid {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.hidden {
            return Step::Yield;
        }
        self.turn = self.turn.saturating_add(1);
        let lid = game.desk_lid.get(&world.id_of(me)).filter(|_| self.turn == 1);
        if let Some(desk) = lid.and_then(|lid| desk_at(game, body.ahead(-lid.offset))) {
            take_contents(world, desk);
        }
        if self.turn >= self.turns { vanish(world, me) } else { Step::Yield }
    }
}
