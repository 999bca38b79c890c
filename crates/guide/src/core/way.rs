//! The way from the hero to somewhere else, and the key that takes him along it.

use skoolyard_content::schema::Staircase;
use skoolyard_content::{BarrierKind, Facing, Game, Gate, Id, Interval, Point, Trait};
use skoolyard_sim::{Action, Frame, School, Stride};

/// From how many steps before a staircase the key to hold is Up or Down, since both walk on until they
/// reach one.
const RUN_UP: i32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// Where it starts, each end of each staircase and link, and where it ends.
    pub corners: Vec<Point>,
    /// The first shut door on it that the hero cannot open.
    pub blocked_by: Option<Id>,
}

impl Way {
    /// The way from the hero to a place on a floor, if there is one.
    pub fn to(school: &School, place: Point) -> Option<Self> {
        let (game, from) = (school.game(), footing(school));
        let open = route_through(game, from, place, |gate| school.is_open_to(game.hero_id(), gate));
        let corners = open.or_else(|| route(game, from, place))?;
        Some(Self { blocked_by: first_barrier(school, &corners), corners })
    }

    pub fn steps(&self) -> i32 {
        length(&self.corners)
    }

    /// The direction to hold, until he is there. With [`KeyHelp`](crate::KeyHelp) he need not turn to
    /// face the stairs.
    pub fn key(&self, school: &School, is_helped: bool) -> Option<Action> {
        let (game, facing) = (school.game(), school.hero().body.facing);
        let way = |from: Point, to: Point| Facing::towards(from.x, to.x).unwrap_or(facing);
        let climb = |from: Point, to: Point| if to.y < from.y { Action::Up } else { Action::Down };
        Some(match *self.corners.as_slice() {
            [here, next, ..] if next.y != here.y => {
                let is_ready = is_helped || facing == way(here, next) || game.layout.spot(here).is_step;
                if is_ready { climb(here, next) } else { Action::walk(way(here, next)) }
            }
            [here, end, beyond, ..] => {
                let key = climb(end, beyond);
                let is_near = |at: Point, steps| at.y == here.y && (at.x - here.x).abs() <= steps;
                let mut ends = game.staircases.values().filter_map(|stairs| entrance(stairs, key));
                let is_ready = is_near(end, RUN_UP)
                    && facing == way(here, end)
                    && (is_helped || facing == way(end, beyond))
                    && ends.all(|(other, _)| other == end || !is_near(other, RUN_UP + 1));
                if is_ready { key } else { Action::walk(way(here, end)) }
            }
            [here, there] => Action::walk(way(here, there)),
            _ => return None,
        })
    }
}

/// Where to stand, and which way to face, for a key to take a staircase.
pub(crate) const fn entrance(stairs: &Staircase, key: Action) -> Option<(Point, Facing)> {
    match key {
        Action::Up => Some((stairs.bottom, stairs.upwards())),
        Action::Down => Some((stairs.top, stairs.upwards().opposite())),
        _ => None,
    }
}

/// Where the hero will next have both feet on a floor or a step.
pub(crate) fn footing(school: &School) -> Point {
    let (game, hero) = (school.game(), school.hero());
    let at = match (hero.stack.top(), hero.body.stride) {
        (Some(Frame::Jump(jump)), _) => jump.take_off.unwrap_or(hero.body.at),
        (_, Some(Stride::Down)) => hero.body.ahead(1).up(-1),
        (_, Some(_)) => hero.body.ahead(1),
        (_, None) => hero.body.at,
    };
    if game.layout.spot(at).is_ground() { at } else { game.nearest_floor_spot(at) }
}

/// The corners of the way from a floor or a step to a floor, were everything open.
pub(crate) fn route(game: &Game, from: Point, to: Point) -> Option<Vec<Point>> {
    route_through(game, from, to, |gate| !matches!(gate, Gate::Link(_)) || !game.actions.is_empty())
}

/// From a step, the hero can go to either end of the stairs.
fn route_through(game: &Game, from: Point, to: Point, is_open: impl Fn(Gate) -> bool) -> Option<Vec<Point>> {
    let starts = game.staircase_under(from).map_or([from; 2], |stairs| [stairs.top, stairs.bottom]);
    let routes = starts.into_iter().filter_map(|start| {
        let mut corners = vec![from, start];
        corners.extend(game.way(start, to, &is_open)?.corners());
        corners.dedup();
        Some(corners)
    });
    routes.min_by_key(|corners| length(corners))
}

/// The first shut door on a way that the hero cannot open.
pub(crate) fn first_barrier(school: &School, corners: &[Point]) -> Option<Id> {
    let game = school.game();
    let has_key = |door| school.pockets().storeroom_key && game.settings.storeroom_door == Some(door);
    let blocks = |door: &Id| {
        school.is_shut(*door) == Some(true) && !has_key(*door) && !game.hero[0].is(Trait::OpensDoors)
    };
    doors_along(game, corners).into_iter().find(blocks)
}

pub(crate) fn length(corners: &[Point]) -> i32 {
    corners.windows(2).map(|leg| leg[0].steps_to(leg[1])).sum()
}

/// The rows that someone fills, from his head to his feet.
pub(crate) fn rows_of(game: &Game, at: Point) -> Interval {
    Interval::new(at.y, at.y + game.settings.sprite_size.y - 1)
}

/// The doors on a way, shut or open, in the order in which they are met.
pub(crate) fn doors_along(game: &Game, corners: &[Point]) -> Vec<Id> {
    let legs = corners.windows(2).filter(|leg| leg[0].y == leg[1].y);
    let doors = legs.flat_map(|leg| {
        let columns = Interval::between(leg[0].x, leg[1].x);
        let rows = rows_of(game, leg[0]);
        let mut doors = Vec::from_iter(game.layout.barriers().iter().filter(|it| {
            it.kind == BarrierKind::Door
                && columns.min < it.x
                && it.x <= columns.max
                && it.rows.overlaps(rows)
        }));
        doors.sort_by_key(|door| (door.x - leg[0].x).abs());
        doors
    });
    doors.map(|door| door.id).collect()
}
