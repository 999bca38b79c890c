//! Masters and workers: the minds of characters who do more than follow the timetable.
//!
//! A **master** picks a character's next activity. An activity is a command, a command list, or a
//! scripted **worker** whose steps are further activities, and it stands on his command stack where
//! the lesson's list would. Everything here is data, so a save or a reload can come at any tick.
//! Someone with the stock master has no [`Brain`] at all until a quest gives him something to do.
//!
//! Throughout this module, "he" is the character whose brain it is.

mod activities;
pub(crate) mod budget;
mod calls;
pub(crate) mod holds;
mod senses;
mod thinking;
mod upkeep;
mod view;

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Plain;
use skoolyard_content::{Id, Map};
use skoolyard_script::{Hook, Task, This};

pub(crate) use self::activities::carry_on;
pub(crate) use self::senses::listen;
pub(crate) use self::thinking::think;
pub(crate) use self::upkeep::{fit_to_game, forgive, hear_bell, interrupt, send_on_errand};
pub(crate) use self::view::Workshop;
use super::dice::Dice;

/// Every brain, in the order of the cast.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Brains {
    pub of: Map<Brain>,
    /// How much of this tick's [`budget`] has gone.
    pub operations: u64,
    /// The bytes that scripts have allocated during this tick. It is 0 between ticks.
    #[serde(skip)]
    allocated: u64,
    /// The first brain that there was no time to let look about.
    #[serde(default)]
    next_to_look: usize,
    /// The errors that have been reported: by script, its version, and line.
    reported: Vec<(Id, u64, usize)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brain {
    pub master: Master,
    /// His activity, then the step of it that he is on, and so on inwards.
    pub running: Vec<Running>,
    pub queue: VecDeque<Task>,
    pub is_paused: bool,
    /// Events that his scripts have yet to be told of.
    mail: VecDeque<(Hook, Vec<Plain>)>,
    /// How many of `running` will be left, and why the rest are ending.
    ending: Option<(usize, Why)>,
    /// The scripts that have gone wrong for him since the bell, each with its version.
    broken: Vec<(Id, u64)>,
    /// Whether an alarm or an expulsion has taken him over until the bell.
    is_on_errand: bool,
    /// Where this lesson's list will carry on from.
    restart_point: usize,
    senses: senses::Senses,
    dice: Dice,
    /// The hooks called and activities started on this tick.
    effort: u32,
    /// Tells an edit to his `brain` in the game from a change of master in play.
    design: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Master {
    Timetable,
    Pick,
    Script(Mind),
}

/// A script at work for one character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mind {
    pub script: Id,
    pub args: Vec<Plain>,
    pub this: This,
    /// The tick on which each timer goes off, and its name.
    pub timers: Vec<(u64, String)>,
    /// The version of the script whose `init` has filled `this`.
    version: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Running {
    pub task: Task,
    /// The tick on which its alarm goes off.
    pub deadline: Option<u64>,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Work {
    Timetable,
    List,
    Command,
    Worker {
        mind: Mind,
        /// The steps that it has yet to start. One that never had any waits for events.
        steps: Option<VecDeque<Task>>,
    },
}

/// Why an activity stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Why {
    Done,
    Failed,
    Alarm,
    Bell,
    Replaced,
}

/// One of a brain's scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Owner {
    Master,
    /// The worker at this index of `running`.
    Worker(usize),
}

impl Mind {
    fn new(script: Id, args: Vec<Plain>) -> Self {
        Self { script, args, this: This::new(), timers: Vec::new(), version: None }
    }
}

impl Brain {
    fn mind(&self, owner: Owner) -> Option<&Mind> {
        match (owner, &self.master) {
            (Owner::Master, Master::Script(mind)) => Some(mind),
            (Owner::Master, _) => None,
            (Owner::Worker(depth), _) => match &self.running.get(depth)?.work {
                Work::Worker { mind, .. } => Some(mind),
                _ => None,
            },
        }
    }

    fn mind_mut(&mut self, owner: Owner) -> Option<&mut Mind> {
        match (owner, &mut self.master) {
            (Owner::Master, Master::Script(mind)) => Some(mind),
            (Owner::Master, _) => None,
            (Owner::Worker(depth), _) => match &mut self.running.get_mut(depth)?.work {
                Work::Worker { mind, .. } => Some(mind),
                _ => None,
            },
        }
    }

    /// His scripts in the order in which they hear of an event: the innermost worker first, the master last.
    fn owners(&self) -> impl Iterator<Item = Owner> + use<> {
        (0..self.running.len()).rev().map(Owner::Worker).chain([Owner::Master])
    }

    fn minds(&self) -> impl Iterator<Item = &Mind> {
        self.owners().filter_map(|owner| self.mind(owner))
    }

    /// Whether it is the lesson's list that he is following.
    pub(crate) fn follows_timetable(&self) -> bool {
        self.ending.is_none() && self.running.last().is_some_and(|running| running.work == Work::Timetable)
    }
}

/// A character who has a brain.
#[derive(Clone, Copy)]
struct Thinker {
    entity: Entity,
    id: Id,
}

impl Thinker {
    fn of(world: &World, entity: Entity) -> Option<Self> {
        let id = world.get::<crate::core::actor::Role>(entity)?.id;
        world.resource::<Brains>().of.contains_key(&id).then_some(Self { entity, id })
    }

    fn brain(self, world: &World) -> &Brain {
        &world.resource::<Brains>().of[&self.id]
    }

    fn brain_mut(self, world: &mut World) -> &mut Brain {
        &mut world.resource_mut::<Brains>().into_inner().of[&self.id]
    }
}
