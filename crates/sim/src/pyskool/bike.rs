//! The bike: unchaining it, riding it, standing on its saddle, and how it rolls by itself.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{self, Door};
use skoolyard_content::{Barrier, Facing, Game, Point, Pose};

use super::hero::flight::{FallToFloor, Flight};
use super::hero::jump::hand;
use super::things::{self, vanish};
use super::{caretaker, frog};
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::doors;
use crate::core::hero::Hero;
use crate::core::index::move_to;
use crate::core::input::Action;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;

const MOUNTING_MOMENTUM: i32 = 3;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bike {
    is_free: bool,
    /// The columns that it will roll before it falls.
    momentum: i32,
}

fn the_bike<'a>(world: &World, game: &'a Game) -> Option<(Entity, &'a schema::Bike)> {
    let (id, bike) = game.bike.first()?;
    Some((world.actor(*id)?, bike))
}

pub(crate) fn is_chained(world: &World) -> bool {
    !world.resource::<Bike>().is_free
}

pub(crate) fn unchain(world: &mut World, game: &Game) {
    world.resource_mut::<Bike>().is_free = true;
    if let Some((entity, bike)) = the_bike(world, game) {
        things::launch(world, game, entity, bike.at, Facing::Left, bike.pose);
        world.log(Event::BikeUnchained);
    }
}

/// Pushes the bike out to the right of a door that is being shut on it.
pub(crate) fn clear_doorway(world: &mut World, game: &Game, door: &Door) {
    let Some((bike, _)) = the_bike(world, game) else { return };
    let body = world.body(bike);
    if !body.hidden && (door.x - 2..=door.x).contains(&body.at.x) && door.rows.contains(body.at.y) {
        move_to(world, bike, Point::new(door.x + 1, body.at.y));
    }
}

pub(crate) fn mount(world: &mut World, game: &Game, hero: Entity) -> Option<Frame> {
    let (bike, _) = the_bike(world, game)?;
    let lying = world.body(bike);
    (!lying.hidden && lying.at == world.body(hero).at && game.has_pose(game.hero_id(), Pose::RidingBike0))
        .then(|| {
            vanish(world, bike);
            world.set_pose(hero, Pose::RidingBike0);
            world.resource_mut::<Bike>().momentum = MOUNTING_MOMENTUM;
            Ride { on_saddle: false, last_pedal: None }.into()
        })
}

/// The barrier that a bike here has run into. Going left, it stops a column sooner than a walker.
fn barrier_ahead<'a>(world: &World, game: &'a Game, at: Point, facing: Facing) -> Option<&'a Barrier> {
    let beyond = doors::blocking(world, game, at.ahead(facing, 1), facing).filter(|_| facing == Facing::Left);
    doors::blocking(world, game, at, facing).or(beyond)
}

fn is_blocked(world: &World, game: &Game, at: Point, facing: Facing) -> bool {
    barrier_ahead(world, game, at, facing).is_some() || game.floor_at(at.ahead(facing, 1)).is_none()
}

/// Takes one from the momentum, and says whether there is any left.
fn slow_down(world: &mut World) -> bool {
    let mut bike = world.resource_mut::<Bike>();
    bike.momentum = bike.momentum.max(1) - 1;
    bike.momentum > 0
}

fn show(world: &mut World, bike: Entity, like: Body, pose: Pose) {
    world.change_body(bike, |body| *body = Body { pose, hidden: false, ..like });
}

/// The bike with nobody sitting on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollBike;

impl Act for RollBike {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.hidden || body.pose != Pose::BikeUpright {
            return Step::Yield;
        }
        if is_blocked(world, game, body.at, body.facing) {
            world.resource_mut::<Bike>().momentum = 0;
        } else {
            move_to(world, me, body.ahead(1));
        }
        if !slow_down(world) {
            world.set_pose(me, Pose::BikeOnFloor);
        }
        Step::Yield
    }
}

/// The hero on the bike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ride {
    pub on_saddle: bool,
    pub last_pedal: Option<Action>,
}

impl Act for Ride {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let Some((bike, build)) = the_bike(world, game) else { return Step::replace(FallToFloor) };
        world.pace_mut(me).wait(build.gap);
        let body = world.body(me);
        let wheels = if self.on_saddle { world.body(bike).at } else { body.at };
        if is_blocked(world, game, wheels, body.facing) || caretaker::bars_hero(world, body.at, body.facing) {
            let gate = barrier_ahead(world, game, wheels, body.facing).filter(|_| self.on_saddle);
            let throw = gate.and_then(|barrier| game.doors.get(&barrier.id)?.fly);
            return self.crash(
                world,
                game,
                me,
                throw.map_or(FallToFloor.into(), |it| Flight::new(it).into()),
            );
        }
        let pressed = world.resource::<Hero>().keys.pressed;
        let key = Action::DIRECTIONS.into_iter().chain([Action::Jump]).find(|key| pressed.contains(*key));
        match (self.on_saddle, key) {
            (false, Some(Action::Left | Action::Right)) if key != self.last_pedal => {
                self.last_pedal = key;
                pedal(world, me, build);
                return Step::Yield;
            }
            (false, _) => {
                let coasted = Body { at: body.ahead(i32::from(self.last_pedal.is_some())), ..body };
                self.on_saddle = key == Some(Action::Up);
                move_to(world, me, if self.on_saddle { coasted.ahead(-1).up(1) } else { coasted.at });
                if matches!(key, Some(Action::Up | Action::Down)) {
                    show(world, bike, coasted, Pose::BikeUpright);
                    world.set_pose(me, Pose::Walk0);
                }
                if key == Some(Action::Down) {
                    return Step::Finish;
                }
            }
            (true, Some(Action::Down)) => {
                self.on_saddle = false;
                move_to(world, me, wheels);
                world.set_pose(me, Pose::RidingBike0);
                vanish(world, bike);
            }
            (true, Some(Action::Up | Action::Jump)) => return Step::replace(JumpOffSaddle::default()),
            (true, _) => move_to(world, me, if body.at.x == wheels.x { body.at } else { body.ahead(1) }),
        }
        if slow_down(world) { Step::Yield } else { self.crash(world, game, me, FallToFloor.into()) }
    }

    /// The bike falls where he is.
    fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
        world.resource_mut::<Bike>().momentum = 0;
        if let Some((bike, _)) = the_bike(world, game) {
            let like = world.body(if self.on_saddle { bike } else { me });
            show(world, bike, like, Pose::BikeOnFloor);
        }
        world.set_pose(me, Pose::Walk0);
    }
}

impl Ride {
    fn crash(&self, world: &mut World, game: &Game, me: Entity, then: Frame) -> Step {
        self.cancel(world, game, me);
        world.pace_mut(me).wait(game.settings.hero_gap);
        Step::Replace(then)
    }
}

fn pedal(world: &mut World, me: Entity, build: &schema::Bike) {
    let mut bike = world.resource_mut::<Bike>();
    bike.momentum = bike.momentum.saturating_add(build.pedal_momentum).min(build.max_momentum);
    world.change_body(me, |body| {
        body.pose = if body.pose == Pose::RidingBike0 { Pose::RidingBike1 } else { Pose::RidingBike0 };
        body.at = body.ahead(1);
    });
}

/// Straight up from the saddle, high enough to reach a cup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct JumpOffSaddle {
    turn: u8,
}

impl Act for JumpOffSaddle {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        match self.turn {
            0 => {}
            1 => move_to(world, me, body.at.up(1)),
            2 => {
                move_to(world, me, body.at.up(1));
                world.set_pose(me, Pose::ArmUp);
            }
            3 => {
                frog::put_in_cup(world, game, hand(game, body));
                world.set_pose(me, Pose::SittingOnChair);
            }
            _ => return Step::replace(FallToFloor),
        }
        self.turn += 1;
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.set_pose(me, Pose::Walk0);
    }
}
