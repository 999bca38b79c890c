//! Everything that changes as an adventure is played, but for the dice.

use serde::{Deserialize, Serialize};
use skoolyard_content::Point;

use crate::rules::{ObjectIx, RoomIx, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Died,
}

/// Where an object is. A room is an index in play, and an ID in a save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lie<Room = RoomIx> {
    /// Wherever its `at` says, so that editing that moves it.
    #[default]
    Home,
    Nowhere,
    Carried,
    In(Room),
    Spot(Point),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thing<Room = RoomIx> {
    pub lie: Lie<Room>,
    pub was_carried: bool,
    pub has_paid: bool,
}

/// Each list runs alongside a table of the [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct World {
    pub room: RoomIx,
    pub things: Vec<Thing>,
    pub flags: Vec<i32>,
    /// How long each timer has been running.
    pub timers: Vec<Option<u32>>,
    /// The moves until each rationed action applies again.
    pub rests: Vec<u32>,
    pub visited: Vec<bool>,
    pub awarded: Vec<bool>,
    pub score: u32,
    pub moves: u32,
    pub ending: Option<Ending>,
}

impl World {
    pub fn new(rules: &Rules) -> Self {
        Self {
            room: rules.start.unwrap_or_default(),
            things: vec![Thing::default(); rules.objects.len()],
            flags: vec![0; rules.flags.len()],
            timers: vec![None; rules.timers.len()],
            rests: vec![0; rules.rationed.len()],
            visited: vec![false; rules.rooms.len()],
            awarded: vec![false; rules.awards.len()],
            score: 0,
            moves: 0,
            ending: None,
        }
    }

    /// Becomes a copy of another world of the same rules, with no allocation.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { room, things, flags, timers, rests, visited, awarded, score, moves, ending } = other;
        (self.room, self.score, self.moves, self.ending) = (*room, *score, *moves, *ending);
        self.things.copy_from_slice(things);
        self.flags.copy_from_slice(flags);
        self.timers.copy_from_slice(timers);
        self.rests.copy_from_slice(rests);
        self.visited.copy_from_slice(visited);
        self.awarded.copy_from_slice(awarded);
    }

    /// A rough measure of how much has been done. To use something up counts for more than to carry it.
    pub fn progress(&self) -> usize {
        let things = self.things.iter().map(|thing| match thing.lie {
            Lie::Carried => 1,
            Lie::Nowhere => 2,
            _ => 0,
        });
        things.sum::<usize>() + 2 * self.flags.iter().filter(|flag| **flag != 0).count() + self.score as usize
    }

    pub fn has(&self, object: ObjectIx) -> bool {
        self.things[object].lie == Lie::Carried
    }

    pub fn carried(&self) -> impl Iterator<Item = ObjectIx> {
        (0..self.things.len()).filter(|object| self.has(*object))
    }
}
