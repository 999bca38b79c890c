//! How the building is decorated.

use serde::{Deserialize, Serialize};

use crate::layer::{ANY, Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::{Picture, Point};
use crate::{Id, Span, Text};

const PIECE: Rule = naming(Kind::Piece);

record! {
    /// A named picture that the school or the interface is drawn with.
    pub struct Piece / PiecePatch {
        /// The picture that it is cut from. By default, the built-in kit.
        picture: Option<Picture>,
        /// Its x, y, width and height there, in pixels. By default, all of it.
        rect: Option<Quad>,
        /// The pixel of it that is put in place.
        anchor: Point = Point::new(0, 0),
        /// The left, top, right and bottom borders that keep their size when it is stretched.
        slice: Option<Quad>,
    }

    /// The coverings and furniture of a kind of room.
    pub struct Look / LookPatch {
        /// Another look, which supplies whatever this one leaves out.
        like: Option<Id> => naming(Kind::Look),
        /// A room, zone or location whose ID contains one of these, in any case, gets this look.
        words: Vec<Text> => ANY.at_most(100),
        /// What the sign says in a zone or around a location that those words call it for.
        sign: Option<Text>,
        /// How many tiles it spreads from a location that matches, or 0 if locations do not count.
        reach: i32 = 0 => within(0, 1000),
        paper: Id => PIECE,
        wainscot: Id => PIECE,
        floor: Id => PIECE,
        bunting: bool = false,
        /// Pieces to space out along the wall, in order and over again.
        props: Vec<Props> => ANY.at_most(100),
        /// Pieces to tuck into the gaps that are left.
        spare: Vec<Props> => ANY.at_most(100),
        /// Pieces for the upper wall of a room two storeys high.
        high: Vec<Props> => ANY.at_most(100),
    }
}

/// Four measures in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quad(pub u16, pub u16, pub u16, pub u16);

impl Value for Quad {}

/// Pieces that share one spot, written `"prop/window + prop/radiator"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Props(pub Vec<Id>);

impl From<String> for Props {
    fn from(pieces: String) -> Self {
        Self(pieces.split('+').map(|piece| Id::new(piece.trim())).collect())
    }
}

impl From<Props> for String {
    fn from(props: Props) -> Self {
        props.0.iter().map(|piece| piece.as_str()).collect::<Vec<_>>().join(" + ")
    }
}

impl Value for Props {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        self.0.iter().for_each(|piece| piece.check(span, PIECE, settler));
    }
}

/// A colour, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
}

impl TryFrom<String> for Colour {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|hex| hex.len() == 6 && !hex.starts_with('+'));
        let rgb = digits.and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let [_, red, green, blue] = rgb.ok_or("a colour is written like \"#4678c2\"")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl From<Colour> for String {
    fn from(Colour([red, green, blue]): Colour) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl Value for Colour {}
