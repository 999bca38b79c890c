//! A game in progress by ID, so that it outlives edits to its adventure.

use std::sync::Arc;

use rand_pcg::Pcg32;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Id, Text};

use super::cost::MOVE_ALLOWANCE;
use super::world::Thing;
use super::{Ending, Lie, Play, World};
use crate::rules::{Rules, Table};

/// All the state of an adventure or quest. It lists only what has changed since the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    room: Option<Id>,
    objects: Vec<(Id, Thing<Id>)>,
    flags: Vec<(Id, i32)>,
    timers: Vec<(Id, Option<u32>)>,
    rests: Vec<(Id, u32)>,
    visited: Vec<Id>,
    awarded: Vec<Id>,
    /// A hint is known by its first step.
    hints: Vec<(Text, usize)>,
    score: u32,
    moves: u32,
    ending: Option<Ending>,
    dice: Pcg32,
}

impl Saved {
    pub(crate) const fn moves(&self) -> u32 {
        self.moves
    }

    /// The same game with the player somewhere else, for trying out a room.
    pub(crate) fn moved_to(self, room: Id) -> Self {
        Self { room: Some(room), ..self }
    }
}

/// What one move has changed, as it was before the move.
pub(crate) struct Undo(Saved);

impl Play {
    pub fn save(&self) -> Saved {
        self.where_unlike(&World::new(&self.rules))
    }

    /// Whatever the rules no longer have is forgotten. Anyone or anything in a lost room goes back to its start.
    pub fn restore(rules: Arc<Rules>, saved: &Saved) -> Self {
        Self::overlaid(World::new(&rules), rules, saved, true)
    }

    /// How to get back to this from the game as it is after a move.
    pub fn undo_from(&self, later: &Self) -> Undo {
        Undo(self.where_unlike(&later.world))
    }

    pub fn undone(&self, Undo(before): &Undo) -> Self {
        Self::overlaid(self.world.clone(), self.rules.clone(), before, false)
    }

    fn where_unlike(&self, other: &World) -> Saved {
        let Self { rules, world, .. } = self;
        let room_id = |room| Some(rules.rooms.keys()[room]);
        let hints = rules.hints.iter().map(|hint| hint.steps[0]).zip(self.hints_shown.iter().copied());
        Saved {
            room: rules.start.and_then(|_| room_id(world.room)),
            objects: changed(&rules.objects, &world.things, &other.things)
                .map(|(id, it)| (id, it.with_room(room_id)))
                .collect(),
            flags: changed(&rules.flags, &world.flags, &other.flags).collect(),
            timers: changed(&rules.timers, &world.timers, &other.timers).collect(),
            rests: changed(&rules.rationed, &world.rests, &other.rests).collect(),
            visited: changed(&rules.rooms, &world.visited, &other.visited).map(|(id, _)| id).collect(),
            awarded: changed(&rules.awards, &world.awarded, &other.awarded).map(|(id, _)| id).collect(),
            hints: hints.filter(|(_, shown)| *shown > 0).collect(),
            score: world.score,
            moves: world.moves,
            ending: world.ending,
            dice: self.dice.clone(),
        }
    }

    /// `is_done` says whether the visits and awards that are listed have happened, or are to be taken back.
    fn overlaid(mut world: World, rules: Arc<Rules>, saved: &Saved, is_done: bool) -> Self {
        let room_index = |id: Id| rules.rooms.get_index_of(&id);
        world.room = saved.room.and_then(room_index).or(rules.start).unwrap_or_default();
        let things = saved.objects.iter().map(|(id, thing)| (*id, thing.with_room(room_index)));
        put_back(&rules.objects, things, &mut world.things);
        put_back(&rules.flags, saved.flags.iter().copied(), &mut world.flags);
        put_back(&rules.timers, saved.timers.iter().copied(), &mut world.timers);
        put_back(&rules.rationed, saved.rests.iter().copied(), &mut world.rests);
        put_back(&rules.rooms, saved.visited.iter().map(|id| (*id, is_done)), &mut world.visited);
        put_back(&rules.awards, saved.awarded.iter().map(|id| (*id, is_done)), &mut world.awarded);
        (world.score, world.moves, world.ending) = (saved.score, saved.moves, saved.ending);
        // A timer that has been shortened must still reach its last stage.
        for (timer, running) in rules.timers.values().zip(&mut world.timers) {
            *running = running.zip(timer.stages.last()).map(|(so_far, last)| so_far.min(last.after - 1));
        }
        let shown = FxHashMap::from_iter(saved.hints.iter().rev().copied());
        let hints_shown = (rules.hints.iter())
            .map(|hint| shown.get(&hint.steps[0]).map_or(0, |shown| hint.steps.len().min(*shown)));
        let (hints_shown, dice) = (hints_shown.collect(), saved.dice.clone());
        Self { hints_shown, world, dice, rules, allowance: MOVE_ALLOWANCE, work: 0 }
    }
}

impl<Room> Thing<Room> {
    fn with_room<Other>(self, convert: impl FnOnce(Room) -> Option<Other>) -> Thing<Other> {
        let lie = match self.lie {
            Lie::Home => Lie::Home,
            Lie::Nowhere => Lie::Nowhere,
            Lie::Carried => Lie::Carried,
            Lie::In(room) => convert(room).map_or(Lie::Home, Lie::In),
            Lie::Spot(at) => Lie::Spot(at),
        };
        Thing { lie, was_carried: self.was_carried, has_paid: self.has_paid }
    }
}

fn changed<T, V: Copy + PartialEq>(
    table: &Table<T>,
    values: &[V],
    others: &[V],
) -> impl Iterator<Item = (Id, V)> {
    let unlike = values.iter().zip(others).enumerate().filter(|(_, (value, other))| value != other);
    unlike.map(|(index, (value, _))| (table.keys()[index], *value))
}

fn put_back<T, V>(table: &Table<T>, saved: impl Iterator<Item = (Id, V)>, values: &mut [V]) {
    for (id, value) in saved {
        if let Some(index) = table.get_index_of(&id) {
            values[index] = value;
        }
    }
}
