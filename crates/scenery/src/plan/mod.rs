//! Works out the shape of the building from a game's floors, before anything is drawn.
//!
//! A wall stands in the middle of its tile. So the plan is in cells, where cell `x` runs from the middle of
//! tile `x` to the middle of the next, and edge `x` is its left side.

mod looks;
mod shelter;
mod storeys;

use std::ops::Range;

use skoolyard_content::schema::Door;
use skoolyard_content::{Game, Id, Interval, Text};

pub use looks::{CORRIDOR, HALL};

use crate::{Rect, TILE};

/// The rows from one floor to the next, where nothing says otherwise.
const STOREY: i32 = 7;
/// The fewest rows between two floors that leave room to stand.
const LOWEST_STOREY: i32 = 5;
/// The pixels of height from which a room has an upper wall to decorate.
const TALL: i32 = 12 * TILE;

/// The world x of an edge.
pub const fn edge(x: i32) -> i32 {
    x * TILE + TILE / 2
}

/// The world y of the underside of the floor that someone at `y` stands on.
pub const fn base(y: i32) -> i32 {
    (y + 4) * TILE
}

pub struct Plan {
    /// From the highest to the lowest. There is at least one.
    pub storeys: Vec<Storey>,
    pub stages: Vec<Platform>,
    /// The y of someone who stands on the ground.
    pub ground: i32,
}

/// All the floors at one height.
pub struct Storey {
    pub y: i32,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub has_floor: bool,
    /// The world y of its ceiling, if it is indoors.
    pub ceiling: Option<i32>,
    /// Whether it is indoors with no floor above.
    pub is_topmost: bool,
    pub look: Option<Id>,
    /// What its look calls it, if that look was guessed for a zone or a location.
    pub name: Option<Text>,
    /// What stands on its left edge.
    pub divider: Option<Divider>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Divider {
    Wall,
    Door,
}

/// A floor that is too near the one beneath it to be a storey.
pub struct Platform {
    /// World pixels.
    pub columns: Range<i32>,
    pub y: i32,
    /// The y of the floor that it is built on.
    pub footing: i32,
}

/// A stretch of indoors with one look and one ceiling, and with no wall across it.
#[derive(Clone)]
pub struct Bay {
    pub cells: Range<i32>,
    pub y: i32,
    /// World pixels, from its ceiling to its base.
    pub area: Rect,
    pub look: Id,
}

impl Plan {
    pub fn survey(game: &Game) -> Self {
        let (storeys, stages) = storeys::lay_floors(game);
        let ground = shelter::ground(game, &storeys);
        let mut plan = Self { storeys, stages, ground };
        shelter::cover(game, &mut plan);
        looks::choose(game, &mut plan);
        plan
    }

    pub fn storey(&self, y: i32) -> Option<&Storey> {
        self.storeys.binary_search_by_key(&y, |storey| storey.y).ok().map(|index| &self.storeys[index])
    }

    /// Whether the building fills a cell at the world height `y`.
    pub fn is_inside(&self, x: i32, y: i32) -> bool {
        let beneath = &self.storeys[self.storeys.partition_point(|storey| base(storey.y) <= y)..];
        let cell = beneath.iter().map(|storey| storey.cell(x)).find(|cell| cell.has_floor);
        cell.and_then(|cell| cell.ceiling).is_some_and(|ceiling| ceiling - 4 <= y)
    }

    /// The storey that a door stands on.
    pub fn storey_of(&self, door: &Door) -> Option<&Storey> {
        let has_floor = |storey: &Storey| storey.cell(door.x - 1).has_floor || storey.cell(door.x).has_floor;
        self.storeys.iter().rfind(|storey| storey.meets(door.rows) && has_floor(storey))
    }
}

impl Storey {
    /// An empty cell, if it is beyond the school.
    pub fn cell(&self, x: i32) -> Cell {
        self.cells.get(x as usize).copied().unwrap_or_default()
    }

    pub fn columns(&self) -> Range<i32> {
        0..self.cells.len() as i32
    }

    /// Each stretch of cells for which `key` gives one value.
    pub fn stretches<T: PartialEq>(&self, key: impl Fn(Cell) -> Option<T>) -> Vec<(T, Range<i32>)> {
        stretches(self.columns(), |x| key(self.cell(x)))
    }

    /// The lower of the ceilings on the two sides of an edge, unless both sides are out of doors.
    pub fn headroom(&self, x: i32) -> Option<i32> {
        self.cell(x - 1).ceiling.max(self.cell(x).ceiling)
    }

    pub fn bays(&self) -> Vec<Bay> {
        let mut dividers = 0;
        let bays = stretches(self.columns(), |x| {
            let cell = self.cell(x);
            dividers += i32::from(cell.divider.is_some());
            Some((cell.look?, cell.ceiling?, dividers))
        });
        let bay = |((look, ceiling, _), cells): (_, Range<i32>)| {
            let area = Rect::new(edge(cells.start), ceiling, edge(cells.end), base(self.y));
            Bay { cells, y: self.y, area, look }
        };
        bays.into_iter().map(bay).collect()
    }

    /// Whether something that spans these rows is in the way of someone on this storey.
    fn meets(&self, rows: Interval) -> bool {
        rows.overlaps(Interval::new(self.y, self.y + 3))
    }

    fn is_tall(&self, cell: Cell) -> bool {
        cell.ceiling.is_some_and(|ceiling| base(self.y) - ceiling >= TALL)
    }

    /// The nearest edge within `reach` of `x` that has a wall or a door.
    fn divider_near(&self, x: i32, reach: i32) -> Option<i32> {
        nearest(x, reach, |x| self.cell(x).divider.is_some())
    }

    fn cells_mut(&mut self, columns: Range<i32>) -> &mut [Cell] {
        let end = columns.end.clamp(0, self.cells.len() as i32);
        &mut self.cells[columns.start.clamp(0, end) as usize..end as usize]
    }
}

impl Cell {
    pub const fn is_indoors(self) -> bool {
        self.ceiling.is_some()
    }

    pub const fn is_yard(self) -> bool {
        self.has_floor && !self.is_indoors()
    }
}

impl Bay {
    pub fn is_tall(&self) -> bool {
        self.area.height() >= TALL
    }
}

/// Whether a door belongs to a piece of furniture, and so bars nobody's way.
pub fn is_cabinet(game: &Game, id: Id, door: &Door) -> bool {
    game.settings.drinks_cabinet == Some(id) || door.picture_at.is_some() && door.rows.min == door.rows.max
}

/// Each run of `numbers` for which `key` gives one value.
pub fn stretches<T: PartialEq>(
    numbers: Range<i32>,
    mut key: impl FnMut(i32) -> Option<T>,
) -> Vec<(T, Range<i32>)> {
    let mut runs: Vec<(T, Range<i32>)> = Vec::new();
    for n in numbers {
        match (key(n), runs.last_mut()) {
            (Some(value), Some((last, run))) if *last == value && run.end == n => run.end += 1,
            (Some(value), _) => runs.push((value, n..n + 1)),
            (None, _) => {}
        }
    }
    runs
}

fn nearest(x: i32, reach: i32, wanted: impl Fn(i32) -> bool) -> Option<i32> {
    (0..=reach).flat_map(|distance| [x - distance, x + distance]).find(|x| wanted(*x))
}
