//! Turns wherever the pointer was into somewhere that a part can be.

use skoolyard_content::{Interval, Point};

use super::plan::{all, within_reason};
use super::{Part, Placed};
use crate::error::refuse;
use crate::{Error, Project, Step};

/// The rows from one floor to the next.
const STOREY: i32 = 7;
/// The y of a game's first floor.
pub const GROUND: i32 = 17;
const LAST_COLUMN: i32 = 3990;
const USUAL_WIDTH: i32 = 14;
const NARROWEST_ROOM: i32 = 5;
/// How far the end of a room, or a door, moves to meet another.
const PULL: i32 = 3;

type Ends = (Point, Point);

/// Where a new part would go, or why it cannot.
pub fn snap(project: &Project, part: Part, from: Point, to: Point) -> Result<Ends, Error> {
    Site::new(project, &[]).snap(part, from, to)
}

/// The building, less the part that is being moved.
pub struct Site<'a> {
    project: &'a Project,
    moving: &'a [Step],
    pub floors: Vec<Placed>,
}

impl<'a> Site<'a> {
    pub fn new(project: &'a Project, moving: &'a [Step]) -> Self {
        Self { project, moving, floors: all(project, Part::Floor) }
    }

    fn others(&self, part: Part, y: i32) -> impl Iterator<Item = Placed> {
        let is_here = move |it: &Placed| *it.path != *self.moving && (it.from.y..=it.to.y).contains(&y);
        all(self.project, part).into_iter().filter(is_here)
    }

    pub fn snap(&self, part: Part, from: Point, to: Point) -> Result<Ends, Error> {
        let (from, to) = (within_reason(from), within_reason(to));
        match part {
            Part::Floor | Part::Room => self.between_its_like(part, from, to),
            Part::Stairs | Part::Ladder => self.between_floors(part, from, to),
            Part::Region => {
                let (floor, wanted) = (self.floor_near(from)?, usual_columns(from.x, to.x));
                let [left, right] = [wanted.min, wanted.max].map(|x| floor.nearest_to(Point::new(x, 0)));
                Ok((left, right))
            }
            Part::Wall | Part::Door => {
                let Point { x, y } = self.standing(from)?;
                let edges = self.others(Part::Room, y).flat_map(|room| [room.from.x, room.to.x + 1]);
                let x = edges
                    .filter(|edge| (edge - x).abs() < PULL)
                    .min_by_key(|edge| (edge - x).abs())
                    .unwrap_or(x);
                match self.others(Part::Wall, y).chain(self.others(Part::Door, y)).find(|it| it.from.x == x) {
                    Some(other) => refuse(format!("there is already a {} here", other.part.noun())),
                    None => Ok((Point::new(x, y), Point::new(x, y))),
                }
            }
            _ => self.standing(from).map(|at| (at, at)),
        }
    }

    pub fn floor_near(&self, at: Point) -> Result<&Placed, Error> {
        let distance = |floor: &&Placed| {
            let gap = floor.nearest_to(at) - at;
            gap.x.abs() + 2 * gap.y.abs()
        };
        self.floors
            .iter()
            .min_by_key(distance)
            .map_or_else(|| refuse("there is no floor yet: add a room first"), Ok)
    }

    pub fn standing(&self, at: Point) -> Result<Point, Error> {
        self.floor_near(at).map(|floor| floor.nearest_to(at))
    }

    /// A whole number of storeys from the nearest floor.
    pub fn level(&self, y: i32) -> i32 {
        let nearest = self.floors.iter().map(|floor| floor.from.y).min_by_key(|level| (level - y).abs());
        let nearest = nearest.unwrap_or(GROUND);
        nearest + (y - nearest + STOREY / 2).div_euclid(STOREY) * STOREY
    }

    /// A floor or a room, in the gap between its neighbours.
    fn between_its_like(&self, part: Part, from: Point, to: Point) -> Result<Ends, Error> {
        let (y, mut wanted) = (self.level(from.y), usual_columns(from.x, to.x));
        let (middle, mut gap) = (wanted.min.midpoint(wanted.max).max(0), Interval::new(0, LAST_COLUMN));
        for other in self.others(part, y) {
            match other.columns() {
                Interval { max, .. } if max < middle => gap.min = gap.min.max(max + 1),
                Interval { min, .. } if min > middle => gap.max = gap.max.min(min - 1),
                _ => return refuse(format!("there is already a {} here", part.noun())),
            }
        }
        if from.x == to.x {
            let left = if wanted.min - gap.min <= USUAL_WIDTH / 2 { gap.min } else { wanted.min };
            let left = left.min(gap.max + 1 - USUAL_WIDTH).max(gap.min);
            wanted = Interval::new(left, left + USUAL_WIDTH - 1);
        }
        let left = if wanted.min - gap.min <= PULL { gap.min } else { wanted.min };
        let right = if gap.max - wanted.max <= PULL { gap.max } else { wanted.max };
        if right - left + 1 < NARROWEST_ROOM {
            return refuse(format!("there is too little space here for a {}", part.noun()));
        }
        Ok((Point::new(left, y), Point::new(right, y)))
    }

    /// Stairs or a ladder, with its foot first. It goes to the level of `to`, or else up, or else down.
    fn between_floors(&self, part: Part, from: Point, to: Point) -> Result<Ends, Error> {
        let (here, wanted) = (self.floor_near(from)?, self.level(to.y));
        let start = here.nearest_to(from);
        let mut levels =
            Vec::from_iter(self.floors.iter().map(|floor| floor.from.y).filter(|y| *y != start.y));
        levels.sort_by_key(|y| (*y != wanted, (y - start.y).abs(), *y));
        levels.dedup();
        let mut columns = Vec::from_iter(here.columns().range());
        columns.sort_by_key(|x| (x - start.x).abs());
        let way = if to.x < from.x { -1 } else { 1 };
        let slopes = if part == Part::Stairs { vec![way, -way] } else { vec![0] };
        let barriers = [all(self.project, Part::Wall), all(self.project, Part::Door)].concat();
        let fits = |&(near, far): &Ends| {
            let (columns, rows) = (Interval::between(near.x, far.x), Interval::between(near.y, far.y));
            let is_in_the_way = |it: &Placed| {
                (columns.min + 1..=columns.max + 1).contains(&it.from.x)
                    && rows.overlaps(Interval::new(it.from.y, it.to.y))
            };
            self.floors.iter().any(|floor| floor.holds(far)) && !barriers.iter().any(is_in_the_way)
        };
        let flight = |x: i32, y: i32, slope: i32| {
            (Point::new(x, start.y), Point::new(x + slope * (y - start.y).abs(), y))
        };
        let found = levels.iter().take(2).find_map(|y| {
            columns.iter().find_map(|x| slopes.iter().map(|slope| flight(*x, *y, *slope)).find(fits))
        });
        match found {
            Some((near, far)) => Ok(if near.y > far.y { (near, far) } else { (far, near) }),
            None => refuse("there is no floor above or below this one to lead to: add a room there first"),
        }
    }
}

fn usual_columns(from: i32, to: i32) -> Interval {
    if from == to {
        Interval::new(from - USUAL_WIDTH / 2, from + USUAL_WIDTH / 2 - 1)
    } else {
        Interval::between(from, to)
    }
}
