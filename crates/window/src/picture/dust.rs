//! The dust that people kick up as they run and land.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use skoolyard_content::{Game, Id};
use skoolyard_scenery::{TILE, feet};
use skoolyard_sim::{Actor, Body, Stride};

use super::effects::puff;
use crate::drawing::Lens;
use crate::{Session, Tick};

/// The tiles from one of a runner's puffs to the next.
const SPACING: i32 = 5;
/// The most puffs on one tick, however big the crowd.
const MOST: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, kick_up_dust.in_set(Tick::Follow));
}

fn kick_up_dust(
    session: Res<Session>,
    lens: Single<&Lens>,
    mut bodies: Local<HashMap<Id, Body>>,
    mut commands: Commands,
) {
    let (school, view) = (&session.school, lens.view().grown(TILE, TILE));
    let in_view =
        Vec::from_iter(school.actors().filter(|it| it.kind.is_person() && view.contains(feet(it.body.at))));
    let is_dusty =
        |actor: &&Actor| bodies.get(&actor.id).is_some_and(|was| raises_dust(was, actor, school.game()));
    for Actor { body, .. } in in_view.iter().filter(is_dusty).take(MOST) {
        commands.spawn(puff(feet(body.at).ahead(body.facing, -TILE / 2)));
    }
    bodies.clear();
    bodies.extend(in_view.iter().map(|actor| (actor.id, actor.body)));
}

fn raises_dust(was: &Body, actor: &Actor, game: &Game) -> bool {
    let at = actor.body.at;
    let lands = was.stride.is_none() && at.y == was.at.y + 1;
    let sprints = was.stride == Some(Stride::Level) && actor.gap < game.settings.walk_gap;
    (lands || sprints && at.x != was.at.x && at.x % SPACING == 0) && game.floor_at(at).is_some()
}
