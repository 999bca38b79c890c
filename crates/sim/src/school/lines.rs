//! Giving lines, the score, and expulsion.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Offence, Trait};

use crate::core::actor::WorldExt;
use crate::core::brain::send_on_errand;
use crate::core::clock::Clock;
use crate::core::index::{Among, Index};
use crate::core::sight;
use crate::pyskool::view;
use crate::wiring::event::Event;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub points: i64,
    pub lines: i64,
    /// The best score of any finished game.
    pub best: i64,
    /// Whether the expeller is on his way.
    pub expelled: bool,
    pub game_over: bool,
    /// Whether a cheat has stopped his total from growing.
    pub is_spared: bool,
}

/// Lines that will be given on the next tick: by whom, to whom, and what for.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct PendingLines(Vec<(Id, Id, Offence)>);

pub(crate) fn award(world: &mut World, points: i32) {
    world.resource_mut::<Score>().points += i64::from(points);
}

/// Gives lines now, if the giver is on screen and has words for the offence.
pub(crate) fn give(world: &mut World, game: &Game, giver: Entity, to: Entity, reason: Offence) {
    let has_words = game.reprimand(world.id_of(giver), reason).is_some();
    if has_words && view::is_on_screen(world, game, giver) && !is_past_caring(world, to) {
        let amount = 100 * world.dice().roll(game.settings.lines_hundreds);
        impose(world, game, giver, to, reason, amount);
    }
}

fn is_past_caring(world: &World, who: Entity) -> bool {
    who == world.hero() && world.resource::<Score>().expelled
}

/// Gives so many lines, wherever the giver is.
pub(crate) fn impose(
    world: &mut World,
    game: &Game,
    giver: Entity,
    to: Entity,
    reason: Offence,
    amount: i32,
) {
    if is_past_caring(world, to) {
        return;
    }
    let (by, role, is_hero) = (world.id_of(giver), world.role(to), to == world.hero());
    world.log(Event::Lines { by, to: role.id, reason, amount });
    if !is_hero && role.is(Trait::LinesScore) {
        award(world, amount);
    } else if is_hero || role.is(Trait::LinesPassOn) {
        add_to_total(world, game, amount);
    }
}

/// Gives lines on the next tick, in place of any that the giver already had in mind.
pub(crate) fn give_soon(world: &mut World, giver: Entity, to: Entity, reason: Offence) {
    let (giver, to) = (world.id_of(giver), world.id_of(to));
    let pending = &mut world.resource_mut::<PendingLines>().into_inner().0;
    pending.retain(|(earlier, ..)| *earlier != giver);
    pending.push((giver, to, reason));
}

pub(crate) fn deliver_pending(world: &mut World, game: &Game) {
    for (giver, to, reason) in std::mem::take(&mut world.resource_mut::<PendingLines>().0) {
        if let Some((giver, to)) = world.actor(giver).zip(world.actor(to)) {
            give(world, game, giver, to, reason);
        }
    }
}

/// A felled adult blames whoever is nearest, whoever did it.
pub(crate) fn lay_blame(world: &mut World, game: &Game, adult: Entity) {
    let at = world.body(adult).at;
    let suspects = world.resource::<Index>().around(at, game.settings.sight, Among::Those(Trait::TakesBlame));
    let nearest = suspects
        .map(|it| (it, world.body(it).at))
        .filter(|&(suspect, there)| suspect != adult && sight::in_range(game, at, there))
        .min_by_key(|(_, there)| (there.x - at.x).abs());
    if let Some((culprit, _)) = nearest {
        give_soon(world, adult, culprit, Offence::NeverAgain);
    }
}

/// Changes the hero's total, which is final once he is expelled.
pub(crate) fn add_to_total(world: &mut World, game: &Game, amount: i32) {
    let mut score = world.resource_mut::<Score>();
    if !score.expelled && (!score.is_spared || amount < 0) {
        score.lines = (score.lines + i64::from(amount)).max(0);
        if score.lines > i64::from(game.settings.max_lines) {
            expel(world, game, game.settings.expulsion_list);
        }
    }
}

/// Sends the expeller after the hero, with a list that ends the game.
pub(crate) fn expel(world: &mut World, game: &Game, list: Option<Id>) {
    world.resource_mut::<Score>().expelled = true;
    world.resource_mut::<Clock>().stop();
    world.log(Event::Expelled);
    match game.settings.expeller.and_then(|expeller| world.actor(expeller)).zip(list) {
        Some((expeller, list)) => send_on_errand(world, game, expeller, list),
        None => end_game(world),
    }
}

pub(crate) fn end_game(world: &mut World) {
    let mut score = world.resource_mut::<Score>();
    score.best = score.best.max(score.points);
    if !std::mem::replace(&mut score.game_over, true) {
        world.log(Event::GameOver);
    }
}
