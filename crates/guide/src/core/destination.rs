//! A place to stand, and what to do there.

use skoolyard_content::schema::Room;
use skoolyard_content::{Facing, Id, Point};
use skoolyard_sim::{Action, Body, School, hand};

use crate::Guide;
use crate::core::objective::Goal;
use crate::core::way::{first_barrier, length, route};

pub(crate) const FACINGS: [Facing; 2] = [Facing::Left, Facing::Right];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Destination {
    /// Where to stand. Someone to keep away from has no such place.
    pub at: Option<Point>,
    /// How many steps short of it is near enough.
    pub slack: i32,
    pub facing: Option<Facing>,
    /// Whether [`KeyHelp`](crate::KeyHelp) will take the last step for him, and turn him round.
    pub is_forgiving: bool,
    /// Whether the job is one for the catapult.
    pub is_shot: bool,
    /// What to press on getting there.
    pub action: Option<Action>,
    /// What to say then.
    pub words: Option<&'static str>,
    /// The tile, the person and the room that it is about.
    pub tile: Option<Point>,
    pub who: Option<Id>,
    pub room: Option<Id>,
}

impl Destination {
    pub(crate) fn at(at: Point) -> Self {
        Self { at: Some(at), ..Self::default() }
    }

    pub(crate) const fn facing(self, facing: Facing) -> Self {
        Self { facing: Some(facing), ..self }
    }

    pub(crate) const fn to(self, action: Action, words: &'static str) -> Self {
        Self { action: Some(action), words: Some(words), ..self }
    }

    pub(crate) const fn shooting(self) -> Self {
        Self { is_shot: true, ..self }
    }

    pub(crate) const fn saying(self, words: &'static str) -> Self {
        Self { words: Some(words), ..self }
    }
}

impl Guide<'_> {
    /// The key that brings the hero nearer to a goal's destination, until he is there.
    pub fn key_towards(&self, goal: &Goal, is_helped: bool) -> Option<Action> {
        let (way, destination) = goal.way.as_ref().zip(goal.destination)?;
        if is_helped && destination.is_forgiving && way.steps() <= 1 && self.hero.pose.is_standing() {
            return None;
        }
        let is_near = way.steps() <= destination.slack && way.corners.len() <= 2;
        let turn = destination.facing.filter(|facing| *facing != self.hero.facing).map(Action::walk);
        let key = if is_near { turn } else { way.key(self.school, is_helped) }?;
        let is_down = self.hero.pose.is_sitting() || self.hero.pose.is_knocked_down();
        Some(if is_down { Action::SitStand } else { key })
    }

    /// The best of several: in the hero's class, not behind a door, not out of bounds, and then nearest.
    pub(crate) fn nearest(&self, choices: impl IntoIterator<Item = Destination>) -> Option<Destination> {
        let class = self.lesson_room().map(|(_, room)| room);
        let mut ranked = Vec::from_iter(choices.into_iter().filter_map(|choice| {
            let (at, corners) = (choice.at?, route(self.game, self.here, choice.at?)?);
            let is_truancy = class.is_some_and(|room| !room.holds(at));
            let must_turn = choice.facing.is_some_and(|facing| facing != self.hero.facing);
            let is_no_go = self.game.layout.spot(at).is_no_go;
            Some(((is_truancy, is_no_go, length(&corners), must_turn), corners, choice))
        }));
        ranked.sort_by_key(|(rank, ..)| *rank);
        // Looking for doors is the slow part, so it stops at the first way that has none shut.
        let &((least_truancy, ..), _, best) = ranked.first()?;
        let mut rivals = ranked.iter().take_while(|((is_truancy, ..), ..)| *is_truancy == least_truancy);
        Some(
            rivals
                .find(|(_, corners, _)| first_barrier(self.school, corners).is_none())
                .map_or(best, |it| it.2),
        )
    }

    /// Just inside a room, at the end that the hero will come to.
    pub(crate) fn doorway(&self, room: &Room) -> Destination {
        let end = |x| Destination::at(Point::new(x, room.y));
        let inside = end(self.here.x.clamp(room.x.min, room.x.max));
        match room.holds(self.here) {
            true => inside,
            false => self.nearest([end(room.x.min), end(room.x.max)]).unwrap_or(inside),
        }
    }

    pub(crate) fn person(&self, who: Id, slack: i32) -> Option<Destination> {
        let (_, body) = self.bodies([&who]).next()?;
        Some(Destination { who: Some(who), slack, ..Destination::at(self.game.nearest_floor_spot(body.at)) })
    }

    pub(crate) fn jump_at(&self, tile: Point, words: &'static str) -> Option<Destination> {
        self.nearest(take_offs(self.school, tile).map(|(at, facing)| {
            Destination { tile: Some(tile), is_forgiving: true, ..Destination::at(at) }
                .facing(facing)
                .to(Action::Jump, words)
        }))
    }

    /// Underneath a tile that is out of reach.
    pub(crate) fn below(&self, tile: Point) -> Destination {
        let at = self.game.nearest_floor_spot(tile.ahead(Facing::Left, 1));
        Destination { tile: Some(tile), slack: 2, ..Destination::at(at) }
    }
}

/// Where a jump puts the hero's hand on a tile, facing each way.
pub(crate) fn take_offs(school: &School, tile: Point) -> [(Point, Facing); 2] {
    FACINGS.map(|facing| {
        let reach = hand(school.game(), Body { at: Point::default(), facing, ..school.hero().body });
        ((tile - reach).up(-1), facing)
    })
}
