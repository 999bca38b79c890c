//! What happens to brains from outside: the bell, errands, quests, and edits to the game.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id, fingerprint, schema};
use skoolyard_script::{MAX_QUEUE, ScriptError, Task};

use super::activities::end;
use super::{Brain, Brains, Master, Mind, Owner, Running, Thinker, Why, Work, calls, holds};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::dice::{Dice, Seed};
use crate::core::stack::change_list;
use crate::wiring::kinds::Kind;

fn design_of(brain: &schema::Brain) -> u64 {
    fingerprint(&serde_json::to_string(brain).unwrap_or_default())
}

fn master_for(brain: &schema::Brain) -> Master {
    match brain {
        schema::Brain::Timetable => Master::Timetable,
        schema::Brain::Pick(_) => Master::Pick,
        schema::Brain::Script(script, args) => Master::Script(Mind::new(script.value, args.clone())),
    }
}

/// Gives a brain to someone who has been following the timetable without one.
fn awaken(world: &mut World, entity: Entity) -> Thinker {
    let id = world.id_of(entity);
    let seed = world.resource::<Seed>().for_one(fingerprint(id.as_str()), world.resource::<Clock>().tick);
    let lesson = world.stack(entity).assigned.map(|_| Running {
        task: Task::timetable(),
        deadline: None,
        work: Work::Timetable,
    });
    let brain = Brain {
        master: Master::Timetable,
        running: Vec::from_iter(lesson),
        queue: Default::default(),
        is_paused: false,
        mail: Default::default(),
        ending: None,
        broken: Vec::new(),
        is_on_errand: world.stack(entity).list() != world.stack(entity).assigned,
        restart_point: 0,
        senses: Default::default(),
        dice: Dice::new(seed),
        effort: 0,
        design: design_of(&schema::Brain::Timetable),
    };
    let mut brains = std::mem::take(&mut world.resource_mut::<Brains>().of);
    let order_of = |id: &Id| world.actor(*id).map(|entity| world.role(entity).order);
    brains.insert_sorted_by_key(id, brain, |id, _| order_of(id));
    world.resource_mut::<Brains>().of = brains;
    Thinker { entity, id }
}

/// Gives everyone the master that the game says he has, in a new game or one that has been edited.
pub(crate) fn fit_to_game(world: &mut World, game: &Game) {
    let brains = &mut world.resource_mut::<Brains>().into_inner().of;
    brains.retain(|id, _| game.characters.contains_key(id));
    brains.sort_by_cached_key(|id, _| game.characters.get_index_of(id));
    holds::release_strays(world, game);
    for (order, character) in game.characters.values().enumerate() {
        let entity = world.roster().movers[order];
        let me = match Thinker::of(world, entity) {
            Some(me) => me,
            None if character.brain == schema::Brain::Timetable => continue,
            None => awaken(world, entity),
        };
        let design = design_of(&character.brain);
        if std::mem::replace(&mut me.brain_mut(world).design, design) != design {
            me.change_master(world, game, master_for(&character.brain));
        }
        me.brain(world).owners().for_each(|owner| fit_script(world, game, me, owner));
    }
}

fn fit_script(world: &mut World, game: &Game, me: Thinker, owner: Owner) {
    let brain = me.brain_mut(world);
    let Some(mind) = brain.mind_mut(owner) else { return };
    let script = mind.script;
    match game.scripts.get(&script) {
        Some(file) if mind.version.is_none_or(|version| version == file.version) => {}
        Some(_) => {
            mind.version = None;
            // A master that had gone wrong gets another try at once.
            if owner == Owner::Master && brain.broken.iter().any(|(broken, _)| *broken == script) {
                end(world, game, me, 0, Why::Replaced);
            }
        }
        None => {
            match owner {
                Owner::Master => me.change_master(world, game, Master::Timetable),
                Owner::Worker(_) => end(world, game, me, 0, Why::Failed),
            }
            calls::report(
                world,
                game,
                me.id,
                ScriptError { script, line: 1, message: "this script has gone".into() },
            );
        }
    }
}

/// Gives every script that has gone wrong another try, since the edit may be to one that it imports.
pub(crate) fn forgive(world: &mut World, game: &Game) {
    for order in 0..game.characters.len() {
        let Some(me) = Thinker::of(world, world.roster().movers[order]) else { continue };
        let broken = std::mem::take(&mut me.brain_mut(world).broken);
        let master = me.brain(world).mind(Owner::Master).map(|mind| mind.script);
        if broken.iter().any(|(script, _)| Some(*script) == master) {
            end(world, game, me, 0, Why::Replaced);
        }
    }
}

/// Ends his activity unless it lasts past the bell, and says whether he has a brain to hear it with.
pub(crate) fn hear_bell(world: &mut World, game: &Game, entity: Entity) -> bool {
    let Some(me) = Thinker::of(world, entity) else { return false };
    let brain = me.brain_mut(world);
    let was_on_errand = std::mem::take(&mut brain.is_on_errand);
    brain.queue.retain(|task| task.past_bell);
    brain.broken.clear();
    let lasts = brain.running.first().is_some_and(|running| running.task.past_bell);
    let lesson = brain.running.iter().position(|running| running.work == Work::Timetable);
    if let Some(depth) = if lasts { lesson } else { Some(0) } {
        end(world, game, me, depth, Why::Bell);
    }
    if was_on_errand {
        change_list(world, game, entity, None);
    }
    me.brain_mut(world).restart_point = 0;
    true
}

/// Makes someone drop everything and follow a list until the bell, whatever his master would like.
pub(crate) fn send_on_errand(world: &mut World, game: &Game, entity: Entity, list: Id) {
    if let Some(me) = Thinker::of(world, entity) {
        end(world, game, me, 0, Why::Replaced);
        let brain = me.brain_mut(world);
        brain.is_on_errand = true;
        brain.mail.clear();
    }
    holds::disentangle(world, world.id_of(entity));
    change_list(world, game, entity, Some(list));
}

/// Ends what someone is doing, and has him do this next.
pub(crate) fn interrupt(world: &mut World, game: &Game, entity: Entity, task: Task) {
    if world.role(entity).kind == Kind::Character {
        let me = Thinker::of(world, entity).unwrap_or_else(|| awaken(world, entity));
        end(world, game, me, 0, Why::Replaced);
        let queue = &mut me.brain_mut(world).queue;
        queue.push_front(task);
        queue.truncate(MAX_QUEUE);
    }
}
