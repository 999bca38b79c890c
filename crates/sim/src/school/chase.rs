//! Going after the hero, and telling him things.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Signal;
use skoolyard_content::{Game, Id, Text};

use super::lines::Score;
use super::offences;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::{self, Clock, Period, Signals};
use crate::core::hero::{self, Hero};
use crate::core::{brain, errands, speech};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Chase {
    /// Stops the clock, runs to him and holds him still.
    Find,
    /// Keeps beside him until he is where he should be.
    Fetch,
    FetchIfMissing,
    Shadow,
    /// Shadows him as far as this column.
    SeeOff {
        min_x: i32,
    },
    /// Raises `caught` on touching him, once `told` is up.
    Touch {
        told: Signal,
        caught: Signal,
    },
    /// Changes to `list` if, outside playtime, he is on this floor at `x` or beyond.
    Monitor {
        list: Id,
        x: i32,
    },
}

impl Act for Chase {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let at = world.body(me).at;
        match *self {
            Self::Find => {
                world.resource_mut::<Clock>().stop();
                world.pace_mut(me).fix_running();
                close_in(world, game, me).unwrap_or_else(|| {
                    let is_caught = hero::freeze(world, game, me);
                    if is_caught {
                        world.pace_mut(me).release();
                    }
                    Step::done_if(is_caught)
                })
            }
            Self::FetchIfMissing if is_missing(world, game) => Step::replace(Self::Fetch),
            Self::FetchIfMissing => Step::Done,
            Self::Fetch if !is_missing(world, game) => {
                world.pace_mut(me).release();
                Step::Done
            }
            Self::SeeOff { min_x } if at.x < min_x => Step::Yield,
            Self::Fetch | Self::Shadow | Self::SeeOff { .. } => {
                world.pace_mut(me).fix_running();
                close_in(world, game, me).unwrap_or_else(|| face_hero(world, me))
            }
            Self::Touch { told, caught } => {
                if world.resource::<Signals>().is_up(told) && world.body(world.hero()).at == at {
                    clock::raise(world, caught);
                }
                Step::Done
            }
            Self::Monitor { list, x } => {
                let spot = hero::floor_spot(world, game);
                if spot.y == at.y && spot.x >= x && world.resource::<Clock>().period != Period::Playtime {
                    brain::send_on_errand(world, game, me, list);
                }
                Step::Done
            }
        }
    }
}

fn is_missing(world: &World, game: &Game) -> bool {
    offences::is_absent(world, game) && !world.resource::<Score>().expelled
}

/// One move towards the hero, unless the chaser is already beside him.
fn close_in(world: &mut World, game: &Game, me: Entity) -> Option<Step> {
    let step = errands::close_in(world, game, me, hero::floor_spot(world, game), game.settings.beside_range)?;
    // A chase outlasts a hero who is out of reach for the moment.
    Some(if let Step::Push(_) = step { step } else { Step::Yield })
}

fn face_hero(world: &mut World, me: Entity) -> Step {
    errands::face(world, me, world.body(world.hero()).at.x);
    Step::Yield
}

/// Says something to the hero and then lets him go, if need be after he has answered.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TellHero {
    text: Text,
    wants_answer: bool,
    /// The turns since he finished saying it.
    waited: Option<i32>,
}

impl TellHero {
    pub(crate) const fn new(text: Text, wants_answer: bool) -> Self {
        Self { text, wants_answer, waited: None }
    }
}

impl Act for TellHero {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let mut hero = world.resource_mut::<Hero>();
        match self.waited {
            Some(_) if hero.has_understood || !self.wants_answer => {
                hero.unfreeze();
                Step::Done
            }
            Some(turns) if turns <= game.settings.repeat_message_turns => {
                self.waited = Some(turns + 1);
                Step::Yield
            }
            _ => {
                hero.must_answer |= self.wants_answer;
                self.waited = Some(0);
                speech::recite(world, game, me, self.text)
            }
        }
    }

    fn cancel(&self, world: &mut World, _: &Game, _: Entity) {
        if self.wants_answer && self.waited.is_some() {
            world.resource_mut::<Hero>().unfreeze();
        }
    }
}
