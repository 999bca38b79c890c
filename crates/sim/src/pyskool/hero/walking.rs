//! The hero on foot: the four directions, stairs, and gravity.

use bevy_ecs::prelude::*;
use skoolyard_content::{Barrier, BarrierKind, Facing, Game, Point, Pose, Trait};

use super::flight;
use super::pockets::Pockets;
use crate::core::actor::{Body, Stride, WorldExt};
use crate::core::doors;
use crate::core::index::{Among, Index};
use crate::core::input::{Action, Actions};
use crate::core::movement::{along, start_stride, turn_round};
use crate::pyskool::{caretaker, plants};

/// Whether a knocked-out child lies where the hero could stand on him from here.
pub(super) fn is_on_a_child(world: &World, at: Point) -> bool {
    let mut below = world.resource::<Index>().around(at.up(-1), Point::new(1, 0), Among::Everyone);
    below.any(|child| world.body(child).pose == Pose::KnockedOut)
}

/// Drops him one row if nothing holds him up, and says whether it did.
pub(super) fn fall_if_unsupported(world: &mut World, game: &Game, me: Entity) -> bool {
    let Body { at, stride, .. } = world.body(me);
    let falls = stride.is_none()
        && !game.layout.spot(at).is_ground()
        && !is_on_a_child(world, at)
        && !plants::is_under(world, game, at);
    if falls {
        flight::drop_a_row(world, game, me);
    }
    falls
}

pub(super) fn steer(world: &mut World, game: &Game, me: Entity, keys: Actions) {
    let Some(key) = Action::DIRECTIONS.into_iter().find(|key| keys.contains(*key)) else { return };
    let body = world.body(me);
    let stairs = game.staircase_under(body.at);
    let facing = match (key, stairs) {
        (Action::Left, _) => Facing::Left,
        (Action::Right, _) => Facing::Right,
        (Action::Up, Some(stairs)) => stairs.upwards(),
        (_, Some(stairs)) => stairs.upwards().opposite(),
        (_, None) => body.facing,
    };
    if facing != body.facing {
        turn_round(world, me);
    } else if flight::step_off_plant(world, game, me) {
    } else if let Some(barrier) = doors::blocking(world, game, body.at, facing) {
        if can_open(world, game, me, barrier) {
            doors::set_shut(world, game, barrier.id, false);
        }
    } else if !caretaker::bars_hero(world, body.at, facing) {
        let stride = stairs.map(|stairs| along(stairs, facing)).or_else(|| on_to_stairs(game, body, key));
        if stride.is_some() || flight::has_ground_below(game, body.ahead(1)) {
            start_stride(world, me, stride.unwrap_or(Stride::Level));
        }
    }
}

/// The stride on to a staircase from its end, if the key asks for that or there is no choice.
fn on_to_stairs(game: &Game, body: Body, key: Action) -> Option<Stride> {
    game.staircases.values().find_map(|stairs| {
        let stride = along(stairs, body.facing);
        let (end, asking_key) =
            if stride == Stride::Up { (stairs.bottom, Action::Up) } else { (stairs.top, Action::Down) };
        (body.at == end && (key == asking_key || stairs.forced)).then_some(stride)
    })
}

fn can_open(world: &World, game: &Game, me: Entity, barrier: &Barrier) -> bool {
    let has_key =
        world.resource::<Pockets>().storeroom_key && game.settings.storeroom_door == Some(barrier.id);
    barrier.kind == BarrierKind::Door && (has_key || world.role(me).is(Trait::OpensDoors))
}
