//! What is where in the school, answered from a grid of its tiles.

use crate::schema::{Content, Floor, Room, Staircase};
use crate::{Facing, Id, Interval, Point};

/// How far beyond the floors the grid reaches, for whatever is thrown, jumps or falls.
const MARGIN: i32 = 8;

/// What there is at one position. Each number is an index into that table of the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spot {
    pub floor: Option<u16>,
    pub room: Option<u16>,
    /// The staircase that someone here is at when he faces left, and when he faces right.
    stairs: [Option<u16>; 2],
    /// Whether this is on a staircase, between its ends.
    pub is_step: bool,
    pub is_no_go: bool,
    /// Whether some barrier is close enough to be worth looking for.
    near_barrier: bool,
}

impl Spot {
    /// Whether someone can stand here.
    pub const fn is_ground(&self) -> bool {
        self.floor.is_some() || self.is_step
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarrierKind {
    Door,
    Window,
    Wall,
}

/// A door, a window or a wall.
#[derive(Clone, Copy, Debug)]
pub struct Barrier {
    pub id: Id,
    pub kind: BarrierKind,
    pub x: i32,
    pub rows: Interval,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// The width of the school in columns, a multiple of eight.
    pub width: i32,
    /// The y of its highest floor and of its lowest.
    pub levels: Interval,
    sprite_size: Point,
    /// Doors, then windows, then walls: the order in which they are met.
    barriers: Vec<Barrier>,

    /// For each column of the grid, the indices of the barriers that someone there could be up against.
    beside: Vec<Vec<u16>>,
    /// The barriers again, from left to right.
    by_column: Vec<Barrier>,
    /// The x and the rows of each wall, from left to right.
    walls: Vec<(i32, Interval)>,
    spots: Vec<Spot>,
}

impl Layout {
    /// The width and the levels that a game's layout would have.
    pub(crate) fn measure(content: &Content) -> (i32, Interval) {
        let floors = content.floors.values();
        let right_edges =
            floors.clone().map(|floor| floor.x.max + 1).chain(content.walls.values().map(|wall| wall.x));
        let width = (right_edges.max().unwrap_or(0).max(1) as u32).next_multiple_of(8) as i32;
        let levels = floors.map(|floor| floor.y);
        (width, Interval::new(levels.clone().min().unwrap_or(0), levels.max().unwrap_or(0)))
    }

    pub(super) fn new(content: &Content) -> Self {
        let (width, levels) = Self::measure(content);
        let barrier = |id: &Id, kind, x, rows| Barrier { id: *id, kind, x, rows };
        let doors = content.doors.iter().map(|(id, it)| barrier(id, BarrierKind::Door, it.x, it.rows));
        let windows = content.windows.iter().map(|(id, it)| barrier(id, BarrierKind::Window, it.x, it.rows));
        let walls = content.walls.iter().map(|(id, it)| barrier(id, BarrierKind::Wall, it.x, it.rows));
        let size = (width + 2 * MARGIN) * (levels.max - levels.min + 1 + 2 * MARGIN);
        let mut layout = Self {
            width,
            levels,
            sprite_size: content.settings.sprite_size,
            barriers: doors.chain(windows).chain(walls).collect(),
            beside: vec![Vec::new(); (width + 2 * MARGIN) as usize],
            by_column: Vec::new(),
            walls: content.walls.values().map(|wall| (wall.x, wall.rows)).collect(),
            spots: vec![Spot::default(); size as usize],
        };
        layout.walls.sort_by_key(|(x, _)| *x);
        layout.by_column = layout.barriers.clone();
        layout.by_column.sort_by_key(|barrier| barrier.x);
        layout.mark_spots(content);
        layout
    }

    /// Where two things overlap the first wins, so each table is marked from its end.
    fn mark_spots(&mut self, content: &Content) {
        let single = |n| Interval::new(n, n);
        for (index, floor) in content.floors.values().enumerate().rev() {
            self.mark(floor.x, single(floor.y), |spot| spot.floor = Some(index as u16));
        }
        for (index, room) in content.rooms.values().enumerate().rev() {
            self.mark(room.x, room.rows(), |spot| spot.room = Some(index as u16));
        }
        for zone in content.no_go_zones.values() {
            self.mark(zone.x, zone.y, |spot| spot.is_no_go = true);
        }
        for (index, stairs) in content.staircases.values().enumerate().rev() {
            for at in stairs.positions() {
                self.mark(single(at.x), single(at.y), |spot| {
                    let up = stairs.upwards();
                    for (end, facing) in [(stairs.top, up), (stairs.bottom, up.opposite())] {
                        if at != end {
                            spot.stairs[facing as usize] = Some(index as u16);
                        }
                    }
                    spot.is_step |= at != stairs.top && at != stairs.bottom;
                });
            }
        }
        for (index, Barrier { x, rows, .. }) in self.barriers.clone().into_iter().enumerate() {
            let Point { x: width, y: height } = self.sprite_size;
            let reach = Interval::new(rows.min - height, rows.max);
            self.mark(Interval::new(x - width + 1, x), reach, |spot| spot.near_barrier = true);
            for column in (x - width + 1..=x).filter_map(|x| usize::try_from(x + MARGIN).ok()) {
                self.beside.get_mut(column).into_iter().for_each(|barriers| barriers.push(index as u16));
            }
        }
    }

    fn mark(&mut self, columns: Interval, rows: Interval, change: impl Fn(&mut Spot)) {
        for y in rows.min.max(self.levels.min - MARGIN)..=rows.max.min(self.levels.max + MARGIN) {
            for x in columns.min.max(-MARGIN)..=columns.max.min(self.width + MARGIN) {
                if let Some(index) = self.index(Point::new(x, y)) {
                    change(&mut self.spots[index]);
                }
            }
        }
    }

    #[inline]
    fn index(&self, at: Point) -> Option<usize> {
        let (column, row) = (at.x.saturating_add(MARGIN), at.y.saturating_add(MARGIN - self.levels.min));
        let stride = self.width + 2 * MARGIN;
        let inside = (0..stride).contains(&column) && row >= 0 && at.y <= self.levels.max + MARGIN;
        inside.then(|| (row * stride + column) as usize)
    }

    #[inline]
    pub fn spot(&self, at: Point) -> Spot {
        self.index(at).map_or_else(Spot::default, |index| self.spots[index])
    }

    pub fn barriers(&self) -> &[Barrier] {
        &self.barriers
    }

    /// The barriers that would stop someone here from stepping forwards, were they all shut.
    #[inline]
    pub fn barriers_facing(&self, at: Point, facing: Facing) -> impl Iterator<Item = &Barrier> {
        self.numbered_barriers_facing(at, facing).map(|(_, barrier)| barrier)
    }

    /// The same, each with its index.
    #[inline]
    pub fn numbered_barriers_facing(
        &self,
        at: Point,
        facing: Facing,
    ) -> impl Iterator<Item = (u16, &Barrier)> {
        self.numbered_barriers_ahead(at, facing).filter(move |(_, barrier)| {
            barrier.rows.min - self.sprite_size.y < at.y && at.y <= barrier.rows.max
        })
    }

    /// The barriers that he is up against, whatever their height.
    #[inline]
    pub fn barriers_ahead(&self, at: Point, facing: Facing) -> impl Iterator<Item = &Barrier> {
        self.numbered_barriers_ahead(at, facing).map(|(_, barrier)| barrier)
    }

    #[inline]
    fn numbered_barriers_ahead(&self, at: Point, facing: Facing) -> impl Iterator<Item = (u16, &Barrier)> {
        let near = if self.spot(at).near_barrier { &self.beside[(at.x + MARGIN) as usize][..] } else { &[] };
        near.iter().map(|&index| (index, &self.barriers[usize::from(index)])).filter(move |(_, barrier)| {
            match facing {
                Facing::Left => at.x == barrier.x,
                Facing::Right => barrier.x - self.sprite_size.x < at.x && at.x < barrier.x,
            }
        })
    }

    /// The barriers that someone would pass in going along his row to a column.
    pub fn barriers_between(&self, at: Point, x: i32) -> impl Iterator<Item = &Barrier> {
        let columns = Interval::between(at.x, x);
        let from = self.by_column.partition_point(|barrier| barrier.x <= columns.min);
        let passed = self.by_column[from..].iter().take_while(move |barrier| barrier.x <= columns.max);
        passed.filter(move |barrier| barrier.rows.min - self.sprite_size.y < at.y && at.y <= barrier.rows.max)
    }

    /// The index of the staircase that someone is on, or is at the end of and facing along.
    #[inline]
    pub fn stairs_at(&self, at: Point, facing: Facing) -> Option<u16> {
        self.spot(at).stairs[facing as usize]
    }

    /// Whether a wall hides one position from another.
    pub fn wall_between(&self, a: Point, b: Point) -> bool {
        let (columns, rows) = (Interval::between(a.x, b.x), Interval::between(a.y, b.y));
        let beyond = &self.walls[self.walls.partition_point(|(x, _)| *x <= columns.min)..];
        beyond.iter().take_while(|(x, _)| *x <= columns.max).any(|(_, height)| height.overlaps(rows))
    }
}

impl super::Game {
    #[inline]
    pub fn floor_at(&self, at: Point) -> Option<&Floor> {
        self.layout.spot(at).floor.map(|index| &self.floors[usize::from(index)])
    }

    #[inline]
    pub fn room_at(&self, at: Point) -> Option<(Id, &Room)> {
        let (id, room) = self.rooms.get_index(self.layout.spot(at).room?.into())?;
        Some((*id, room))
    }

    /// The staircase that someone is on, or is at the end of and facing along.
    #[inline]
    pub fn staircase_at(&self, at: Point, facing: Facing) -> Option<&Staircase> {
        self.layout.stairs_at(at, facing).map(|index| &self.staircases[usize::from(index)])
    }

    /// The staircase that this is a step of.
    #[inline]
    pub fn staircase_under(&self, at: Point) -> Option<&Staircase> {
        self.staircase_at(at, Facing::Left).filter(|_| self.layout.spot(at).is_step)
    }

    /// Where on a floor to go for someone here: the nearer end of his stairs, or straight down.
    pub fn nearest_floor_spot(&self, at: Point) -> Point {
        if let Some(stairs) = self.staircase_under(at) {
            return if at.y - stairs.top.y <= stairs.bottom.y - at.y { stairs.top } else { stairs.bottom };
        }
        let levels = self.layout.levels;
        let mut below = (at.y.max(levels.min)..=levels.max).map(|y| Point::new(at.x, y));
        below.find(|&spot| self.layout.spot(spot).floor.is_some()).unwrap_or(at)
    }

    /// The way that a room's chairs face.
    pub fn chairs_face(&self, room: Id) -> Facing {
        match self.chairs.get(&room).map(Vec::as_slice) {
            Some([front, .., back]) if front < back => Facing::Left,
            _ => Facing::Right,
        }
    }
}
