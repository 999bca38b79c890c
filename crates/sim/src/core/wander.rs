//! Walkabouts. "He" is whoever walks.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Signal;
use skoolyard_content::{Facing, Game, Interval, Point};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::clock::Signals;
use super::movement::{Travel, leave_stairs, walk};

/// Round trips, each a few columns to the left and back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wander {
    /// It ends when this is raised, or else when the trips run out.
    until: Option<Signal>,
    trips: i32,
    steps: Interval,
    /// Where to go back to, while he is on the way out.
    origin: Option<Point>,
}

impl Wander {
    const USUAL_STEPS: Interval = Interval::new(1, 7);

    pub(crate) fn trips(trips: i32, steps: Option<Interval>) -> Self {
        Self { until: None, trips, steps: steps.unwrap_or(Self::USUAL_STEPS), origin: None }
    }

    pub(crate) fn until(signal: Signal, steps: Option<Interval>) -> Self {
        Self { until: Some(signal), ..Self::trips(0, steps) }
    }
}

impl Act for Wander {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if let Some(origin) = self.origin.take() {
            return Step::push(Travel::to(origin));
        }
        if self.until.is_some_and(|signal| world.resource::<Signals>().is_up(signal)) {
            return Step::Done;
        }
        let body = world.body(me);
        if let Some(step) = leave_stairs(world, game, me, body) {
            return step;
        }
        if self.until.is_none() {
            if self.trips <= 0 {
                return Step::Done;
            }
            self.trips -= 1;
        }
        self.origin = Some(body.at);
        let columns = world.dice().roll(self.steps);
        walk(world, game, me, Facing::Left, columns)
    }
}
