//! The dialect of Pyskool 0.1.2: how to recognise it, and what it leaves unsaid.

mod commands;
mod supply;

pub use commands::OldCommands;
pub use supply::supply;

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::{DoorPatch, Mutable, SpriteSetPatch};
use skoolyard_content::{Diagnostic, Facing, Id, Point, Pose, Spanned, Table};

use super::Reader;
use crate::syntax::{Excerpt, Field, FromField, Name, Read, Row, Sections};

/// The ticks after which a door of this dialect swings shut, if it does.
const SHUTS_AFTER: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Old,
    New,
    /// A mod with no heading that gives it away, so each line must speak for itself.
    Either,
}

impl Dialect {
    pub fn of(sections: &Sections, is_whole: bool) -> Self {
        match sections.old_heading {
            Some(_) => Self::Old,
            None if is_whole => Self::New,
            None => Self::Either,
        }
    }

    /// Whether to read a row by its old `layout`, which it then takes on.
    pub fn reads_old(self, row: &mut Row, looks_old: bool, layout: &'static str) -> bool {
        let is_old = looks_old && self != Self::New;
        if is_old {
            row.layout = layout;
        }
        is_old
    }
}

/// Reads `L0` to `R3`: the way that someone faces, and how far through his stride he is.
pub fn stance(code: Excerpt) -> Option<(Spanned<Pose>, Spanned<Facing>)> {
    let (facing, step) = match *code.text.as_bytes() {
        [b'L', step @ b'0'..=b'3'] => (Facing::Left, step),
        [b'R', step @ b'0'..=b'3'] => (Facing::Right, step),
        _ => return None,
    };
    let pose = [Pose::Walk0, Pose::Walk1, Pose::Walk2, Pose::Walk3][usize::from(step - b'0')];
    Some((Spanned::new(pose, code.span), Spanned::new(facing, code.span)))
}

/// A sprite group may be named by the number of its first picture.
pub fn sprite_group(written: Id, tables: [&Table<SpriteSetPatch>; 2]) -> Id {
    let Ok(index) = written.as_str().parse::<i32>() else { return written };
    let starts_there = |set: &SpriteSetPatch| {
        set.poses.get(Pose::Walk0.id()).is_some_and(|first| first.is_some_and(|first| first.value == index))
    };
    let mut sets = tables.into_iter().flat_map(Table::rows);
    sets.find(|(_, set)| starts_there(&set.value)).map_or(written, |(id, _)| *id)
}

/// Pyskool 0.1.2 gave these powers by ID. They later became flags.
pub fn later_flags(character: Id) -> &'static str {
    match character.as_str() {
        "BULLY" | "SWOT" => "V",
        "HEROINE" => "U",
        _ => "",
    }
}

/// Whether a door starts shut, or shuts by itself.
struct Status(bool);

impl FromField for Status {
    fn from_field(field: Field) -> Read<Self> {
        match field.body.text.to_ascii_lowercase().as_str() {
            "shut" | "closed" | "y" | "yes" | "true" | "1" => Ok(Self(true)),
            "open" | "n" | "no" | "false" | "0" => Ok(Self(false)),
            _ => Err(field.expected("`Shut` or `Open`")),
        }
    }
}

pub fn door_status(row: &mut Row) -> Read<(Slot<bool>, Slot<i32>)> {
    let shut = row.get()?.map(|Status(shut)| shut);
    let swings = row.field().ok().filter(|field| !matches!(Status::from_field(*field), Ok(Status(false))));
    Ok((Some(shut), swings.map(|field| Spanned::new(SHUTS_AFTER, field.body.span))))
}

pub fn door_images(reader: &mut Reader, doors: &mut Table<DoorPatch>, cuts: &mut Table<Slot<Mutable>>) {
    let base = Some(&reader.base.doors).filter(|_| !reader.replaces(Name::Doors));
    reader.each_row(Name::DoorImages, "door, (src), (size), (at)", |row| {
        let (id, cut) = (row.id()?, row.picture()?);
        let at = cut.map(|cut| cut.at);
        *cuts.row(id) = Some(cut);
        if let Some(door) = doors.get_mut(id.value) {
            door.picture_at = Some(at);
        } else if base.is_some_and(|base| base.get(id.value).is_some()) {
            doors.row(id).picture_at = Some(at);
        } else {
            let problem = Diagnostic::warning(format!("there is no door called `{}`", id.value)).at(id.span);
            row.report.push_with(problem.severity, || {
                problem.suggest(id.value.as_str(), doors.rows().keys().map(|door| door.as_str()))
            });
        }
        Ok(())
    });
}

/// The cut for a shield or the safe, which are numbered along the top of the mutables picture.
pub fn numbered_cut(index: Spanned<i32>, at: Point) -> Spanned<Mutable> {
    index.map(|index| Mutable { from: Point::new(index.saturating_mul(2), 0), size: Point::new(1, 1), at })
}

/// A word with a capital first and small letters after.
pub fn capitalised(word: &str) -> String {
    let (initial, rest) = word.split_at(word.ceil_char_boundary(1));
    initial.to_uppercase() + &rest.to_lowercase()
}
