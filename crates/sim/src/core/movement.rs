//! Strides and journeys. "He" is whoever walks.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{Routing, Staircase};
use skoolyard_content::{Barrier, Facing, Game, Id, Interval, Point, Pose};

use super::act::{Act, Step};
use super::actor::{Body, Stride, WorldExt};
use super::doors::{self, MoveDoor};
use super::ground;
use super::hero;
use super::journeys;
use super::rules::Parties;
use super::turn::fault;
use crate::wiring::event::{Event, Fault};
use crate::wiring::frames::Frame;

pub(crate) fn start_stride(world: &mut World, me: Entity, stride: Stride) -> Step {
    world.pace_mut(me).still = false;
    world.change_body(me, |body| {
        body.pose = if body.pose == Pose::Walk2 { Pose::Walk3 } else { Pose::Walk1 };
        body.stride = Some(stride);
        body.at = body.at.up(i32::from(stride == Stride::Up));
    });
    Step::Yield
}

pub(crate) fn finish_stride(world: &mut World, me: Entity) {
    world.change_body(me, |body| {
        let Some((at, stride)) = body.landing().zip(body.stride.take()) else { return };
        body.pose = if stride == Stride::Shuffle { Pose::Walk0 } else { body.pose.next_in_stride() };
        body.at = at;
    });
}

/// Puts someone back where he was before the stride that he is in, if any.
pub(crate) fn cancel_stride(world: &mut World, me: Entity) {
    world.change_body(me, |body| {
        if let Some(stride) = body.stride.take() {
            (body.at, body.pose) = (body.at.up(-i32::from(stride == Stride::Up)), Pose::Walk0);
        }
    });
}

/// The stride that takes someone facing this way along a staircase.
pub(crate) fn along(stairs: &Staircase, facing: Facing) -> Stride {
    if facing == stairs.upwards() { Stride::Up } else { Stride::Down }
}

pub(crate) fn turn_round(world: &mut World, me: Entity) -> Step {
    world.change_body(me, |body| body.facing = body.facing.opposite());
    Step::Yield
}

/// Carries someone on along the stairs, if he is on them. Nobody but the hero turns round there.
pub(crate) fn leave_stairs(world: &mut World, game: &Game, me: Entity, body: Body) -> Option<Step> {
    game.staircase_under(body.at).map(|stairs| journeys::stride(world, game, me, along(stairs, body.facing)))
}

/// One turn of a journey. It is `Done` once he is there.
pub(crate) fn advance(world: &mut World, game: &Game, me: Entity, to: Point) -> Step {
    let body = world.body(me);
    if body.at == to {
        return Step::Done;
    }
    if body.hidden && world.role(me).kind.is_person() {
        return journeys::wait(world, me);
    }
    if game.routing() == Routing::Shortest
        && let Some(step) = journeys::advance(world, game, me, to)
    {
        return step;
    }
    if let Some(step) = leave_stairs(world, game, me, body) {
        return step;
    }
    if body.pose.is_sitting() {
        world.set_pose(me, Pose::Walk0);
        return Step::Yield;
    }
    let Some((x, stairs)) = next_landmark(game, body.at, to) else {
        return fault(world, me, Fault::NoWay(to));
    };
    let (facing, stride) = match (Facing::towards(body.at.x, x), stairs) {
        (None, Some(stairs)) if body.at == stairs.bottom => (stairs.upwards(), Stride::Up),
        (None, Some(stairs)) => (stairs.upwards().opposite(), Stride::Down),
        (facing, _) => (facing.unwrap_or(body.facing), Stride::Level),
    };
    if facing != body.facing {
        return turn_round(world, me);
    }
    if stride != Stride::Level {
        return journeys::stride(world, game, me, stride);
    }
    if let Some(barrier) = doors::blocking(world, game, body.at, facing) {
        return meet(world, game, me, barrier);
    }
    let forced = game.staircase_at(body.at, facing).filter(|stairs| stairs.forced);
    journeys::stride(world, game, me, forced.map_or(Stride::Level, |stairs| along(stairs, facing)))
}

/// Opens a barrier that someone on a journey has come up against, or steps back to try again.
pub(super) fn meet(world: &mut World, game: &Game, me: Entity, barrier: &Barrier) -> Step {
    if ground::can_open(world, game, me, barrier) {
        return Step::push(MoveDoor::open(barrier.id));
    }
    world.log(Event::Blocked { who: world.id_of(me), by: barrier.id });
    if journeys::give_up(world, me) {
        return Step::Finish;
    }
    let body = world.body(me);
    let back = reach(world, game, me, body.facing.opposite(), 1);
    if back == body.at { Step::Yield } else { Step::push(Travel::to(back)) }
}

/// The x to make for on this floor, and the staircase to take from there.
fn next_landmark(game: &Game, from: Point, to: Point) -> Option<(i32, Option<&Staircase>)> {
    let (here, there) = (game.layout.spot(from).floor?, game.layout.spot(to).floor?);
    if here == there {
        return Some((to.x, None));
    }
    let stairs = &game.staircases[usize::from(game.ways.first_staircase(here, there)?)];
    Some((if stairs.bottom.y == from.y { stairs.bottom.x } else { stairs.top.x }, Some(stairs)))
}

/// How far someone can get along his floor, going up to so many columns one way.
pub(crate) fn reach(world: &World, game: &Game, me: Entity, facing: Facing, columns: i32) -> Point {
    let mut at = world.body(me).at;
    let floor = game.layout.spot(at).floor;
    for _ in 0..columns {
        let next = at.ahead(facing, 1);
        let is_barred = (game.layout.barriers_facing(at, facing))
            .any(|barrier| doors::is_solid(world, barrier) && !ground::can_open(world, game, me, barrier));
        let is_same_floor = match game.routing() {
            Routing::Shortest => {
                game.floor_at(next).is_some() && !ground::is_kept_out(world, game, me, at, next)
            }
            Routing::ByFloor => game.layout.spot(next).floor == floor,
        };
        if is_barred || floor.is_none() || !is_same_floor {
            break;
        }
        at = next;
    }
    at
}

/// Walks up to so many columns one way, or uses the turn if there is no room to.
pub(crate) fn walk(world: &World, game: &Game, me: Entity, facing: Facing, columns: i32) -> Step {
    let to = reach(world, game, me, facing, columns);
    if to == world.body(me).at { Step::Yield } else { Step::push(Travel::to(to)) }
}

pub(crate) fn walk_back(world: &World, game: &Game, me: Entity, columns: i32) -> Step {
    walk(world, game, me, world.body(me).facing.opposite(), columns)
}

/// A journey to a fixed place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Travel {
    pub to: Point,
}

impl Travel {
    pub(crate) const fn to(to: Point) -> Self {
        Self { to }
    }
}

impl Act for Travel {
    #[inline]
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        advance(world, game, me, self.to)
    }
}

/// Where someone is heading, if the command at the bottom of his stack is a journey.
pub(crate) fn destination(world: &World, who: Entity) -> Option<Point> {
    match world.stack(who).frames().next() {
        Some(Frame::Travel(travel)) => Some(travel.to),
        _ => None,
    }
}

/// A journey whose end is chosen as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SetOut {
    ToLocation(Id),
    ToCharacter(Id),
    ToHaunt,
    /// To wherever a character is heading.
    After(Id),
    /// One move towards a place.
    Towards(Point),
    /// One leg of a teacher's pacing.
    Back,
}

impl Act for SetOut {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        let spot_of = |who| hero::floor_spot_of(world, game, who);
        let to = match *self {
            Self::ToLocation(id) => game
                .locations
                .get(&id)
                .copied()
                .or_else(|| Parties::of(world, me).place(world, game, id))
                .ok_or(id),
            Self::ToCharacter(id) => world.actor(id).map(spot_of).ok_or(id),
            Self::After(id) => {
                world.actor(id).map(|who| destination(world, who).unwrap_or_else(|| spot_of(who))).ok_or(id)
            }
            Self::ToHaunt => {
                let haunts = game.own(&game.haunts, world.id_of(me));
                let elsewhere = haunts.iter().filter(|haunt| **haunt != body.at);
                let choice = world.dice().roll(Interval::new(0, elsewhere.clone().count() as i32 - 1));
                Ok(elsewhere.copied().nth(choice as usize).unwrap_or(body.at))
            }
            Self::Towards(to) => {
                return leave_stairs(world, game, me, body)
                    .unwrap_or_else(|| advance(world, game, me, to).lastly());
            }
            Self::Back => {
                let leg = |world: &World| walk_back(world, game, me, game.settings.pace_distance).lastly();
                return leave_stairs(world, game, me, body).unwrap_or_else(|| leg(world));
            }
        };
        match to {
            Ok(to) => Step::replace(Travel::to(to)),
            Err(id) if game.is_body(id) && journeys::give_up(world, me) => Step::Finish,
            Err(id) => fault(world, me, Fault::Missing(id)),
        }
    }
}
