//! Puts the rooms on a grid, as near as their exits allow to where they say that they are.

use std::collections::{HashMap, HashSet, VecDeque};

use skoolyard_content::Id;
use skoolyard_content::adventure::{Adventure, Direction};

use crate::edits::{ids, opposite};
use crate::slots::Kind;

/// A column, and a row counted southwards.
pub type Cell = (i32, i32);

/// The next cell in a direction. Those that are not on the compass go slantwise.
pub const fn step((x, y): Cell, dir: Direction) -> Cell {
    match dir {
        Direction::North => (x, y - 1),
        Direction::South => (x, y + 1),
        Direction::East => (x + 1, y),
        Direction::West => (x - 1, y),
        Direction::NorthEast | Direction::Up => (x + 1, y - 1),
        Direction::SouthWest | Direction::Down => (x - 1, y + 1),
        Direction::NorthWest | Direction::In => (x - 1, y - 1),
        Direction::SouthEast | Direction::Out => (x + 1, y + 1),
    }
}

/// A cell of its own for each room. A room whose cell is taken goes further the same way.
pub fn lay_out(adventure: &Adventure) -> HashMap<Id, Cell> {
    let rooms = ids(adventure, Kind::Room);
    let mut links: HashMap<_, Vec<_>> = rooms.iter().map(|room| (*room, Vec::new())).collect();
    for (from, room) in &adventure.rooms.0 {
        for (dir, to) in room.exits.iter().filter_map(|exit| Some((exit.dir.value, exit.to?.value))) {
            if let Some(back) = links.get_mut(&to) {
                back.push((opposite(dir), from.value));
                links.entry(from.value).or_default().push((dir, to));
            }
        }
    }
    let (mut cells, mut taken, mut east) = (HashMap::new(), HashSet::new(), -2);
    // Where the last room went that lay this way from here, so that a crowd of them is not walked through again.
    let mut furthest = HashMap::new();
    for first in adventure.start.iter().map(|start| start.value).chain(rooms) {
        let mut queue = VecDeque::from([(first, (east + 1, 0), Direction::East)]);
        while let Some((room, from, dir)) = queue.pop_front() {
            let Some(mut ways) = links.remove(&room) else { continue };
            let mut cell = step(*furthest.get(&(from, dir)).unwrap_or(&from), dir);
            while !taken.insert(cell) {
                cell = step(cell, dir);
            }
            furthest.insert((from, dir), cell);
            cells.insert(room, cell);
            east = east.max(cell.0);
            // The compass is surer than stairs and doorways.
            ways.sort_by_key(|(dir, _)| (*dir as u8).saturating_sub(Direction::NorthWest as u8));
            queue.extend(ways.into_iter().map(|(dir, next)| (next, cell, dir)));
        }
    }
    cells
}
