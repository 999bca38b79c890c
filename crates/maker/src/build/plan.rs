//! Where each part is, and how each kind of part writes that down.

use skoolyard_content::{Interval, Point};

use super::Part;
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Path, Project, Step, Value, path};

/// The pixels in a tile.
pub const TILE: i32 = 16;
/// The rows that a person fills below his position.
pub const LEGS: i32 = 3;
/// The tag of a thing that is a prop.
pub const SCENERY: &str = "scenery";
/// No sound game has a position beyond this, and sums of such numbers cannot overflow.
const FAR: i32 = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub path: Path,
    pub part: Part,
    pub label: String,
    /// Its left end, the foot of stairs, the top of a wall, or else where it stands.
    pub from: Point,
    pub to: Point,
}

impl Placed {
    pub(super) const fn columns(&self) -> Interval {
        Interval::new(self.from.x, self.to.x)
    }

    /// Whether a point is on a floor, or in a room.
    pub(super) const fn holds(&self, at: Point) -> bool {
        self.from.y == at.y && self.columns().contains(at.x)
    }

    /// The point of a floor that is nearest to another.
    pub(super) fn nearest_to(&self, at: Point) -> Point {
        Point::new(at.x.min(self.to.x).max(self.from.x), self.from.y)
    }

    /// Whether it is painted in a room, and is no thing.
    pub(super) fn is_stroke(&self) -> bool {
        key_at(&self.path, 0) == "decor"
    }
}

/// Everything that has a place in the building.
pub fn plan(project: &Project) -> Vec<Placed> {
    let mut tables = Part::ALL.map(Part::table).to_vec();
    tables.dedup();
    let rows = tables.into_iter().chain(["hero"]).flat_map(|table| in_table(project, table));
    let strokes = project.keys(&path!["decor"]).into_iter().flat_map(|room| {
        let props = path!["decor", room, "props"];
        (0..project.items(&props).len()).filter_map(move |at| placed(project, &props.join(at)))
    });
    rows.chain(strokes).collect()
}

pub fn all(project: &Project, part: Part) -> Vec<Placed> {
    in_table(project, part.table())
}

fn in_table(project: &Project, table: &str) -> Vec<Placed> {
    project.keys(&path![table]).into_iter().filter_map(|id| placed(project, &path![table, id])).collect()
}

pub fn expect_placed(project: &Project, path: &[Step]) -> Result<Placed, Error> {
    placed(project, path)
        .map_or_else(|| refuse(format!("{} has no place in the building", Path::from(path))), Ok)
}

fn placed(project: &Project, path: &[Step]) -> Option<Placed> {
    let (row, table) = (project.get(path)?, key_at(path, 0));
    let pair = |field| row.field(field)?.point();
    let number = |field| row.field(field)?.int();
    let mut label = row.field("name").and_then(Value::text).unwrap_or(key_at(path, 1));
    let is_prop = || row.field("tags").is_some_and(|tags| tags.items().contains(&SCENERY.into()));
    let part = match table {
        "things" if row.field("hides") == Some(&true.into()) => Part::HidingPlace,
        "things" if !is_prop() => Part::Thing,
        "decor" => Part::Prop,
        "hero" => Part::Person,
        _ => Part::ALL.into_iter().find(|part| part.table() == table)?,
    };
    let ends = match part {
        Part::Floor | Part::Room | Part::Region => {
            let (columns, y) = (pair("x")?, number("y")?);
            [Point::new(columns.x, y), Point::new(columns.y, y)]
        }
        Part::Wall | Part::Door => {
            let (x, rows) = (number("x")?, pair("rows")?);
            [Point::new(x, rows.x), Point::new(x, rows.y.saturating_sub(LEGS).max(rows.x))]
        }
        Part::Stairs => [pair("bottom")?, pair("top")?],
        Part::Ladder => [pair("from")?, pair("to")?],
        Part::Place => [row.point()?; 2],
        Part::Prop if table == "decor" => {
            let [piece, x, _] = row.items() else { return None };
            label = piece.text().filter(|_| matches!(row.word(), "Put" | "Mirror"))?;
            let room = placed(project, &path!["rooms", key_at(path, 1)])?;
            [room.from + Point::new((x.int()? / (TILE / 2) - 1).div_euclid(2), 0); 2]
        }
        _ => [pair("at")?; 2],
    };
    let [from, to] = ends.map(within_reason);
    Some(Placed { path: path.into(), part, label: label.into(), from, to })
}

pub fn within_reason(point: Point) -> Point {
    Point::new(point.x.clamp(-FAR, FAR), point.y.clamp(-FAR, FAR))
}

/// The fields that say where a part is. A place is nothing but its point.
pub fn whereabouts(part: Part, from: Point, to: Point) -> Vec<(&'static str, Value)> {
    match part {
        Part::Floor | Part::Room | Part::Region => vec![("x", (from.x, to.x).into()), ("y", from.y.into())],
        Part::Wall | Part::Door => vec![("x", from.x.into()), ("rows", (from.y, to.y + LEGS).into())],
        Part::Stairs => vec![("bottom", from.into()), ("top", to.into())],
        Part::Ladder => vec![("from", from.into()), ("to", to.into())],
        _ => vec![("at", from.into())],
    }
}

/// Moves just this part, with no snapping.
pub fn put(project: &mut Project, it: &Placed, from: Point, to: Point) -> Result<(), Error> {
    if it.part == Part::Place {
        return project.set(&it.path, from);
    } else if it.is_stroke() {
        let x = project.get(&it.path.join(1)).and_then(Value::int).unwrap_or_default();
        return project.set(&it.path.join(1), x.saturating_add((from.x - it.from.x) * TILE));
    }
    let was = whereabouts(it.part, it.from, it.to);
    let mut changed = whereabouts(it.part, from, to).into_iter().filter(|field| !was.contains(field));
    changed.try_for_each(|(field, value)| project.set(&it.path.join(field), value))
}
