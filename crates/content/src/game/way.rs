//! The way from one place to another: the one query behind walkers, the arrow, the inspector and the checks.

use super::Game;
use crate::Point;
use crate::schema::{Content, Routing};

/// Something on a way that may be closed to someone. Each number is an index into that table of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gate {
    /// A door or a window, among the layout's barriers.
    Barrier(u16),
    Region(u16),
    Staircase(u16),
    Link(u16),
}

/// A straight part of a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub to: Point,
    /// The staircase or link that it takes, unless it is along a floor.
    pub by: Option<Gate>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Way {
    pub legs: Vec<Leg>,
}

impl Way {
    /// Where each leg ends.
    pub fn corners(&self) -> impl Iterator<Item = Point> {
        self.legs.iter().map(|leg| leg.to)
    }

    /// Goes on to a place, unless the way is there already.
    pub(super) fn extend(&mut self, from: Point, to: Point, by: Option<Gate>) {
        match self.legs.last_mut() {
            _ if from == to => {}
            Some(last) if last.by.is_none() && by.is_none() => last.to = to,
            _ => self.legs.push(Leg { to, by }),
        }
    }
}

impl Content {
    pub fn routing(&self) -> Routing {
        match self.settings.routing {
            _ if !self.routes.is_empty() => Routing::ByFloor,
            Some(chosen) => chosen,
            // Only a game that came from ini files has a classic look, and it keeps their ways.
            None if self.classic.is_some() => Routing::ByFloor,
            None => Routing::Shortest,
        }
    }
}

impl Game {
    /// The [nearest floor spot](Self::nearest_floor_spot), or the closest of all if there is no floor beneath.
    pub fn landing_place(&self, at: Point) -> Point {
        let below = self.nearest_floor_spot(at);
        if self.floor_at(below).is_some() {
            return below;
        }
        let spots = self.floors.values().map(|it| Point::new(at.x.clamp(it.x.min, it.x.max), it.y));
        spots.min_by_key(|spot| spot.x.abs_diff(at.x).max(spot.y.abs_diff(at.y))).unwrap_or(at)
    }

    /// The way between two places on floors, for someone to whom `is_open` says what is open.
    pub fn way(&self, from: Point, to: Point, is_open: impl FnMut(Gate) -> bool) -> Option<Way> {
        match self.routing() {
            Routing::Shortest => self.network.shortest(&self.layout, from, to, is_open),
            Routing::ByFloor => self.way_by_floor(from, to),
        }
    }

    fn way_by_floor(&self, mut at: Point, to: Point) -> Option<Way> {
        let (mut floor, last) = (self.layout.spot(at).floor?, self.layout.spot(to).floor?);
        let mut way = Way::default();
        for _ in 0..self.floors.len() {
            if floor == last {
                way.extend(at, to, None);
                return Some(way);
            }
            let index = self.ways.first_staircase(floor, last)?;
            let stairs = &self.staircases[usize::from(index)];
            let (near, far) = if stairs.bottom.y == at.y {
                (stairs.bottom, stairs.top)
            } else {
                (stairs.top, stairs.bottom)
            };
            way.extend(at, near, None);
            way.extend(near, far, Some(Gate::Staircase(index)));
            (at, floor) = (far, self.ways.other_end(index, floor)?);
        }
        None
    }
}
