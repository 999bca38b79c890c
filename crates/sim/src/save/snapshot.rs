//! All of a school's changing state, as plain data. Saves, rewinding, look-ahead and reloads are snapshots.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Map};

use crate::core::actor::{Body, Role, WorldExt};
use crate::core::brain::Brains;
use crate::core::brain::holds::Holds;
use crate::core::clock::{Clock, Signals};
use crate::core::days::Today;
use crate::core::days::diary::{Diary, Knowledge};
use crate::core::dice::{Dice, Seed};
use crate::core::doors::Door;
use crate::core::hero::Hero;
use crate::core::input::Input;
use crate::core::pace::Pace;
use crate::core::quests::Quests;
use crate::core::remarks::Remarks;
use crate::core::rules::Rulebook;
use crate::core::senses::{Attention, Emitted};
use crate::core::speech::Bubble;
use crate::core::stack::CommandStack;
use crate::core::things::Whereabouts;
use crate::core::variables::Variables;
use crate::pyskool::bike::Bike;
use crate::pyskool::desks::Desks;
use crate::pyskool::hero::pockets::Pockets;
use crate::pyskool::kiss::Grudges;
use crate::pyskool::secrets::Secrets;
use crate::pyskool::shields::{Shield, Year};
use crate::pyskool::view::View;
use crate::pyskool::water::Cups;
use crate::pyskool::water::Wet;
use crate::school::boards::Boards;
use crate::school::lesson::Class;
use crate::school::lines::{PendingLines, Score};
use crate::school::offences::Discipline;
use crate::school::questions::Unasked;
use crate::school::seats::ChairKeepers;
use crate::wiring::event::Events;
use crate::wiring::kinds::Kind;
use crate::wiring::morning::Dawn;
use crate::wiring::spawn;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub(crate) resources: Resources,
    pub(crate) entities: Entities,
}

impl Snapshot {
    pub const fn tick(&self) -> u64 {
        self.resources.clock.tick
    }

    pub(crate) fn of(world: &World) -> Self {
        Self { resources: Resources::of(world), entities: Entities::of(world) }
    }

    pub(crate) fn insert(&self, world: &mut World, game: &Game) {
        self.resources.clone().insert(world);
        spawn::populate(world, game, &self.entities);
    }
}

/// Lists the resources that change in play: those that a game sets up, and those that start empty.
macro_rules! resources {
    ($( $set_up:ident: $set_up_type:ty, )* ; $( $empty:ident: $empty_type:ty, )*) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub(crate) struct Resources {
            $( pub $set_up: $set_up_type, )*
            $( #[serde(default)] pub $empty: $empty_type, )*
        }

        impl Resources {
            fn new($( $set_up: $set_up_type ),*) -> Self {
                Self { $( $set_up, )* $( $empty: Default::default(), )* }
            }

            pub fn of(world: &World) -> Self {
                Self {
                    $( $set_up: world.resource::<$set_up_type>().clone(), )*
                    $( $empty: world.resource::<$empty_type>().clone(), )*
                }
            }

            pub fn insert(self, world: &mut World) {
                $( world.insert_resource(self.$set_up); )*
                $( world.insert_resource(self.$empty); )*
            }
        }
    };
}

resources! {
    seed: Seed, dice: Dice, view: View, discipline: Discipline,
    ;
    clock: Clock, score: Score, year: Year, hero: Hero, pockets: Pockets, input: Input, events: Events,
    signals: Signals, class: Class, boards: Boards, unasked: Unasked, chair_keepers: ChairKeepers,
    pending_lines: PendingLines, secrets: Secrets, desks: Desks, cups: Cups, bike: Bike, grudges: Grudges,
    brains: Brains, holds: Holds, quests: Quests,
    variables: Variables, rulebook: Rulebook, today: Today, dawn: Dawn, diary: Diary, knowledge: Knowledge,
    whereabouts: Whereabouts, emitted: Emitted, attention: Attention, remarks: Remarks,
}

impl Resources {
    pub fn opening(game: &Game, seed: Seed, dice: Dice) -> Self {
        let mut resources = Self::new(seed, dice, View::opening(game), Discipline::new(game));
        resources.hide_secrets(game);
        resources
    }

    /// Draws the combinations and stocks the desks, where that has not been done.
    pub fn hide_secrets(&mut self, game: &Game) {
        self.secrets.top_up(game, &mut self.dice);
        self.desks.stock(game, self.pockets, &mut self.dice);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entities {
    pub actors: Map<SavedActor>,
    pub doors: Vec<(Door, CommandStack)>,
    pub shields: Vec<(Shield, CommandStack)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedActor {
    pub kind: Kind,
    pub body: Body,
    pub pace: Pace,
    pub stack: CommandStack,
    pub bubble: Bubble,
    pub wet: Wet,
}

impl Entities {
    fn of(world: &World) -> Self {
        let roster = world.roster();
        let actor = |entity| {
            let &Role { id, kind, .. } = world.get(entity)?;
            let (stack, bubble) = (world.stack(entity).clone(), world.part::<Bubble>(entity).clone());
            Some((
                id,
                SavedActor {
                    kind,
                    body: *world.part(entity),
                    pace: *world.part(entity),
                    stack,
                    bubble,
                    wet: *world.part(entity),
                },
            ))
        };
        let door = |entity| Some((*world.get::<Door>(entity)?, world.stack(entity).clone()));
        Self {
            actors: roster.by_id.values().copied().filter_map(actor).collect(),
            doors: roster.by_id.values().copied().filter_map(door).collect(),
            shields: roster
                .fixtures
                .iter()
                .map(|&shield| (*world.part(shield), world.stack(shield).clone()))
                .collect(),
        }
    }
}
