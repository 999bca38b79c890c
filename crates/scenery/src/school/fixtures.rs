//! The parts of the school whose pictures change in play, and so are not baked.

use skoolyard_content::{Id, Point};

/// Something that is drawn over the baked picture, and behind the people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub subject: Subject,
    /// The world pixel for the anchor of its piece.
    pub at: Point,
    /// Whether its piece is mirrored about that anchor.
    pub mirrored: bool,
    /// How the names of its pieces start.
    family: &'static str,
}

/// What a fixture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// An index into the game's `shields`.
    Shield(usize),
    Safe,
    /// One of the game's `doors`, whether it is drawn as a door, a gate or a cabinet.
    Door(Id),
    Window(Id),
    Cup(Id),
}

/// One of the ways that a fixture can look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    Dull,
    Lit,
    Shut,
    Open,
    Empty,
    Water,
    Sherry,
    Frog,
}

/// The bike, until its chain comes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChainedBike {
    /// The sprite set whose `BIKE_UPRIGHT` cell shows it.
    pub sprites: Id,
    /// The world pixel for that cell's [`FEET`](crate::FEET), and for the anchor of [`Self::CHAIN`].
    pub at: Point,
}

impl ChainedBike {
    /// The piece that is drawn over it.
    pub const CHAIN: &str = "bike/chain";
}

impl Fixture {
    /// The states that it has pieces for. It is in the first until something happens to it.
    pub const fn states(&self) -> &'static [State] {
        match self.subject {
            Subject::Shield(_) => &[State::Dull, State::Lit],
            Subject::Safe | Subject::Door(_) | Subject::Window(_) => &[State::Shut, State::Open],
            Subject::Cup(_) => &[State::Empty, State::Water, State::Sherry, State::Frog],
        }
    }

    /// The name of the piece that shows it in a state, such as `shield/2/lit`.
    pub fn piece(&self, state: State) -> String {
        let ending = match state {
            State::Dull => "dull",
            State::Lit => "lit",
            State::Shut => "shut",
            State::Open => "open",
            State::Empty => "empty",
            State::Water => "water",
            State::Sherry => "sherry",
            State::Frog => "frog",
        };
        format!("{}/{ending}", self.family)
    }
}
