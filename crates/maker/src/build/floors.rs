//! Floors, and the walls at their ends.

use skoolyard_content::{Interval, Point};

use super::adding::add_row;
use super::plan::{LEGS, all, put};
use super::snapping::Site;
use super::{Part, Placed};
use crate::{Error, Path, Project};

/// How far beyond the last place on a floor its right-hand wall stands, since a person has a width.
pub const WALL_GAP: i32 = 2;

/// It gets a wall at each end, and stairs if there is somewhere for them to lead.
pub fn add_floor(project: &mut Project, name: &str, from: Point, to: Point) -> Result<Path, Error> {
    let floor = add_row(project, Part::Floor, name, from, to, [])?;
    for x in [from.x, to.x + WALL_GAP] {
        let at = Point::new(x, from.y);
        if !all(project, Part::Wall).iter().any(|wall| stands_at(wall, at)) {
            add_row(project, Part::Wall, "Wall", at, at, [])?;
        }
    }
    let middle = Point::new(from.x.midpoint(to.x), from.y);
    if let Ok((bottom, top)) = Site::new(project, &[]).snap(Part::Stairs, middle, middle) {
        add_row(project, Part::Stairs, "Stairs", bottom, top, [])?;
    }
    Ok(floor)
}

/// Makes sure of a floor all along a room, by lengthening the nearest on its level or else laying one.
pub fn floor_under(project: &mut Project, from: Point, to: Point) -> Result<(), Error> {
    let level = all(project, Part::Floor).into_iter().filter(|floor| floor.from.y == from.y);
    match level.min_by_key(|floor| (floor.from.x - to.x).max(from.x - floor.to.x)) {
        None => add_floor(project, "Floor", from, to).map(drop),
        // A room may reach as far as its wall.
        Some(floor) if floor.from.x <= from.x && to.x <= floor.to.x + WALL_GAP => Ok(()),
        Some(floor) => {
            stretch(project, &floor, Interval::new(floor.from.x.min(from.x), floor.to.x.max(to.x)))
        }
    }
}

/// Moves the ends of a floor, and any wall at an end with it.
pub fn stretch(project: &mut Project, floor: &Placed, columns: Interval) -> Result<(), Error> {
    let y = floor.from.y;
    put(project, floor, Point::new(columns.min, y), Point::new(columns.max, y))?;
    let ends = [(floor.from.x, columns.min, 0), (floor.to.x, columns.max, WALL_GAP)];
    for (old, new, gap) in ends.into_iter().filter(|(old, new, _)| old != new) {
        let is_at_the_end =
            |wall: &Placed| (0..=LEGS).any(|step| stands_at(wall, Point::new(old + gap - 1 + step, y)));
        if let Some(wall) = all(project, Part::Wall).into_iter().find(is_at_the_end) {
            move_one_storey_of(project, &wall, Point::new(new + gap, y))?;
        }
    }
    Ok(())
}

fn stands_at(wall: &Placed, at: Point) -> bool {
    wall.from.x == at.x && (wall.from.y..=wall.to.y).contains(&at.y)
}

/// What there is of the wall on other storeys stays where it is.
fn move_one_storey_of(project: &mut Project, wall: &Placed, to: Point) -> Result<(), Error> {
    let x = wall.from.x;
    for (top, foot) in [(wall.from.y, to.y - 2 * LEGS - 1), (to.y + LEGS + 1, wall.to.y)] {
        if top <= foot {
            add_row(project, Part::Wall, "Wall", Point::new(x, top), Point::new(x, foot), [])?;
        }
    }
    put(project, wall, to, to)
}
