//! Moves, resizes and removes parts, so that nothing is left in mid-air.

use skoolyard_content::Point;

use super::floors::{WALL_GAP, floor_under, stretch};
use super::plan::{LEGS, expect_placed, put, within_reason};
use super::snapping::Site;
use super::{Part, Placed, plan};
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Project, Step, Value, path, ron_value};

/// Puts a part's `from` as near to this point as it can go. A floor takes along whatever is on it.
pub fn move_to(project: &mut Project, path: &[Step], from: Point) -> Result<(), Error> {
    let (it, from) = (expect_placed(project, path)?, within_reason(from));
    project.step(|project| match it.part {
        Part::Floor => move_floor(project, &it, from),
        _ => reshape(project, &it, from, it.to + (from - it.from)),
    })
}

pub fn resize(project: &mut Project, path: &[Step], from: Point, to: Point) -> Result<(), Error> {
    let it = expect_placed(project, path)?;
    project.step(|project| reshape(project, &it, within_reason(from), within_reason(to)))
}

/// Whatever names it goes too. With a floor go its rooms and stairs, but its people and things step on to another.
pub fn remove(project: &mut Project, path: &[Step]) -> Result<(), Error> {
    let it = expect_placed(project, path)?;
    if key_at(path, 0) == "hero" {
        return refuse("a game cannot do without its hero");
    } else if it.part == Part::Floor && project.keys(&path!["floors"]).len() == 1 {
        return refuse("a game cannot do without a floor");
    }
    project.step(|project| {
        let riders = riders(project, &it);
        if it.is_stroke() {
            project.remove(path)?
        } else {
            _ = project.remove_with_mentions(path)?
        }
        riders.iter().try_for_each(|rider| match stands(rider) {
            true => reshape(project, rider, rider.from, rider.to),
            false => project.remove_with_mentions(&rider.path).map(drop),
        })
    })
}

fn reshape(project: &mut Project, it: &Placed, from: Point, to: Point) -> Result<(), Error> {
    let site = Site::new(project, &it.path);
    let (from, to) = match it.part {
        _ if it.is_stroke() => {
            let at = expect_placed(project, &path!["rooms", key_at(&it.path, 1)])?.nearest_to(from);
            (at, at)
        }
        // A slide or a passage may lead anywhere.
        Part::Ladder if project.get(&it.path.join("kind")).is_some_and(|kind| kind.word() != "Ladder") => {
            (site.standing(from)?, site.standing(to)?)
        }
        Part::Floor => site.snap(it.part, Point::new(from.x, it.from.y), to)?,
        Part::Wall if it.from.y != it.to.y => {
            (Point::new(from.x.max(0), it.from.y), Point::new(from.x.max(0), it.to.y))
        }
        part => site.snap(part, from, to)?,
    };
    match it.part {
        Part::Floor => {
            let riders = riders(project, it);
            stretch(project, it, (from.x, to.x).into())?;
            riders
                .iter()
                .filter(|rider| rider.part != Part::Wall)
                .try_for_each(|rider| steady(project, rider))
        }
        Part::Room => floor_under(project, from, to).and_then(|()| put(project, it, from, to)),
        // Its ends keep their order, since it may be one way.
        Part::Ladder if (it.from.y < it.to.y) != (from.y < to.y) && from.x == to.x => {
            put(project, it, to, from)
        }
        _ => carry(project, it, from, to),
    }
}

/// Puts a part somewhere. A duty that keeps someone where he starts goes with him.
fn carry(project: &mut Project, it: &Placed, from: Point, to: Point) -> Result<(), Error> {
    let (routine, post) = (path!["routines", key_at(&it.path, 1)], ron_value!("GoToXY{}", it.from));
    let duties =
        project.get(&routine).filter(|_| it.part == Part::Person).into_iter().flat_map(Value::entries);
    let steps = duties.flat_map(|(duty, it)| {
        let steps = it.field("steps").map_or(&[][..], Value::items).iter().enumerate();
        steps
            .filter(|(_, step)| **step == post)
            .map(|(at, _)| routine.join(duty.as_str()).join("steps").join(at))
    });
    Vec::from_iter(steps).iter().try_for_each(|step| project.set(step, ron_value!("GoToXY{from}")))?;
    put(project, it, from, to)
}

fn move_floor(project: &mut Project, floor: &Placed, to: Point) -> Result<(), Error> {
    let site = Site::new(project, &floor.path);
    let by = Point::new(to.x.max(0), site.level(to.y)) - floor.from;
    let moved = Placed { from: floor.from + by, to: floor.to + by, ..floor.clone() };
    let mut others = site.floors.iter().filter(|other| other.path != floor.path);
    if others.any(|other| other.from.y == moved.from.y && other.columns().overlaps(moved.columns())) {
        return refuse("there is already a floor here");
    }
    let (ways, riders): (Vec<_>, Vec<_>) =
        riders(project, floor).into_iter().partition(|it| matches!(it.part, Part::Stairs | Part::Ladder));
    riders.iter().chain([floor]).try_for_each(|it| carry(project, it, it.from + by, it.to + by))?;
    ways.iter().try_for_each(|way| steady(project, way))
}

/// Finds a footing for a part, if a floor has gone from under it.
fn steady(project: &mut Project, it: &Placed) -> Result<(), Error> {
    let floors = Site::new(project, &[]).floors;
    let is_held = |at| floors.iter().any(|floor| floor.holds(at));
    match it.part {
        Part::Room | Part::Door => Ok(()),
        _ if is_held(it.from) && is_held(it.to) => Ok(()),
        _ if is_held(it.to) => reshape(project, it, it.to, it.from),
        _ => reshape(project, it, it.from, it.to),
    }
}

const fn stands(it: &Placed) -> bool {
    matches!(it.part, Part::Place | Part::Prop | Part::Thing | Part::HidingPlace | Part::Person)
}

/// Whatever is on a floor, or has an end on it. Any other part has none.
fn riders(project: &Project, floor: &Placed) -> Vec<Placed> {
    let to_its_wall = Placed { to: floor.to + Point::new(WALL_GAP, 0), ..floor.clone() };
    let is_rider = |it: &Placed| match it.part {
        Part::Floor => false,
        Part::Wall | Part::Door => it.to.y - it.from.y <= LEGS && to_its_wall.holds(it.to),
        _ => !it.is_stroke() && (floor.holds(it.from) || floor.holds(it.to)),
    };
    if floor.part == Part::Floor { plan(project).into_iter().filter(is_rider).collect() } else { Vec::new() }
}
