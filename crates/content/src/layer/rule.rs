//! What a field may hold: the range of its numbers, and what its IDs must name.

use crate::Interval;

/// A kind of thing that an ID can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// A declared action, or a direction.
    Action,
    /// A list, a script or a command.
    Activity,
    Animation,
    /// A character, a thing, a tag, a group, `"$me"` or `"$it"`.
    Body,
    /// A button of a pad.
    Button,
    Character,
    Day,
    /// A door or a window.
    Door,
    Floor,
    /// A floor, or `"*"`.
    Floors,
    Key,
    Layer,
    Lesson,
    Light,
    List,
    Location,
    Look,
    Offence,
    /// A character, a group, or `"*"`.
    People,
    Piece,
    /// A location, a room, a region or a body.
    Place,
    /// A part of a routine, a heed or a list.
    Pursuit,
    Room,
    Sound,
    Sprites,
    Staircase,
    /// A list that may come to an end.
    Steps,
    Stimulus,
    Thing,
    Use,
    Variable,
    Style,
    // These need no declaring, so any ID is one.
    Pose,
    Signal,
    Tag,
    Timer,
}

impl Kind {
    pub const fn is_free(self) -> bool {
        matches!(self, Self::Pose | Self::Signal | Self::Tag | Self::Timer)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The range of every number in the field.
    pub range: Interval,
    /// What its IDs name.
    pub names: Option<Kind>,
    /// What its keys name, if it is a table, and those of the tables inside it.
    pub keys: [Option<Kind>; 2],
    /// Whether a row with an unknown key is only a warning.
    pub lenient: bool,
    /// The most rows or items that it may have.
    pub most: usize,
    /// Whether its conditions may ask what the player knows.
    pub is_players_view: bool,
}

/// Numbers are tiles unless a rule says otherwise.
pub(crate) const ANY: Rule = Rule {
    range: Interval::new(-4000, 4000),
    names: None,
    keys: [None; 2],
    lenient: false,
    most: 100_000,
    is_players_view: false,
};

pub(crate) const fn within(min: i32, max: i32) -> Rule {
    Rule { range: Interval::new(min, max), ..ANY }
}

pub(crate) const fn naming(kind: Kind) -> Rule {
    ANY.naming(kind)
}

pub(crate) const fn keyed_by(kind: Kind) -> Rule {
    Rule { keys: [Some(kind), None], ..ANY }
}

impl Rule {
    pub(crate) const fn naming(self, kind: Kind) -> Self {
        Self { names: Some(kind), ..self }
    }

    pub(crate) const fn then_by(self, kind: Kind) -> Self {
        Self { keys: [self.keys[0], Some(kind)], ..self }
    }

    pub(crate) const fn leniently(self) -> Self {
        Self { lenient: true, ..self }
    }

    pub(crate) const fn as_the_player_knows(self) -> Self {
        Self { is_players_view: true, ..self }
    }

    pub(crate) const fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    /// The rule for the rows of a table that has this one.
    pub(crate) const fn for_rows(self) -> Self {
        Self { keys: [self.keys[1], None], ..self }
    }
}
