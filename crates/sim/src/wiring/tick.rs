//! One tick, from start to finish.
//!
//! Nearly every step needs the whole world, and a tick lasts about a microsecond, so the steps are plain calls.
//! A `Schedule` would add a sixth to that, and a fork would have to build one.

use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemState;
use skoolyard_content::Game;

use super::event::{Event, Events};
use super::morning;
use super::spawn;
use crate::core::actor::{Body, Mover, Role};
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

type Pacing<'w, 's> =
    (ResMut<'w, Dice>, Query<'w, 's, (Entity, &'static mut Pace, &'static Role), With<Mover>>);

/// The queries that a tick needs, which belong to one world.
pub(crate) struct Ticker {
    pacing: SystemState<Pacing<'static, 'static>>,
    actors: QueryState<(&'static Role, &'static Body, &'static CommandStack)>,
    fixtures: QueryState<(Entity, &'static CommandStack), Without<Role>>,
    /// Those whose turn it is. It is kept only so that a tick allocates nothing.
    due: Vec<Entity>,
}

impl Ticker {
    pub fn new(world: &mut World) -> Self {
        Self {
            pacing: SystemState::new(world),
            actors: world.query(),
            fixtures: world.query_filtered(),
            due: Vec::new(),
        }
    }

    pub fn tick(&mut self, world: &mut World, game: &Game) {
        keep_time(world, game);
        // Nobody moves on the tick of a bell.
        if !world.resource::<Events>().0.contains(&Event::Bell) {
            lines::deliver_pending(world, game);
            brain::think(world, game);
            self.move_actors(world, game);
            move_hero(world, game);
            self.work_fixtures(world, game);
        }
        take_stock(world, game);
    }

    /// Gives a turn to each character and thing that is due one.
    fn move_actors(&mut self, world: &mut World, game: &Game) {
        let Self { pacing, actors, due, .. } = self;
        let Ok((dice, mut paces)) = pacing.get_mut(world) else { return };
        let dice = dice.into_inner();
        // Movers are only ever despawned all together, so their table is in the roster's order.
        paces.iter_mut().for_each(|(actor, mut pace, role)| {
            if pace.bypass_change_detection().tick(role.gait, &game.settings, dice) {
                due.push(actor);
            }
        });
        actors.update_archetypes(world);
        for batch in due.chunks(BATCH) {
            if due.len() > BATCH {
                for (role, body, stack) in actors.iter_many_manual(world, batch) {
                    if body.stride.is_none() && !is_asleep(role, body) {
                        stack.bring_into_cache();
                    }
                }
            }
            // An earlier turn can fell someone or fire a pellet, so each is looked at again.
            for &actor in batch {
                match actors.get_manual(world, actor) {
                    Ok((_, body, _)) if body.stride.is_some() => finish_stride(world, actor),
                    Ok((role, body, _)) if is_asleep(role, body) => {}
                    _ => take_turn(world, game, actor),
                }
            }
        }
        due.clear();
    }

    /// Doors and shields have a turn on every tick.
    fn work_fixtures(&mut self, world: &mut World, game: &Game) {
        // Fixtures are only ever spawned all together, so the query has the doors in the game's order.
        self.fixtures.iter(world).for_each(|(fixture, stack)| {
            if !stack.is_empty() {
                self.due.push(fixture);
            }
        });
        self.due.drain(..).for_each(|fixture| take_turn(world, game, fixture));
    }
}

fn keep_time(world: &mut World, game: &Game) {
    world.resource_mut::<Events>().0.clear();
    if !game.days.is_empty() {
        morning::begin_next_day(world, game);
    }
    hero::hear_keys(world);
    clock::tick(world, game);
}

const fn is_asleep(role: &Role, body: &Body) -> bool {
    body.hidden && role.sleeps_while_hidden
}

fn move_hero(world: &mut World, game: &Game) {
    offences::watch_for_loitering(world, game);
    brain::holds::insist(world, game);
    if game.actions.is_empty() { pyskool::hero::tick(world, game) } else { player::tick(world, game) }
}

/// Rules, quests and then brains hear what has happened, and a year that has ended makes way for the next.
fn take_stock(world: &mut World, game: &Game) {
    if game.has_general_parts() {
        apply_rules(world, game);
    }
    quests::advance(world, game);
    if !game.rules.is_empty() {
        rules::listen(world);
    }
    if !game.scripts.is_empty() {
        brain::listen(world, game);
    }
    spawn::restart_if_year_is_over(world, game);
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
