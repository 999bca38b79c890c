//! The parts of the school whose pictures change in play, and so are not baked.

use skoolyard_content::schema::Door;
use skoolyard_content::{Game, Id, Point};

use crate::plan::{Plan, base, edge, is_cabinet};
use crate::{TILE, feet};

const SHIELDS: [&str; 4] = ["shield/0", "shield/1", "shield/2", "shield/3"];
pub(super) const GATE: &str = "gate";

/// Something that is drawn over the baked picture, and behind the people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub subject: Subject,
    /// The world pixel for the anchor of its piece.
    pub at: Point,
    /// Whether its piece is mirrored about that anchor.
    pub mirrored: bool,
    /// How the names of its pieces start.
    pub(super) family: &'static str,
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

pub(super) fn list(game: &Game, plan: &Plan) -> Vec<Fixture> {
    let shields = game.shields.iter().zip(SHIELDS.iter().cycle()).enumerate();
    let shields = shields.map(|(index, (shield, family))| on_tile(Subject::Shield(index), family, shield.at));
    let cups = game.cups.iter().map(|(id, at)| on_tile(Subject::Cup(*id), "cup", *at));
    let safe = game.safe.iter().map(|safe| on_tile(Subject::Safe, "safe", safe.at));
    let doors = game.doors.iter().map(|(id, it)| door(game, plan, *id, it));
    let windows = game.windows.iter().map(|(id, window)| Fixture {
        subject: Subject::Window(*id),
        at: Point::new(edge(window.x), (window.rows.max + 1) * TILE),
        // It opens outwards.
        mirrored: window.opened_from.x >= window.x,
        family: "casement",
    });
    shields.chain(cups).chain(safe).chain(doors).chain(windows).collect()
}

fn on_tile(subject: Subject, family: &'static str, tile: Point) -> Fixture {
    Fixture { subject, at: Point::new(tile.x * TILE, tile.y * TILE), mirrored: false, family }
}

fn door(game: &Game, plan: &Plan, id: Id, door: &Door) -> Fixture {
    let subject = Subject::Door(id);
    if is_cabinet(game, id, door) {
        return on_tile(subject, "cabinet", door.picture_at.unwrap_or(Point::new(door.x, door.rows.min)));
    }
    let storey = plan.storey_of(door);
    let at = Point::new(edge(door.x), base(storey.map_or(door.rows.max - 3, |storey| storey.y)) - 5);
    let is_indoors = |x| storey.is_none_or(|storey| storey.cell(x).is_indoors());
    if !is_indoors(door.x - 1) && !is_indoors(door.x) {
        return Fixture { subject, at, mirrored: false, family: GATE };
    }
    let mirrored = door.picture_at.map_or(!is_indoors(door.x), |picture| picture.x < door.x);
    Fixture { subject, at, mirrored, family: "door" }
}

pub(super) fn chained_bike(game: &Game) -> Option<ChainedBike> {
    // It leans on the tree, a little behind whoever walks past.
    game.bike.values().next().map(|bike| ChainedBike { sprites: bike.sprites, at: feet(bike.at).up(3) })
}
