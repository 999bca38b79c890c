//! Lets a script read the world.
//!
//! Rhai can hold only what it owns, so for the length of a call the world is swapped with an empty
//! one that the script's `me` has a share in.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy_ecs::prelude::*;
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id};
use skoolyard_script::{Place, School, Scripts};

use super::{Brains, Owner, Thinker};
use crate::core::actor::WorldExt;
use crate::core::clock::{Clock, Signals};
use crate::core::days::Today;
use crate::core::dice::Dice;
use crate::core::quests::Quests;
use crate::core::rules::Parties;
use crate::core::variables::Variables;
use crate::core::{doors, senses, things};

/// The game's compiled scripts, and the place where the world is put while one runs.
#[derive(Resource, Clone)]
pub(crate) struct Workshop {
    pub scripts: Arc<Scripts>,
    game: Arc<Game>,
    shelf: Arc<Mutex<World>>,
}

impl Workshop {
    pub fn new(game: Arc<Game>, scripts: Arc<Scripts>) -> Self {
        Self { scripts, game, shelf: Arc::default() }
    }

    /// Runs `call` with a view of the world. With its result come the character's dice, as it left them.
    pub(super) fn lend<T>(
        &self,
        world: &mut World,
        me: Thinker,
        call: impl FnOnce(Arc<dyn School>) -> T,
    ) -> (T, Dice) {
        let view = Arc::new(WorldView {
            workshop: self.clone(),
            me,
            dice: Mutex::new(me.brain(world).dice.clone()),
        });
        std::mem::swap(world, &mut view.world());
        let result = call(view.clone());
        std::mem::swap(world, &mut view.world());
        (result, lock(&view.dice).clone())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct WorldView {
    workshop: Workshop,
    me: Thinker,
    dice: Mutex<Dice>,
}

impl WorldView {
    fn world(&self) -> MutexGuard<'_, World> {
        lock(&self.workshop.shelf)
    }
}

impl School for WorldView {
    fn game(&self) -> &Game {
        &self.workshop.game
    }

    fn me(&self) -> Id {
        self.me.id
    }

    fn tick(&self) -> u64 {
        self.world().resource::<Clock>().tick
    }

    fn lesson(&self) -> Option<Id> {
        self.world().resource::<Clock>().lesson
    }

    fn doing(&self) -> Option<String> {
        self.me.brain(&self.world()).running.first().map(|running| running.task.name.clone())
    }

    fn today(&self) -> Option<(Id, i32)> {
        let &Today { day, time, .. } = self.world().resource();
        Some((day?, time.0))
    }

    fn variable(&self, name: Id) -> i32 {
        self.world().resource::<Variables>().get(self.game(), name)
    }

    fn nearest(&self, name: Id) -> Option<Id> {
        let world = self.world();
        let nearest = Parties::of(&world, self.me.entity).nearest(&world, self.game(), name, |_| true);
        nearest.map(|it| world.id_of(it))
    }

    fn holder(&self, body: Id) -> Option<Id> {
        let world = self.world();
        things::holder_of(&world, world.actor(body)?).map(|holder| world.id_of(holder))
    }

    fn is_at(&self, name: Id, place: Id) -> bool {
        let world = self.world();
        let (game, parties) = (self.game(), Parties::of(&world, self.me.entity));
        parties.nearest(&world, game, name, |it| parties.find(&world, game).is_at(it, place)).is_some()
    }

    fn place(&self, body: Id) -> Option<Place> {
        let world = self.world();
        let it = world.actor(body)?;
        Some(Place { at: things::place_of(&world, it), facing: world.body(it).facing.sign() })
    }

    fn is_down(&self, who: Id) -> bool {
        let world = self.world();
        world.actor(who).is_some_and(|who| world.body(who).pose.is_knocked_down())
    }

    fn sees(&self, name: Id) -> bool {
        let (world, game, me) = (self.world(), self.game(), self.me.entity);
        Parties::of(&world, me).nearest(&world, game, name, |it| senses::sees(&world, game, me, it)).is_some()
    }

    fn signalled(&self, name: Id) -> bool {
        self.world().resource::<Signals>().is_up(name)
    }

    fn door_open(&self, door: Id) -> Option<bool> {
        doors::is_shut(&self.world(), door).map(|shut| !shut)
    }

    fn flag(&self, quest: Id, name: Id) -> Option<i32> {
        let declared = self.game().quests.get(&quest)?.flags.iter().any(|flag| flag.value == name);
        // A quest begins at the end of the first tick.
        self.world()
            .resource::<Quests>()
            .get(quest)
            .and_then(|quest| quest.flag(name))
            .or(declared.then_some(0))
    }

    fn ask(&self, who: Id, key: &str) -> Option<Plain> {
        self.world().resource::<Brains>().of.get(&who)?.mind(Owner::Master)?.this.get(key).cloned()
    }

    fn random(&self, choices: u64) -> u64 {
        lock(&self.dice).below(choices)
    }
}
