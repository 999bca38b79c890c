//! Fits a snapshot to a game that may have been edited since. With no edit, it changes nothing.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id, Pose};

use super::snapshot::Snapshot;
use crate::core::actor::{Stride, WorldExt};
use crate::core::clock::{Clock, Period};
use crate::core::days::Today;
use crate::core::hero::Hero;
use crate::core::index::move_to;
use crate::core::links;
use crate::core::movement::cancel_stride;
use crate::core::stack::{cancel_all, change_list, end_from};
use crate::core::things;
use crate::core::{brain, master};
use crate::pyskool::hero::flight::has_ground_below;
use crate::pyskool::shields;
use crate::pyskool::view::View;
use crate::school::lesson::Class;
use crate::school::lines::{self, Score};
use crate::school::seats;
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;
use crate::wiring::morning;
use crate::wiring::spawn::{Blueprint, blueprints};

/// `is_edited` says whether a command list has changed since the snapshot was taken.
pub(crate) fn insert(world: &mut World, game: &Game, mut snapshot: Snapshot, is_edited: impl Fn(Id) -> bool) {
    let resources = &mut snapshot.resources;
    resources.hide_secrets(game);
    resources.quests.fit_to(world.resource());
    resources.boards.0.retain(|room, _| game.blackboards.contains_key(room));
    resources.cups.0.retain(|cup, _| game.cups.contains_key(cup));
    fit_clock(&mut resources.clock, game);
    snapshot.insert(world, game);
    let today = world.resource::<Today>();
    if !game.days.is_empty() && today.day_in(game).is_none() {
        return morning::begin_game(world, game);
    }
    if game.days.is_empty() && today.day.is_some() {
        world.insert_resource(Today::default());
    }
    things::fit_to_game(world, game);

    let mut is_upset = snapshot.entities.actors.keys().any(|id| world.actor(*id).is_none());
    for blueprint in blueprints(game) {
        let Some(actor) = world.actor(blueprint.id) else { continue };
        // He leaves out the rest of a heed, an errand or a call whose list is not what it was.
        end_from(world, game, actor, |frame| matches!(frame, Frame::Steps(steps) if is_edited(steps.list)));
        let stack = world.stack(actor);
        let (current, assigned) = (stack.list(), stack.assigned);
        let due =
            if blueprint.kind == Kind::Character { master::due(world, game, actor) } else { blueprint.list };
        let is_on_errand = current != assigned && current.is_some_and(|list| game.lists.contains_key(&list));
        let list = if is_on_errand { current } else { due };
        let is_displaced = is_displaced(world, game, actor, &blueprint);
        if is_displaced || list != current || list.is_some_and(&is_edited) {
            if is_displaced || !blueprint.kind.is_person() {
                cancel_all(world, game, actor);
            }
            change_list(world, game, actor, list);
            is_upset = true;
        }
        if is_displaced {
            put_back(world, game, actor, &blueprint);
        }
        world.stack_mut(actor).assigned = due;
    }
    brain::fit_to_game(world, game);
    if is_upset {
        restart_clock(world, game);
    }
    tie_loose_ends(world, game);
}

fn fit_clock(clock: &mut Clock, game: &Game) {
    clock.lesson = clock.lesson.filter(|lesson| game.lessons.contains_key(lesson));
    if let Some(lesson) = clock.lesson {
        clock.period = Period::of(game, lesson);
    }
    if clock.home_room.is_some() {
        clock.call_hero_in(game);
    }
}

/// Whether the floor, chair or pot that an actor was on has gone, or what he was stepping on to.
fn is_displaced(world: &World, game: &Game, actor: Entity, blueprint: &Blueprint) -> bool {
    let (body, stack) = (world.body(actor), world.stack(actor));
    let is_aloft = |frame: &Frame| matches!(frame, Frame::EvadeMouse(evade) if evade.is_aloft);
    let ground = body.at.up(-i32::from(body.stride == Some(Stride::Up) || stack.frames().any(is_aloft)));
    let spot = game.layout.spot(ground);
    let is_posing = stack.frames().any(|frame| matches!(frame, Frame::Strike(_)));
    let lost_chair = body.pose == Pose::SittingOnChair
        && !is_posing
        && (spot.floor.is_some() || !spot.is_ground())
        && seats::chair_at(game, ground).is_none();
    let lost_next_step = body.landing().is_some_and(|at| !game.layout.spot(at).is_ground());
    match blueprint.kind {
        _ if links::is_crossing(world, actor) || things::holder_of(world, actor).is_some() => false,
        Kind::Character => {
            !spot.is_ground() || lost_next_step || (lost_chair && body.pose != blueprint.body.pose)
        }
        Kind::Hero if !game.actions.is_empty() => !spot.is_ground() || lost_next_step,
        Kind::Hero => stack.is_empty() && (lost_chair || !has_ground_below(game, ground)),
        Kind::Mouse | Kind::Frog => !body.hidden && !has_ground_below(game, ground),
        Kind::Plant => body.at != blueprint.body.at,
        _ => false,
    }
}

/// Stands him up where he is if he can stand there, and otherwise where he started.
fn put_back(world: &mut World, game: &Game, actor: Entity, blueprint: &Blueprint) {
    cancel_stride(world, actor);
    if !blueprint.kind.is_person() {
        return world.change_body(actor, |body| *body = blueprint.body);
    }
    world.set_pose(actor, Pose::Walk0);
    if !game.layout.spot(world.body(actor).at).is_ground() {
        move_to(world, actor, blueprint.body.at);
        if blueprint.kind == Kind::Hero {
            world.insert_resource(View::around(game, blueprint.body.at.x));
        }
    }
}

/// Someone has left or has started his list again, and he may be the one that a stopped clock waits for.
fn restart_clock(world: &mut World, game: &Game) {
    if world.resource::<Hero>().frozen_by.is_some_and(|holder| world.actor(holder).is_none()) {
        world.resource_mut::<Hero>().unfreeze();
    }
    if world.resource::<Score>().expelled {
        let expeller = game.settings.expeller.and_then(|id| world.actor(id)).map(|it| world.stack(it));
        if expeller.is_none_or(|stack| stack.list() == stack.assigned) {
            lines::end_game(world);
        }
    } else if world.resource::<Hero>().frozen_by.is_none() {
        world.resource_mut::<Clock>().stopped = false;
    }
}

/// Releases whatever else was waiting for someone or something that is no longer there.
fn tie_loose_ends(world: &mut World, game: &Game) {
    if !world.resource::<Class>().is_staffed(game) {
        world.insert_resource(Class::default());
    }
    world.insert_resource(View::at(game, world.resource::<View>().column));
    shields::advance_stage(world, game);
}
