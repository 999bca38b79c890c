//! Fills the world with a game's entities: afresh, or as a snapshot had them.

use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;
use skoolyard_content::schema::{Character, Mouse, Thing};
use skoolyard_content::{Command, Facing, Game, Id, Map, Point, Pose, Trait};

use super::event::Event;
use super::morning;
use crate::core::actor::{Body, Mover, Role, Roster, Traits, WorldExt};
use crate::core::clock::Clock;
use crate::core::doors::{Door, SwingShut};
use crate::core::index::Index;
use crate::core::pace::{Gait, Pace};
use crate::core::senses::Sensitive;
use crate::core::speech::Bubble;
use crate::core::stack::CommandStack;
use crate::pyskool::shields::{Shield, Year};
use crate::pyskool::water::Wet;
use crate::save::snapshot::{Entities, Resources, SavedActor};
use crate::school::lines::Score;
use crate::school::seats::LastSitters;
use crate::wiring::kinds::Kind;

/// An actor as a game starts him.
pub(crate) struct Blueprint<'a> {
    pub id: Id,
    pub kind: Kind,
    pub body: Body,
    pub list: Option<Id>,
    owner: Option<Id>,
    sprites: Id,
    traits: &'a [Trait],
    gait: Gait,
    sleeps_while_hidden: bool,
}

impl<'a> Blueprint<'a> {
    fn person(id: Id, kind: Kind, character: &'a Character) -> Self {
        let Character { at, facing, pose, sprites, .. } = *character;
        let gait = if character.is(Trait::NeverRuns) { Gait::Walks } else { Gait::WalksOrRuns };
        let body = Body { at, facing, pose, stride: None, hidden: character.away && kind != Kind::Hero };
        Self {
            id,
            kind,
            body,
            list: None,
            owner: None,
            sprites,
            traits: &character.traits,
            gait,
            sleeps_while_hidden: false,
        }
    }

    /// A thing that is put away.
    fn thing(game: &Game, id: Id, kind: Kind, sprites: Id, list: Id) -> Self {
        let body = Body {
            at: Point::default(),
            facing: Facing::Left,
            pose: Pose::Walk0,
            stride: None,
            hidden: true,
        };
        Self {
            id,
            kind,
            body,
            list: Some(list),
            owner: None,
            sprites,
            traits: &[],
            gait: Gait::Steady(game.settings.run_gap),
            sleeps_while_hidden: matches!(
                game.lists.get(&list).map(Vec::as_slice),
                Some([Command::MovePellet | Command::MoveWater | Command::Fall | Command::Stink(_)])
            ),
        }
    }

    /// A copy of one of the game's `things`, which is away until it is put in its place.
    fn copy(id: Id, thing: &Thing) -> Self {
        let body = Body {
            at: Point::default(),
            facing: thing.facing,
            pose: Pose::Walk0,
            stride: None,
            hidden: true,
        };
        let gait = Gait::Steady(1);
        Self {
            id,
            kind: Kind::Thing,
            body,
            list: None,
            owner: None,
            sprites: id,
            traits: &[],
            gait,
            sleeps_while_hidden: true,
        }
    }

    fn of(self, owner: Id) -> Self {
        Self { owner: Some(owner), ..self }
    }

    fn at(self, at: Point) -> Self {
        Self { body: Body { at, ..self.body }, ..self }
    }

    fn showing(self, pose: Pose) -> Self {
        Self { body: Body { pose, hidden: false, ..self.body }, ..self }
    }
}

/// Every actor of a game: the cast with the hero last, and then the things in their order of moving.
pub(crate) fn blueprints(game: &Game) -> impl Iterator<Item = Blueprint<'_>> {
    macro_rules! things {
        ($table:ident, $kind:ident $(, $finish:expr)?) => {
            game.$table.iter().map(|(id, it)| (Blueprint::thing(game, *id, Kind::$kind, it.sprites, it.list), it))
                $( .map($finish) )?
                .map(|(blueprint, _)| blueprint)
        };
    }
    let characters = game.characters.iter().map(|(id, it)| Blueprint::person(*id, Kind::Character, it));
    characters
        .chain(game.hero.iter().map(|(id, it)| Blueprint::person(*id, Kind::Hero, it)))
        .chain(things!(pellets, Pellet, |(thing, it)| (thing.of(it.owner), it)))
        .chain(things!(water_drop, WaterDrop))
        .chain(things!(sherry_drop, SherryDrop))
        .chain(things!(conker, Conker))
        .chain(things!(jets, Jet, |(thing, it)| (thing.of(it.owner), it)))
        .chain(things!(stinkbombs, Stinkbomb, |(thing, it)| (thing.of(it.owner), it)))
        .chain(things!(mice, Mouse, |(thing, it)| (thing.at(it.at).showing(it.pose), it)))
        .chain(things!(frogs, Frog, |(thing, it)| (thing.at(it.at).showing(it.pose), it)))
        .chain(things!(bike, Bike, |(thing, it)| (Blueprint { gait: Gait::Steady(it.gap), ..thing }, it)))
        .chain(things!(desk_lid, DeskLid))
        .chain(things!(plants, Plant, |(thing, it)| (thing.at(it.at), it)))
        .chain(game.copies().map(|(id, thing)| Blueprint::copy(id, thing)))
}

/// Replaces every entity. Whatever `saved` has no record of starts as the game says.
pub(crate) fn populate(world: &mut World, game: &Game, saved: &Entities) {
    if let Some(old) = world.remove_resource::<Roster>() {
        old.by_id.into_values().chain(old.fixtures).for_each(|entity| _ = world.despawn(entity));
        // Bevy keeps a message for every component that is removed, until it is told that a frame has passed.
        world.clear_trackers();
    }
    world.insert_resource(Roster {
        hero: Entity::PLACEHOLDER,
        movers: Vec::new(),
        by_id: Map::default(),
        actors: FxHashMap::default(),
        by_trait: Default::default(),
        fixtures: Vec::new(),
        belongings: FxHashMap::default(),
    });
    world.insert_resource(Index::new(game.characters.len() + game.hero.len()));
    world.insert_resource(LastSitters::default());
    for blueprint in blueprints(game) {
        let record = saved.actors.get(&blueprint.id).filter(|record| record.kind == blueprint.kind);
        spawn_actor(world, &blueprint, record);
    }
    spawn_fixtures(world, game, saved);
    world.insert_resource(Sensitive::of(world, game));
    for (&id, record) in saved.actors.iter().filter(|(_, record)| record.kind == Kind::Mouse) {
        if let Some(kind) = game.mice.values().next().filter(|_| !world.roster().by_id.contains_key(&id)) {
            loose_mouse(world, game, id, kind, Some(record));
        }
    }
}

pub(crate) fn loose_mouse(
    world: &mut World,
    game: &Game,
    id: Id,
    kind: &Mouse,
    saved: Option<&SavedActor>,
) -> Entity {
    spawn_actor(world, &Blueprint::thing(game, id, Kind::Mouse, kind.sprites, kind.list), saved)
}

fn spawn_actor(world: &mut World, blueprint: &Blueprint, saved: Option<&SavedActor>) -> Entity {
    let &Blueprint { id, kind, sprites, gait, sleeps_while_hidden, .. } = blueprint;
    let role = Role {
        id,
        kind,
        order: world.roster().by_id.len() as u32,
        traits: Traits::of(blueprint.traits),
        gait,
        sprites,
        sleeps_while_hidden,
    };
    let SavedActor { body, pace, stack, bubble, wet, .. } = saved.cloned().unwrap_or_else(|| SavedActor {
        kind,
        body: blueprint.body,
        pace: if kind == Kind::Thing { Pace::IDLE } else { Pace::new(world.dice()) },
        stack: blueprint.list.map(CommandStack::following).unwrap_or_default(),
        bubble: Bubble::default(),
        wet: Wet::default(),
    });
    let parts = (role, body, pace, stack, bubble, wet);
    let is_mover = !matches!(kind, Kind::Hero | Kind::Thing);
    let entity = if is_mover { world.spawn((parts, Mover)).id() } else { world.spawn(parts).id() };

    let roster = world.resource_mut::<Roster>().into_inner();
    roster.by_id.insert(id, entity);
    roster.actors.insert(id, entity);
    roster.movers.extend(is_mover.then_some(entity));
    if kind == Kind::Hero {
        roster.hero = entity;
    }
    if let Some(owner) = blueprint.owner {
        roster.belongings.entry((owner, kind)).or_insert(entity);
    }
    for each in blueprint.traits {
        let people = &mut roster.by_trait[*each as usize];
        people.extend((people.last() != Some(&entity)).then_some(entity));
    }
    if kind.is_person() {
        world.resource_mut::<Index>().add(entity, role, blueprint.traits, &body);
        if body.pose == Pose::SittingOnChair {
            world.resource_mut::<LastSitters>().0.insert(body.at, entity);
        }
    }
    entity
}

fn spawn_fixtures(world: &mut World, game: &Game, saved: &Entities) {
    let saved_doors = FxHashMap::from_iter(saved.doors.iter().map(|parts| (parts.0.id, parts)));
    let saved_shields = FxHashMap::from_iter(saved.shields.iter().rev().map(|parts| (parts.0.at, parts)));
    let doors = game.doors.iter().map(|(id, door)| (*id, door.shut, door.shuts_after > 0));
    for (id, shut, swings) in doors.chain(game.windows.iter().map(|(id, window)| (*id, window.shut, false))) {
        let parts = saved_doors.get(&id).copied().cloned().unwrap_or_else(|| {
            let mut stack = CommandStack::default();
            if swings && !shut {
                stack.push(SwingShut { ticks: 0 });
            }
            (Door { id, shut }, stack)
        });
        let door = world.spawn(parts).id();
        world.resource_mut::<Roster>().by_id.insert(id, door);
    }
    for at in game.shields.iter().map(|shield| shield.at) {
        let dull = (Shield { at, flashing: false, bright: false }, CommandStack::default());
        let shield = world.spawn(saved_shields.get(&at).copied().cloned().unwrap_or(dull)).id();
        world.resource_mut::<Roster>().fixtures.push(shield);
    }
}

/// Starts the school afresh. Only the best score, the dice and the place in the timetable carry on.
pub(crate) fn new_game(world: &mut World, game: &Game) {
    let before = Resources::of(world);
    let fresh = Resources::opening(game, before.seed, before.dice);
    let score = Score { best: before.score.best.max(before.score.points), ..Score::default() };
    let clock: Clock = before.clock.for_new_game(game);
    Resources { clock, score, input: before.input, events: before.events, ..fresh }.insert(world);
    morning::begin_game(world, game);
    world.log(Event::NewGame);
}

/// In a game that starts afresh each year, the score and the lines carry on too.
pub(crate) fn restart_if_year_is_over(world: &mut World, game: &Game) {
    let &Year { is_over, completed, .. } = world.resource();
    if is_over {
        let score = Score { expelled: false, ..world.resource::<Score>().clone() };
        new_game(world, game);
        world.insert_resource(score);
        world.resource_mut::<Year>().completed = completed;
    }
}
