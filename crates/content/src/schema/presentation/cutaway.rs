//! A building that is composed from its layout, with pieces that the game chooses.

use serde::{Deserialize, Serialize};

use super::{PIECE, PIECES, PIXELS};
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::Colour;
use crate::shape::described;
use crate::{Id, Interval, Point, Span};

const STROKES: Rule = ANY.at_most(500);

record! {
    /// How one kind of room is built. Measures are in pixels.
    pub struct Style / StylePatch {
        /// Another style, which supplies whatever this one leaves out.
        like: Option<Id> => naming(Kind::Style),
        /// What the room is cut from. With none, it is in the open air.
        mass: Option<Id> => PIECE,
        /// How far the mass reaches beyond each end.
        thickness: i32 = 16 => within(0, 64),
        /// From the foot line to the ceiling.
        height: i32 = 96 => within(16, 512),
        /// Repeated along the foot line: the back wall, or a railing.
        wall: Option<Id> => PIECE,
        /// Repeated over the wall.
        shades: Vec<Id> => PIECES,
        floor: Option<Id> => PIECE,
        /// How far the floor reaches beyond each end.
        overhang: i32 = 0 => within(0, 64),
        /// Put at the foot of the left end, and mirrored at the right.
        ends: Vec<Id> => PIECES,
        /// Repeated along the top.
        ceiling: Option<Id> => PIECE,
        /// Put in the top left corner of each bay, and mirrored in the right.
        corner: Option<Id> => PIECE,
        /// Stands between two bays.
        pier: Option<Id> => PIECE,
        /// The colour of the room's name. With none, it has no label.
        label: Option<Colour>,
        doors: DoorLook,
        /// The stairs that rise from it.
        stairs: StairLook,
        /// Repeated up a ladder that rises from it.
        ladder: Option<Id> => PIECE,
        /// Put at the top of that ladder.
        hatch: Option<Id> => PIECE,
    }

    pub struct DoorLook / DoorLookPatch {
        /// Painted wherever the floor runs through a wall.
        frame: Option<Id> => PIECE,
        shut: Option<Id> => PIECE,
        open: Option<Id> => PIECE,
    }

    /// Pieces for stairs that rise to the right. They are mirrored for those that rise to the left.
    pub struct StairLook / StairLookPatch {
        step: Option<Id> => PIECE,
        rail: Option<Id> => PIECE,
        /// Put at the head, on the floor above, unless the stairs are in the open air.
        well: Option<Id> => PIECE,
        /// Stands at the foot.
        newel: Option<Id> => PIECE,
        /// Fills the space beneath.
        under: Option<Id> => PIECE,
        /// Repeated down the high end of that space.
        end: Option<Id> => PIECE,
    }

    /// What is in one room. Its strokes are measured from the left end of its foot line.
    pub struct Decor / DecorPatch {
        /// By default, the first of the game's.
        style: Option<Id> => naming(Kind::Style),
        /// In place of the style's.
        wall: Option<Id> => PIECE,
        floor: Option<Id> => PIECE,
        bays: i32 = 1 => within(1, 32),
        /// Where its name starts. By default, at the first place that is clear of stairs.
        label_at: Option<i32>,
        /// Windows and the like, which go behind the ceiling and the stairs.
        on_wall: Vec<Stroke> => STROKES,
        props: Vec<Stroke> => STROKES,
    }

    /// Whatever is painted that belongs to no room, measured from the top left of tile (0, 0).
    pub struct Grounds / GroundsPatch {
        /// Painted before the rooms.
        behind: Vec<Stroke> => STROKES,
        /// Painted after them.
        in_front: Vec<Stroke> => STROKES,
    }

    /// The light that a piece gives after dark, wherever it is painted.
    pub struct Lamp / LampPatch {
        /// Its flame, from the piece's anchor.
        at: Point = Point::new(0, 0) => within(-512, 512),
        reach: i32 = 112 => within(1, 512),
    }
}

described! {
    /// One use of a piece.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Stroke {
        /// With its anchor at an x and a y.
        Put(Id, i32, i32),
        /// The same, facing the other way.
        Mirror(Id, i32, i32),
        /// Repeated from one x to another, with its anchor at a y.
        Across(Id, Interval, i32),
        /// Repeated from one y to another, with its anchor at an x.
        Down(Id, i32, Interval),
        /// Repeated over a range of x and a range of y.
        Fill(Id, Interval, Interval),
    }
}

impl Value for Stroke {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        let single = |number| Interval::new(number, number);
        let (piece, columns, rows) = match *self {
            Self::Put(piece, x, y) | Self::Mirror(piece, x, y) => (piece, single(x), single(y)),
            Self::Across(piece, columns, y) => (piece, columns, single(y)),
            Self::Down(piece, x, rows) => (piece, single(x), rows),
            Self::Fill(piece, columns, rows) => (piece, columns, rows),
        };
        piece.check(span, PIECE, settler);
        (columns, rows).check(span, PIXELS, settler);
    }
}
