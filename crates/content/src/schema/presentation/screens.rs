//! The title screen, what is shown over the game, and the pages of a game with days.

use serde::{Deserialize, Serialize};

use super::{PIECE, PIECES};
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming, record, within};
use crate::schema::Condition;
use crate::shape::described;
use crate::{Facing, Id, Interval, Span, Text};

record! {
    pub struct TitleScreen / TitleScreenPatch {
        /// Shown in place of the game's title.
        logo: Option<Id> => PIECE,
        tagline: Option<Text>,
        /// The pieces beside the entries of its menu, in order.
        bullets: Vec<Id> => PIECES,
        /// The side of the screen that the menu is on. By default, it is in the middle.
        side: Option<Facing>,
    }

    /// Something that is shown along the top of the screen.
    pub struct Widget / WidgetPatch {
        shows: Readout,
        side: Facing = Facing::Left,
        when: Vec<Condition>,
    }

    /// How someone appears in the logbook and on other pages.
    pub struct Profile / ProfilePatch {
        /// A small one. By default, his head is cut from his sprite.
        face: Option<Id> => PIECE,
        /// A large one. By default, his face.
        portrait: Option<Id> => PIECE,
        /// The panel that his day is drawn with.
        strip: Option<Id> => PIECE,
        /// What bends his routine, which the logbook writes large.
        heeds: Option<Text>,
        /// Headings, and what is written beside each.
        notes: Vec<(Text, Text)> => ANY.at_most(4),
        /// Whether the logbook lists him before the others.
        first: bool = false,
    }

    /// A variable that the logbook draws as a curve along the day.
    pub struct Curve / CurvePatch {
        variable: Id => naming(Kind::Variable),
        /// Its values at the bottom and at the top.
        range: Interval = Interval::new(0, 100) => VALUES,
        /// Values to rule a line at, and what to call each.
        levels: Vec<(i32, Text)> => VALUES.at_most(8),
    }

    /// A few words for the last page of a game that has been won.
    pub struct Epilogue / EpiloguePatch {
        text: Text,
        /// Whose face goes beside them.
        who: Option<Id> => naming(Kind::Character),
        when: Vec<Condition>,
    }
}

const VALUES: Rule = within(-1_000_000, 1_000_000);

described! {
    /// A part of a [`Widget`].
    #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
    pub enum Readout {
        Day,
        Time,
        /// The objective.
        Job,
        Pockets,
        /// The sun or the moon, this many pixels from the middle, with noon at the top.
        SunAndMoon(i32),
        Text(Text),
        Piece(Id),
        /// The value of a variable.
        Number(Id),
        /// One of some pieces, by where a variable is in a range.
        Gauge(Id, Interval, Vec<Id>),
        /// The same for some words.
        Words(Id, Interval, Vec<Text>),
        /// So many of one piece or another, by how much of a range a variable has filled.
        Pips(Id, Interval, i32, Id, Id),
        Row(Vec<Readout>),
        Column(Vec<Readout>),
        /// One over another.
        Pile(Vec<Readout>),
        /// A row on a plate.
        Plate(Vec<Readout>),
    }
}

impl Value for Readout {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        if let Self::Gauge(_, range, _) | Self::Words(_, range, _) | Self::Pips(_, range, ..) = self {
            range.check(span, VALUES, settler);
        }
        if let Self::Number(id) | Self::Gauge(id, ..) | Self::Words(id, ..) | Self::Pips(id, ..) = self {
            id.check(span, naming(Kind::Variable), settler);
        }
        match self {
            Self::Day | Self::Time | Self::Job | Self::Pockets | Self::Number(_) => {}
            Self::SunAndMoon(radius) => radius.check(span, within(0, 100), settler),
            Self::Text(text) => text.check(span, ANY, settler),
            Self::Piece(piece) => piece.check(span, PIECE, settler),
            Self::Gauge(.., pieces) => pieces.iter().for_each(|piece| piece.check(span, PIECE, settler)),
            Self::Words(.., words) => words.iter().for_each(|text| text.check(span, ANY, settler)),
            Self::Pips(.., count, on, off) => {
                count.check(span, within(1, 20), settler);
                (*on, *off).check(span, PIECE, settler);
            }
            Self::Row(parts) | Self::Column(parts) | Self::Pile(parts) | Self::Plate(parts) => {
                (parts.len() as i32).check(span, within(0, 16), settler);
                parts.iter().for_each(|part| part.check(span, ANY, settler));
            }
        }
    }
}
