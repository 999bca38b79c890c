//! What each of the hero's keys starts, and when it may.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Offence, Pose, Trait};

use super::bend::{self, Errand};
use super::jump::Jump;
use super::pockets::Pockets;
use super::writing;
use crate::core::actor::WorldExt;
use crate::core::input::{Action, Actions};
use crate::pyskool::kiss::Kiss;
use crate::pyskool::mischief::{Deed, Mischief};
use crate::pyskool::{bike, desks, things};
use crate::school::seats;
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;

/// When two keys are pressed together, the first of these that can be done is.
const PRIORITY: [Action; 13] = [
    Action::SitStand,
    Action::OpenDesk,
    Action::FireCatapult,
    Action::FireWaterPistol,
    Action::DumpWaterPistol,
    Action::DropStinkbomb,
    Action::Hit,
    Action::Jump,
    Action::Write,
    Action::Catch,
    Action::MountBike,
    Action::Kiss,
    Action::ReleaseMice,
];

/// Says whether one of the keys took the turn.
pub(super) fn start(world: &mut World, game: &Game, me: Entity, pressed: Actions) -> bool {
    !pressed.is_empty()
        && PRIORITY.into_iter().any(|action| pressed.contains(action) && attempt(world, game, me, action))
}

fn attempt(world: &mut World, game: &Game, me: Entity, action: Action) -> bool {
    let (id, body, pockets) = (game.hero_id(), world.body(me), *world.resource::<Pockets>());
    let on_floor = game.floor_at(body.at).is_some();
    let deed = |deed: Deed, is_ready: bool| {
        (is_ready && deed.is_known_to(game, id)).then(|| Mischief::new(deed).into())
    };
    let frame: Option<Frame> = match action {
        Action::SitStand if body.pose.is_standing() => return sit(world, game, me),
        Action::SitStand => {
            world.set_pose(me, Pose::Walk0);
            return true;
        }
        Action::OpenDesk => return desks::open(world, game, me),
        _ if !body.pose.is_standing() => None,
        Action::FireCatapult => {
            let conker_is_falling = game.conker.keys().any(|conker| things::idle(world, *conker).is_none());
            deed(Deed::Catapult, things::ready(world, me, Kind::Pellet).is_some() && !conker_is_falling)
        }
        Action::FireWaterPistol => {
            deed(Deed::Pistol, pockets.pistol.is_some() && things::ready(world, me, Kind::Jet).is_some())
        }
        Action::DropStinkbomb => deed(
            Deed::Stinkbomb,
            pockets.stinkbombs > 0 && on_floor && things::ready(world, me, Kind::Stinkbomb).is_some(),
        ),
        Action::Hit => Some(Mischief::new(Deed::Punch).into()),
        Action::Jump => Some(Jump::default().into()),
        Action::Write => writing::begin(world, game, me),
        Action::DumpWaterPistol if pockets.pistol.is_some() => {
            bend::begin(world, game, me, Errand::DumpPistol)
        }
        Action::Catch => bend::begin(world, game, me, Errand::Catch),
        Action::ReleaseMice if pockets.mice > 0 && on_floor => {
            bend::begin(world, game, me, Errand::ReleaseMice)
        }
        Action::MountBike => bike::mount(world, game, me),
        Action::Kiss => Kiss::is_possible(game).then(|| Kiss::Lean.into()),
        _ => None,
    };
    frame.map(|frame| world.stack_mut(me).push(frame)).is_some()
}

fn sit(world: &mut World, game: &Game, me: Entity) -> bool {
    let body = world.body(me);
    if seats::chair_at(game, body.at).is_some_and(|row| row.facing == body.facing) {
        seats::sit(world, game, me);
        return true;
    }
    let pose = match game.staircase_under(body.at) {
        // Stairs can be sat on only in a school that forbids it.
        Some(stairs) => {
            let objects =
                |teacher| game.reprimand(world.id_of(teacher), Offence::NoSittingOnStairs).is_some();
            let is_tempting =
                body.facing != stairs.upwards() && world.first_with(Trait::GivesLines, objects).is_some();
            is_tempting.then_some(Pose::SittingOnChair)
        }
        None => game.floor_at(body.at).map(|_| Pose::SittingOnFloor),
    };
    let Some(pose) = pose else { return false };
    world.set_pose(me, pose);
    world.log(Event::Sat { who: game.hero_id() });
    true
}
