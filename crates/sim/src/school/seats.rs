//! Chairs, and who gets which.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Point, Pose};

use super::knockdown;
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::movement::{Travel, turn_round};
use crate::wiring::event::Event;

/// Who last sat on each chair. He holds it only while he is still on it, so nothing has to free one.
#[derive(Resource, Default)]
pub(crate) struct LastSitters(pub FxHashMap<Point, Entity>);

/// Those who take their own chair back, where others would move along.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChairKeepers(Vec<Id>);

pub(crate) fn keep_own_chair(world: &mut World, who: Id) {
    let mut keepers = world.resource_mut::<ChairKeepers>();
    if !keepers.0.contains(&who) {
        keepers.0.push(who);
    }
}

/// The chairs of one room.
pub(crate) struct Row<'a> {
    /// From front to back.
    columns: &'a [i32],
    y: i32,
    pub facing: Facing,
}

/// The chairs of the room that a place is in, if it has any.
pub(crate) fn chairs_around(game: &Game, at: Point) -> Option<Row<'_>> {
    let (id, room) = game.room_at(at)?;
    let columns = game.chairs.get(&id).filter(|columns| !columns.is_empty())?;
    Some(Row { columns, y: room.y, facing: game.chairs_face(id) })
}

/// The same, if one of them is at that very place.
pub(crate) fn chair_at(game: &Game, at: Point) -> Option<Row<'_>> {
    chairs_around(game, at).filter(|row| row.y == at.y && row.columns.contains(&at.x))
}

/// Seats someone on the chair that he is at, whoever had it.
pub(crate) fn sit(world: &mut World, game: &Game, me: Entity) {
    let at = world.body(me).at;
    let last = world.resource_mut::<LastSitters>().0.insert(at, me).filter(|&last| last != me);
    let is_still_there = |body: Body| body.at == at && body.pose == Pose::SittingOnChair;
    if let Some(occupant) = last.filter(|&last| is_still_there(world.body(last))) {
        knockdown::dethrone(world, game, occupant);
    }
    world.set_pose(me, Pose::SittingOnChair);
    world.pace_mut(me).still = true;
    world.log(Event::Sat { who: world.id_of(me) });
}

/// Goes to a chair and sits on it. Nobody looks to see whether it is free.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum FindSeat {
    AtBack,
    /// The nearest at or ahead of him.
    Nearest,
    /// The nearest ahead of him.
    Next,
}

impl Act for FindSeat {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        let Some(row) = chairs_around(game, body.at) else { return Step::Done };
        let moves_along =
            *self == Self::Next && !world.resource::<ChairKeepers>().0.contains(&world.id_of(me));
        let distance = |x: &&i32| (**x - body.at.x) * row.facing.sign();
        let ahead = row.columns.iter().filter(|x| distance(x) >= i32::from(moves_along)).min_by_key(distance);
        let chosen =
            ahead.filter(|_| *self != Self::AtBack && body.facing == row.facing).or(row.columns.last());
        let chair = Point::new(chosen.copied().unwrap_or(body.at.x), row.y);
        if *self == Self::Next {
            *self = Self::Nearest;
        }
        if body.at != chair {
            Step::push(Travel::to(chair))
        } else if body.facing != row.facing {
            turn_round(world, me)
        } else {
            sit(world, game, me);
            Step::Done
        }
    }
}
