//! The simulation as the rest of the program sees it.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use rustc_hash::FxHashSet;
use serde::Serialize;
use skoolyard_content::schema::Script;
use skoolyard_content::{Game, Id, Offence, Point};
use skoolyard_script::Scripts;

use crate::core::actor::Body;
use crate::core::actor::{Role, WorldExt};
use crate::core::brain::{self, Brain, Brains, Workshop};
use crate::core::clock::{Clock, Signals};
use crate::core::dice::{Dice, Seed};
use crate::core::doors;
use crate::core::hero::Hero;
use crate::core::input::Input;
use crate::core::pace::Pace;
use crate::core::quests::QuestRules;
use crate::core::rules::Parties;
use crate::core::speech::Bubble;
use crate::core::speech::Speech;
use crate::core::stack::CommandStack;
use crate::core::things;
use crate::pyskool::bike;
use crate::pyskool::hero::pockets::Pockets;
use crate::pyskool::hero::writing::Write;
use crate::pyskool::kiss::Grudges;
use crate::pyskool::shields::{Shield, Year};
use crate::pyskool::view::View;
use crate::pyskool::water::Wet;
use crate::pyskool::water::{Cups, Liquid};
use crate::save::snapshot::{Resources, Snapshot};
use crate::save::wording::do_the_same;
use crate::save::{self, Save, SaveError, SaveInfo, carry_over};
use crate::school::boards::{Board, Boards};
use crate::school::lines::Score;
use crate::school::offences;
use crate::wiring::event::{Event, Events};
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;
use crate::wiring::morning;
use crate::wiring::tick::Ticker;
use crate::wiring::{spawn, state};

/// A game in progress.
pub struct School {
    pub(crate) world: World,
    ticker: Ticker,
    game: Arc<Game>,
    save_info: Option<SaveInfo>,
}

/// A person or a thing, as seen from outside the simulation.
#[derive(Clone, Copy, Debug)]
pub struct Actor<'a> {
    pub id: Id,
    pub kind: Kind,
    /// The ID of its sprite set.
    pub sprites: Id,
    pub body: Body,
    pub speech: Option<&'a Speech>,
    pub liquid: Option<Liquid>,
    pub stack: &'a CommandStack,
    /// The ticks between its turns just now.
    pub gap: i32,
}

/// Running it.
impl School {
    pub fn new(game: Arc<Game>, seed: u64) -> Self {
        let mut school = Self::empty(game, None);
        school.open(seed);
        school
    }

    /// Puts everything as it is before the first tick of all.
    pub(crate) fn open(&mut self, seed: u64) {
        Resources::opening(&self.game, Seed(seed), Dice::new(seed)).insert(&mut self.world);
        morning::begin_game(&mut self.world, &self.game);
    }

    /// A world with nothing in it but the game, and its scripts and quests: compiled afresh, or as `twin` has them.
    fn empty(game: Arc<Game>, twin: Option<&World>) -> Self {
        let mut world = World::new();
        world.insert_resource(
            twin.map_or_else(|| QuestRules::compile(&game), |it| it.resource::<QuestRules>().clone()),
        );
        if !game.scripts.is_empty() {
            let scripts = twin.map_or_else(
                || Scripts::compile(&game).into(),
                |it| it.resource::<Workshop>().scripts.clone(),
            );
            world.insert_resource(Workshop::new(game.clone(), scripts));
        }
        Self { ticker: Ticker::new(&mut world), world, game, save_info: None }
    }

    /// Plays one tick. Once the game is over, nothing more happens until [`Self::new_game`].
    pub fn tick(&mut self, input: Input) {
        if !self.score().game_over {
            let mut last = self.world.resource_mut::<Input>();
            *last = input.following(*last);
            self.ticker.tick(&mut self.world, &self.game);
        }
    }

    /// Starts again from the next playtime, keeping the best score. Ticks go on counting.
    pub fn new_game(&mut self) {
        self.world.resource_mut::<Events>().0.clear();
        spawn::new_game(&mut self.world, &self.game);
    }
}

/// Keeping it, and going back to it.
impl School {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.world)
    }

    /// Goes back to a snapshot that was taken of this very game.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        snapshot.insert(&mut self.world, &self.game);
    }

    /// A school of its own in the same state, to look ahead in.
    pub fn fork(&self) -> Self {
        let mut fork = Self::empty(self.game.clone(), Some(&self.world));
        fork.restore(&self.snapshot());
        fork
    }

    /// Carries on in an edited game. Only those whose list has changed start it again.
    pub fn reload(&mut self, game: Arc<Game>) {
        let old = std::mem::replace(self, Self::empty(game, None));
        carry_over::insert(&mut self.world, &self.game, old.lasting_snapshot(), |list| {
            old.game.list_as_written(list) != self.game.list_as_written(list)
        });
        let is_edited =
            |(id, new): (&Id, &Script)| old.game.scripts.get(id).is_none_or(|it| it.version != new.version);
        if self.game.scripts.iter().any(is_edited) {
            brain::forgive(&mut self.world, &self.game);
        }
    }

    pub fn save(&self) -> Save {
        Save::new(&self.game, self.lasting_snapshot())
    }

    /// Carries on from a save, whose game may have been edited or modded since.
    pub fn load(game: Arc<Game>, save: Save) -> Result<Self, SaveError> {
        if !save.is_of(&game) {
            return Err(save.refusal(&game));
        }
        let mut school = Self::empty(save.dealt_from(game)?, None);
        school.save_info = Some(SaveInfo { changes: save.changes_in(&school.game), details: save.details });
        let edited =
            save.lists.iter().filter(|(list, old)| !do_the_same(old, &save::as_saved(&school.game, **list)));
        let edited = FxHashSet::from_iter(edited.map(|(list, _)| *list));
        carry_over::insert(&mut school.world, &school.game, save.state, |list| edited.contains(&list));
        Ok(school)
    }

    /// What else was in the save that it was loaded from. It is handed over once.
    pub const fn take_save_info(&mut self) -> Option<SaveInfo> {
        self.save_info.take()
    }
}

/// Looking at it. Apart from [`School::state`], nothing here tells a secret that a player could not know.
impl School {
    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// The state in the form of a line of the trace.
    pub fn state(&self) -> impl Serialize {
        state::State::of(self)
    }

    /// What happened on the latest tick.
    pub fn events(&self) -> &[Event] {
        &self.world.resource::<Events>().0
    }

    /// The latest tick's input, in the form to record.
    pub fn last_input(&self) -> Input {
        *self.world.resource()
    }

    pub fn clock(&self) -> &Clock {
        self.world.resource()
    }

    pub fn is_signal_up(&self, signal: Id) -> bool {
        self.world.resource::<Signals>().is_up(signal)
    }

    pub fn score(&self) -> &Score {
        self.world.resource()
    }

    pub fn year(&self) -> &Year {
        self.world.resource()
    }

    pub fn view(&self) -> View {
        *self.world.resource()
    }

    pub fn pockets(&self) -> &Pockets {
        self.world.resource()
    }

    pub fn hero_status(&self) -> &Hero {
        self.world.resource()
    }

    pub fn hero(&self) -> Actor<'_> {
        self.look_at(self.world.hero(), self.world.part(self.world.hero()))
    }

    pub fn actor(&self, id: Id) -> Option<Actor<'_>> {
        self.world.actor(id).map(|entity| self.look_at(entity, self.world.part(entity)))
    }

    /// The cast with the hero last, and then every thing, hidden ones too.
    pub fn actors(&self) -> impl Iterator<Item = Actor<'_>> {
        let entities = self.world.roster().by_id.values();
        entities.filter_map(|&entity| Some(self.look_at(entity, self.world.get(entity)?)))
    }

    /// Those of the [`actors`](Self::actors) who are saying something.
    pub fn speakers(&self) -> impl Iterator<Item = Actor<'_>> {
        let is_speaking =
            |entity: &&Entity| self.world.get::<Bubble>(**entity).is_some_and(|it| it.0.is_some());
        let speakers = self.world.roster().by_id.values().filter(is_speaking);
        speakers.map(|&entity| self.look_at(entity, self.world.part(entity)))
    }

    fn look_at(&self, entity: Entity, role: &Role) -> Actor<'_> {
        let (world, settings) = (&self.world, &self.game.settings);

        Actor {
            id: role.id,
            kind: role.kind,
            sprites: self.costume(entity, role).unwrap_or(role.sprites),
            body: Body { at: things::place_of(world, entity), ..world.body(entity) },
            speech: world.part::<Bubble>(entity).0.as_ref(),
            liquid: world.part::<Wet>(entity).0,
            stack: world.stack(entity),
            gap: if role.kind == Kind::Hero {
                world.part::<Pace>(entity).hero_gap(settings)
            } else {
                world.part::<Pace>(entity).gap(role.gait, settings)
            },
        }
    }

    /// The sprite set that someone has just now in place of his own.
    fn costume(&self, who: Entity, role: &Role) -> Option<Id> {
        let looks = &self.game.character(role.id).filter(|it| !it.looks.is_empty())?.looks;
        Parties::hero(&self.world).with(who).find(&self.world, &self.game).choose(looks)
    }

    /// In how many ticks the hero next reads the keys: 1 if on the very next.
    pub fn ticks_to_hero_turn(&self) -> i32 {
        self.world.part::<Pace>(self.world.hero()).ticks_to_turn()
    }

    /// Whether the hero is at a blackboard, so that keys are text.
    pub fn is_hero_writing(&self) -> bool {
        matches!(self.hero().stack.top(), Some(Frame::Write(Write::Listen | Write::LowerArm)))
    }

    /// Whether a letter typed on the next tick would be written.
    pub fn is_hero_ready_for_letter(&self) -> bool {
        self.hero().stack.top() == Some(&Frame::Write(Write::Listen))
    }

    /// What a teacher who saw the hero as he is now would give him lines for.
    pub fn hero_offence(&self) -> Option<Offence> {
        offences::loitering(&self.world, &self.game)
    }

    /// The teachers who could give lines to someone at this place.
    pub fn witnesses(&self, at: Point) -> impl Iterator<Item = Id> {
        offences::witnesses(&self.world, &self.game, at).map(|teacher| self.world.id_of(teacher))
    }

    /// The shields in the game's order, each with its own commands.
    pub fn shields(&self) -> impl Iterator<Item = (&Shield, &CommandStack)> {
        self.world.roster().fixtures.iter().map(|&shield| (self.world.part(shield), self.world.stack(shield)))
    }

    /// Whether a door or window is shut, if there is such a thing.
    pub fn is_shut(&self, door: Id) -> Option<bool> {
        doors::is_shut(&self.world, door)
    }

    /// The commands of a person, a thing, a door or a window.
    pub fn stack_of(&self, id: Id) -> Option<&CommandStack> {
        self.world.roster().by_id.get(&id).map(|&entity| self.world.stack(entity))
    }

    /// A character's master and activities, unless he has only ever followed the timetable.
    pub fn brain(&self, who: Id) -> Option<&Brain> {
        self.world.resource::<Brains>().of.get(&who)
    }

    /// The signals that are up.
    pub fn signals(&self) -> &[Id] {
        &self.world.resource::<Signals>().0
    }

    /// What is on a room's board, unless it is clean.
    pub fn board(&self, room: Id) -> Option<&Board> {
        self.world.resource::<Boards>().get(room)
    }

    pub fn cup(&self, cup: Id) -> Option<Liquid> {
        self.world.resource::<Cups>().0.get(&cup).copied()
    }

    pub fn is_bike_chained(&self) -> bool {
        bike::is_chained(&self.world)
    }

    /// Whether someone who can be kissed would still allow it.
    pub fn has_goodwill(&self, partner: Id) -> bool {
        self.world.resource::<Grudges>().goodwill(&self.game, partner) > 0
    }
}
