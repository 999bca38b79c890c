//! The ways about the school, as the hero walks them.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use skoolyard_content::{BarrierKind, Facing, Game, Id, Point};
use skoolyard_sim::{Action, School};

pub const BOTH_WAYS: [Facing; 2] = [Facing::Left, Facing::Right];

/// The detour, in tiles, that is better than waiting for someone to open a door.
const DOOR_DETOUR: u32 = 200;
/// The same for a door that he has never seen opened.
const DISUSED_DOOR_DETOUR: u32 = 600;

/// A place to stand, and the way to face there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stance {
    pub at: Point,
    pub facing: Facing,
}

impl Stance {
    /// Facing `target` from so many columns away.
    pub const fn before(target: Point, facing: Facing, columns: i32) -> Self {
        Self { at: target.ahead(facing, -columns), facing }
    }

    /// Where the hero is when his raised hand is on a tile.
    pub fn touching(game: &Game, tile: Point, facing: Facing) -> Self {
        Self::before(tile, facing, if facing == Facing::Right { game.settings.sprite_size.x - 1 } else { 0 })
    }

    pub const fn below(self, rows: i32) -> Self {
        Self { at: self.at.up(-rows), ..self }
    }
}

/// One stride of a route.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub to: Point,
    pub facing: Facing,
    /// The key that takes it, once he faces that way.
    pub key: Action,
    pub door: Option<Id>,
    /// How many strides the route has, from this one on.
    pub left: u32,
}

/// The first step from everywhere that leads to one goal.
type Signposts = FxHashMap<Point, Step>;

pub struct Atlas<'a> {
    game: &'a Game,
    doors_in_use: &'a [Id],
    /// The steps that lead to each tile of ground, with where they start.
    arrivals: FxHashMap<Point, Vec<(Point, Step)>>,
    to_places: RefCell<FxHashMap<Point, Rc<Signposts>>>,
    to_refuge: Signposts,
}

impl<'a> Atlas<'a> {
    pub fn new(game: &'a Game, doors_in_use: &'a [Id]) -> Self {
        let floors = game.floors.values().flat_map(|floor| floor.x.range().map(|x| Point::new(x, floor.y)));
        let steps = game.staircases.values().flat_map(|stairs| stairs.positions());
        let ground: Vec<_> = floors.chain(steps.filter(|&at| game.layout.spot(at).is_step)).collect();
        let mut arrivals = FxHashMap::<_, Vec<_>>::default();
        for &from in &ground {
            for step in BOTH_WAYS.into_iter().flat_map(|facing| steps_from(game, from, facing)) {
                arrivals.entry(step.to).or_default().push((from, step));
            }
        }
        let mut atlas = Self {
            game,
            doors_in_use,
            arrivals,
            to_places: RefCell::default(),
            to_refuge: Signposts::default(),
        };
        atlas.to_refuge = atlas.signpost(ground.into_iter().filter(|&at| is_refuge(game, at)));
        atlas
    }

    /// Whether the hero can walk on to a tile.
    pub fn is_ground(&self, at: Point) -> bool {
        self.arrivals.contains_key(&at)
    }

    /// Whether he could stand at one place with a clear shot at another.
    pub fn is_in_line(&self, from: Point, to: Point) -> bool {
        self.is_ground(from) && !self.game.layout.wall_between(from, to)
    }

    /// The first step from one place to another, unless he is there or there is no way.
    pub fn step(&self, from: Point, to: Point) -> Option<Step> {
        self.signposts_to(to).get(&from).copied()
    }

    /// The first step to the nearest place where he may loiter.
    pub fn step_to_refuge(&self, from: Point) -> Option<Step> {
        self.to_refuge.get(&from).copied()
    }

    pub fn route(&self, from: Point, to: Point) -> impl Iterator<Item = Step> + use<> {
        let signposts = self.signposts_to(to);
        std::iter::successors(signposts.get(&from).copied(), move |step| signposts.get(&step.to).copied())
    }

    /// The ticks that it takes to walk somewhere and turn round there, if there is a way.
    pub fn ticks(&self, from: Point, to: Point) -> Option<u64> {
        let strides = if from == to { 0 } else { self.step(from, to)?.left };
        Some(u64::from(strides + 2) * 2 * self.game.settings.hero_gap as u64)
    }

    /// The doors on the hero's way that are shut, that he cannot open, and that are not in everyday use.
    pub fn locked_doors(&self, school: &School, to: Point) -> impl Iterator<Item = Id> {
        let settings = &self.game.settings;
        self.route(school.hero().body.at, to).filter_map(|step| step.door).filter(move |&door| {
            let is_passable = match settings.storeroom_door == Some(door) {
                true => school.pockets().storeroom_key,
                false => self.game.doors.get(&door).is_some_and(|door| door.shuts_after > 0),
            };
            !is_passable && school.is_shut(door) == Some(true)
        })
    }

    fn signposts_to(&self, goal: Point) -> Rc<Signposts> {
        self.to_places.borrow_mut().entry(goal).or_insert_with(|| Rc::new(self.signpost([goal]))).clone()
    }

    /// Searches outwards from the goals, cheapest first.
    fn signpost(&self, goals: impl IntoIterator<Item = Point>) -> Signposts {
        let mut costs: FxHashMap<Point, u32> = goals.into_iter().map(|goal| (goal, 0)).collect();
        let mut frontier: BinaryHeap<_> = costs.keys().map(|at| Reverse((0, at.x, at.y, 0))).collect();
        let mut signposts = Signposts::default();
        let detour = |door| if self.doors_in_use.contains(&door) { DOOR_DETOUR } else { DISUSED_DOOR_DETOUR };
        while let Some(Reverse((cost, x, y, strides))) = frontier.pop() {
            for &(from, step) in self.arrivals.get(&Point::new(x, y)).into_iter().flatten() {
                let cost = cost + 1 + step.door.map_or(0, detour);
                if costs.get(&from).is_none_or(|&known| cost < known) {
                    costs.insert(from, cost);
                    signposts.insert(from, Step { left: strides + 1, ..step });
                    frontier.push(Reverse((cost, from.x, from.y, strides + 1)));
                }
            }
        }
        signposts
    }
}

/// The level step and the step on stairs that can be taken from a tile, facing one way.
fn steps_from(game: &Game, from: Point, facing: Facing) -> impl Iterator<Item = Step> {
    let barriers = || game.layout.barriers_facing(from, facing);
    let is_walled = barriers().any(|barrier| barrier.kind != BarrierKind::Door);
    let door = barriers().next().map(|barrier| barrier.id);
    let step = move |to, key| Step { to, facing, key, door, left: 0 };
    let (ahead, stairs) = (from.ahead(facing, 1), game.staircase_at(from, facing));
    let climb = stairs.map(|stairs| match stairs.upwards() == facing {
        true => step(ahead.up(1), Action::Up),
        false => step(ahead.up(-1), Action::Down),
    });
    let is_level = game.floor_at(from).is_some()
        && game.floor_at(ahead).is_some()
        && !stairs.is_some_and(|stairs| stairs.forced);
    is_level.then(|| step(ahead, Action::walk(facing))).into_iter().chain(climb).filter(move |_| !is_walled)
}

/// Whether the hero may stand here for as long as he has no class, and hold up nobody who locks a door.
fn is_refuge(game: &Game, at: Point) -> bool {
    let spot = game.layout.spot(at);
    let in_doorway = game.doors.values().any(|door| door.rows.contains(at.y) && (door.x - at.x).abs() <= 3);
    spot.floor.is_some()
        && !spot.is_no_go
        && !in_doorway
        && !game.room_at(at).is_some_and(|(_, room)| room.lessons_only)
        && !game.settings.playground.is_some_and(|columns| columns.contains(at.x))
}
