//! Answers a quest's questions about the school.

use bevy_ecs::prelude::*;
use skoolyard_content::adventure::Condition;
use skoolyard_content::schema::Room;
use skoolyard_content::{Game, Id, Point};
use skoolyard_quest::{School, Site};

use crate::core::hero;
use crate::core::rules::{self, Parties};
use crate::wiring::hooks;

/// How many columns away the hero can reach something on his floor.
const REACH: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Host<'a> {
    pub world: &'a World,
    pub game: &'a Game,
}

impl Host<'_> {
    /// Where something lies. In a room, that is the middle of its floor.
    pub fn point(&self, site: Site) -> Option<Point> {
        match site {
            Site::Spot(at) => Some(at),
            Site::Named(place) => self
                .game
                .locations
                .get(&place)
                .copied()
                .or_else(|| self.game.rooms.get(&place).map(Room::middle))
                .or_else(|| {
                    self.game.regions.get(&place).map(|it| Point::new(it.x.min.midpoint(it.x.max), it.y))
                }),
        }
    }
}

impl School for Host<'_> {
    fn holds(&self, condition: &Condition) -> bool {
        Parties::hero(self.world).find(self.world, self.game).holds(condition)
    }

    fn hero(&self) -> Point {
        hero::floor_spot(self.world, self.game)
    }

    fn reaches(&self, site: Site) -> bool {
        let hero = hooks::hero_footing(self.world);
        let is_near = |at: Point| {
            at.y == hero.y && (at.x - hero.x).abs() <= REACH && !self.game.layout.wall_between(hero, at)
        };
        self.point(site).is_some_and(is_near)
    }

    fn is_at(&self, site: Site, place: Id) -> bool {
        let Some(at) = self.point(site) else { return false };
        rules::ground_holds(self.game, place, at) == Some(true)
    }
}
