//! One tick of the school, from start to finish.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy_ecs::system::SystemState;
use skoolyard_content::Game;

use super::event::{Event, Events};
use super::morning;
use super::spawn;
use crate::core::actor::{Body, Role, Roster};
use crate::core::clock::{self, PULSE};
use crate::core::days::{self, Today};
use crate::core::dice::Dice;
use crate::core::movement::finish_stride;
use crate::core::pace::Pace;
use crate::core::stack::CommandStack;
use crate::core::turn::take_turn;
use crate::core::{brain, hero, player, quests, rules, senses, things};
use crate::pyskool;
use crate::school::{lines, offences};

/// How many stacks are fetched from memory together. A big crowd's do not fit in the processor's cache, and to
/// wait for each in its turn takes longer than the turn does.
const BATCH: usize = 32;

/// The game being played.
#[derive(Resource, Clone)]
pub(crate) struct Playing(pub Arc<Game>);

pub(crate) fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..Default::default()
    });
    schedule.add_systems(
        (keep_time, (move_actors, move_hero, work_fixtures).chain().run_if(no_bell), take_stock).chain(),
    );
    schedule
}

fn playing(world: &World) -> Arc<Game> {
    world.resource::<Playing>().0.clone()
}

fn keep_time(world: &mut World) {
    let game = playing(world);
    world.resource_mut::<Events>().0.clear();
    if !game.days.is_empty() {
        morning::begin_next_day(world, &game);
    }
    hero::hear_keys(world);
    clock::tick(world, &game);
}

/// Nobody moves on the tick of a bell.
fn no_bell(events: Res<Events>) -> bool {
    !events.0.contains(&Event::Bell)
}

type Pacing<'w, 's> = (Res<'w, Roster>, ResMut<'w, Dice>, Query<'w, 's, (&'static mut Pace, &'static Role)>);

/// Gives a turn to each character and thing that is due one.
fn move_actors(
    world: &mut World,
    pacing: &mut SystemState<Pacing>,
    actors: &mut QueryState<(&Role, &Body, &CommandStack)>,
    mut due: Local<Vec<Entity>>,
) {
    let game = playing(world);
    lines::deliver_pending(world, &game);
    brain::think(world, &game);
    let Ok((roster, mut dice, mut paces)) = pacing.get_mut(world) else { return };
    for &actor in &roster.movers {
        if let Ok((mut pace, role)) = paces.get_mut(actor)
            && pace.tick(role.gait, &game.settings, &mut dice)
        {
            due.push(actor);
        }
    }
    for batch in due.chunks(BATCH) {
        for (role, body, stack) in actors.iter_many(world, batch) {
            if body.stride.is_none() && !is_asleep(role, body) {
                stack.bring_into_cache();
            }
        }
        // An earlier turn can fell someone or fire a pellet, so each is looked at again.
        for &actor in batch {
            match actors.get_manual(world, actor) {
                Ok((_, body, _)) if body.stride.is_some() => finish_stride(world, actor),
                Ok((role, body, _)) if is_asleep(role, body) => {}
                _ => take_turn(world, &game, actor),
            }
        }
    }
    due.clear();
}

const fn is_asleep(role: &Role, body: &Body) -> bool {
    body.hidden && role.sleeps_while_hidden
}

fn move_hero(world: &mut World) {
    let game = playing(world);
    offences::watch_for_loitering(world, &game);
    brain::holds::insist(world, &game);
    if game.actions.is_empty() { pyskool::hero::tick(world, &game) } else { player::tick(world, &game) }
}

/// Doors and shields have a turn on every tick.
fn work_fixtures(
    world: &mut World,
    fixtures: &mut QueryState<(Entity, &CommandStack), Without<Role>>,
    mut busy: Local<Vec<Entity>>,
) {
    let game = playing(world);
    // Fixtures are only ever spawned all together, so the query has the doors in the game's order.
    busy.extend(fixtures.iter(world).filter(|(_, stack)| !stack.is_empty()).map(|(fixture, _)| fixture));
    for fixture in busy.drain(..) {
        take_turn(world, &game, fixture);
    }
}

fn apply_rules(world: &mut World, game: &Game) {
    rules::react(world, game);
    if world.resource::<Today>().ticks(world.resource()).is_multiple_of(PULSE as u64) {
        days::follow_curves(world, game);
        things::tidy(world, game);
        rules::review(world, game);
        senses::heed(world, game);
        days::judge(world, game);
    }
}

/// Rules, quests and then brains hear what has happened, and a year that has ended makes way for the next.
fn take_stock(world: &mut World) {
    let game = playing(world);
    if game.has_general_parts() {
        apply_rules(world, &game);
    }
    quests::advance(world, &game);
    if !game.rules.is_empty() {
        rules::listen(world);
    }
    brain::listen(world, &game);
    spawn::restart_if_year_is_over(world, &game);
}
