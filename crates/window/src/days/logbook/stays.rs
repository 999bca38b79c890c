//! Where everyone stands still, minute by minute, which tells the rooms of a duty that goes through several.

use bevy::platform::collections::HashMap;
use skoolyard_content::{Id, Interval};
use skoolyard_sim::{Block, School};

use super::strips::listed;

/// The fewest minutes that count as a stay, and not as a pause on the way.
const SHORTEST: usize = 3;

/// For a person and a minute, the list that he is on and the room that he is in, unless he is walking.
#[derive(Default)]
pub struct Stays(HashMap<(Id, i32), Option<(Id, Id)>>);

impl Stays {
    pub fn note(&mut self, school: &School) {
        for who in listed(school.game()) {
            let at = school.place(who).filter(|_| !school.is_moving(who));
            let room = at.and_then(|at| school.game().room_at(at)).map(|(room, _)| room);
            self.0.insert((who, school.today().time.0), school.list_of(who).zip(room));
        }
    }

    /// Takes over what a later look at the day has found.
    pub fn update(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// Each room of a block in turn, from when he sets off for it until he leaves it.
    pub fn rooms(&self, who: Id, block: &Block) -> Vec<(Interval, Id)> {
        let room_at = |minute| self.0.get(&(who, minute))?.filter(|it| it.0 == block.list).map(|it| it.1);
        let minutes = Vec::from_iter((block.from.0..block.to.0).map(|minute| (minute, room_at(minute))));
        let stays = minutes.chunk_by(|a, b| a.1 == b.1).filter(|run| run.len() >= SHORTEST);
        let mut rooms: Vec<(Interval, Id)> = Vec::new();
        for (left, room) in stays.filter_map(|run| run.last().and_then(|it| Some((it.0 + 1, it.1?)))) {
            match rooms.last_mut() {
                Some((minutes, same)) if *same == room => minutes.max = left,
                last => {
                    let from = last.map_or(block.from.0, |(minutes, _)| minutes.max);
                    rooms.push((Interval::new(from, left), room));
                }
            }
        }
        match rooms.last_mut() {
            Some((minutes, _)) => minutes.max = block.to.0,
            None => rooms.extend(block.room.map(|room| (Interval::new(block.from.0, block.to.0), room))),
        }
        rooms
    }
}
