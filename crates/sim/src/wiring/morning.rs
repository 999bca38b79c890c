//! Starting a game or a day, and what is carried into it.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, fingerprint};

use super::spawn;
use crate::core::clock::Clock;
use crate::core::days::{self, Today};
use crate::core::dice::Dice;
use crate::core::quests::Quests;
use crate::core::variables::Variables;
use crate::core::{brain, rules, things};
use crate::save::snapshot::{Entities, Resources};
use crate::school::lines::Score;

/// All that lasts overnight, as it was this morning, so that the day can be started again.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dawn {
    variables: Variables,
    quests: Quests,
    score: Score,
}

impl Dawn {
    pub fn after_today(world: &World, game: &Game) -> Self {
        Self {
            variables: world.resource::<Variables>().overnight(game),
            quests: world.resource::<Quests>().clone(),
            score: Score { game_over: false, expelled: false, ..world.resource::<Score>().clone() },
        }
    }
}

/// Fills a world whose resources are those of a new game.
pub(crate) fn begin_game(world: &mut World, game: &Game) {
    match game.days.keys().next() {
        Some(&first) => {
            begin_day(world, game, first, Dawn::after_today(world, game), world.resource::<Clock>().tick)
        }
        None => set_the_scene(world, game),
    }
}

/// Moves on, if today has been won and there is a day after it.
pub(crate) fn begin_next_day(world: &mut World, game: &Game) {
    let today = world.resource::<Today>();
    if today.is_won()
        && !today.is_forecast
        && let Some((&next, _)) = today.number(game).and_then(|number| game.days.get_index(number))
    {
        begin_day(world, game, next, Dawn::after_today(world, game), world.resource::<Clock>().tick);
    }
}

/// A day has dice of its own, so it plays alike however it was reached.
pub(crate) fn begin_day(world: &mut World, game: &Game, day: Id, dawn: Dawn, tick: u64) {
    let Resources { seed, input, events, knowledge, .. } = Resources::of(world);
    let Dawn { variables, mut quests, score } = dawn.clone();
    quests.fit_to(world.resource());
    let dice = Dice::new(seed.for_one(fingerprint(day.as_str()), 0));
    let (clock, today) =
        (Clock { tick, ..Clock::default() }, Today { day: Some(day), morning: tick, ..Today::default() });
    let fresh = Resources::opening(game, seed, dice);
    Resources {
        clock,
        today,
        variables,
        quests,
        score,
        dawn,
        knowledge,
        input,
        events: events.clone(),
        ..fresh
    }
    .insert(world);
    set_the_scene(world, game);
    // Setting the scene is no news.
    world.insert_resource(events);
}

fn set_the_scene(world: &mut World, game: &Game) {
    spawn::populate(world, game, &Entities::default());
    things::fit_to_game(world, game);
    brain::fit_to_game(world, game);
    days::begin(world, game);
    rules::begin(world, game);
}
