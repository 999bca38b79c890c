//! A state as a few bytes, leaving out whatever no rule can tell apart.

use super::survey::Survey;
use crate::engine::{Lie, World};
use crate::rules::{ActionIx, FlagIx, ObjectIx, RoomIx, Rules, Step};

pub(super) struct Keys<'a> {
    rules: &'a Rules,
    survey: &'a Survey,
    movable: Vec<ObjectIx>,
    flags: Vec<FlagIx>,
    rooms: Vec<RoomIx>,
    paying: Vec<ObjectIx>,
    rests: Vec<ActionIx>,
}

impl<'a> Keys<'a> {
    pub fn new(rules: &'a Rules, survey: &'a Survey) -> Self {
        let mut moves = Vec::from_iter(rules.objects.values().map(|object| object.is_ever_portable()));
        let moved = rules
            .steps()
            .filter_map(|step| if let Step::Move(object, _) = step { Some(object) } else { None });
        moved.chain(&rules.carrying).for_each(|object| moves[*object] = true);
        let those =
            |count: usize, keep: &dyn Fn(usize) -> bool| Vec::from_iter((0..count).filter(|it| keep(*it)));
        let pays = |points| survey.reads_score && points > 0;
        Self {
            rules,
            survey,
            movable: those(moves.len(), &|object| moves[object]),
            flags: those(rules.flags.len(), &|flag| survey.counters[flag].is_read),
            rooms: those(rules.rooms.len(), &|room| {
                survey.reads_visit[room] || pays(rules.rooms[room].points)
            }),
            paying: those(moves.len(), &|object| pays(rules.objects[object].points)),
            rests: those(rules.rationed.len(), &|rest| survey.matters[rules.rationed[rest]]),
        }
    }

    pub fn write(&self, world: &World, key: &mut Vec<u8>) {
        key.clear();
        let mut put = |mut number: u32| {
            while number >= 0x80 {
                key.push(number as u8 | 0x80);
                number >>= 7;
            }
            key.push(number as u8);
        };
        put(world.room as u32);
        for &object in &self.movable {
            put(match (world.things[object].lie, &self.rules.objects[object].homes[..]) {
                (Lie::Carried, _) => 1,
                (Lie::Nowhere, [_, ..]) => 2,
                (Lie::In(room), homes) if homes != [room] => 3 + room as u32,
                _ => 0,
            });
        }
        for &flag in &self.flags {
            let distinct = &self.survey.counters[flag].distinct;
            put(world.flags[flag].clamp(*distinct.start(), *distinct.end()) as u32);
        }
        world.timers.iter().for_each(|timer| put(timer.map_or(0, |so_far| so_far + 1)));
        self.rests.iter().for_each(|rest| put(world.rests[*rest]));
        self.rooms.iter().for_each(|room| put(world.visited[*room].into()));
        self.paying.iter().for_each(|object| put(world.things[*object].has_paid.into()));
        if self.survey.reads_score {
            world.awarded.iter().for_each(|awarded| put((*awarded).into()));
            put(world.score);
        }
    }

    /// Sets everything in `world` that the key holds.
    pub fn read(&self, key: &[u8], world: &mut World) {
        let mut numbers = key.split_inclusive(|byte| *byte < 0x80);
        let mut get = || {
            let bytes = numbers.next().unwrap_or_default();
            bytes.iter().rfold(0, |number: u32, byte| number << 7 | u32::from(byte & 0x7f))
        };
        world.room = get() as usize;
        for &object in &self.movable {
            world.things[object].lie = match get() {
                0 => Lie::Home,
                1 => Lie::Carried,
                2 => Lie::Nowhere,
                room => Lie::In(room as usize - 3),
            };
        }
        self.flags.iter().for_each(|flag| world.flags[*flag] = get() as i32);
        world.timers.iter_mut().for_each(|timer| *timer = get().checked_sub(1));
        self.rests.iter().for_each(|rest| world.rests[*rest] = get());
        self.rooms.iter().for_each(|room| world.visited[*room] = get() != 0);
        self.paying.iter().for_each(|object| world.things[*object].has_paid = get() != 0);
        if self.survey.reads_score {
            world.awarded.iter_mut().for_each(|awarded| *awarded = get() != 0);
            world.score = get();
        }
    }
}
