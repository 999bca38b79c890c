//! The seam between `core` and the mechanics. Each function calls those that care, in a written order.

use bevy_ecs::prelude::*;
use skoolyard_content::adventure::Condition;
use skoolyard_content::schema::Door;
use skoolyard_content::{Game, Offence, Point, Text};

use super::frames::Frame;
use crate::core::actor::WorldExt;
use crate::pyskool::bike;
use crate::school::lesson::Class;
use crate::school::lines::{self, Score};
pub(crate) use crate::school::lines::{add_to_total as add_lines, award, end_game};
pub(crate) use crate::school::offences::loitering as lasting_offence;

pub(crate) fn period_begun(world: &mut World) {
    world.insert_resource(Class::default());
}

pub(crate) fn door_shutting(world: &mut World, game: &Game, door: &Door) {
    bike::clear_doorway(world, game, door);
}

pub(crate) fn give_lines(
    world: &mut World,
    game: &Game,
    by: Entity,
    to: Entity,
    reason: Option<Text>,
    amount: i32,
) {
    lines::impose(world, game, by, to, reason.map_or(Offence::NeverAgain, Offence::from), amount);
}

pub(crate) fn points(world: &World) -> i64 {
    world.resource::<Score>().points
}

/// Answers a condition that belongs to a mechanic.
pub(crate) fn holds(world: &World, condition: &Condition) -> bool {
    matches!(condition, Condition::LinesOver(lines) if world.resource::<Score>().lines > i64::from(*lines))
}

/// Whether the hero's fate is sealed, so that no more bells ring.
pub(crate) fn is_game_ending(world: &World) -> bool {
    world.resource::<Score>().expelled
}

pub(crate) fn is_down(world: &World, who: Entity) -> bool {
    world.stack(who).frames().any(|frame| matches!(frame, Frame::Floored(_) | Frame::KnockedOver(_)))
}

/// Whether nobody can take hold of the hero just now.
pub(crate) fn is_hero_out_of_reach(world: &World) -> bool {
    matches!(world.stack(world.hero()).top(), Some(Frame::Write(_) | Frame::Flight(_)))
}

/// Where the hero counts as standing: while he jumps or is on the saddle, at the level that he left.
pub(crate) fn hero_footing(world: &World) -> Point {
    let me = world.hero();
    let at = world.body(me).at;
    match world.stack(me).top() {
        Some(Frame::Jump(jump)) => jump.take_off.unwrap_or(at),
        Some(Frame::Ride(ride)) if ride.on_saddle => at.up(-1),
        _ => at,
    }
}
