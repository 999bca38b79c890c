//! Whom and what a name in a rule stands for. "He" is `"$me"`.

use bevy_ecs::prelude::*;
use skoolyard_content::language::{IT, ME};
use skoolyard_content::{Game, Id, Point};

use crate::core::actor::WorldExt;
use crate::core::{aside, things};

/// Who `"$me"` and `"$it"` are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parties {
    pub me: Entity,
    pub it: Option<Entity>,
    /// Where `it` was when he noticed it, or where a stimulus with no body came from.
    pub spot: Option<Point>,
}

impl Parties {
    pub const fn only(me: Entity) -> Self {
        Self { me, it: None, spot: None }
    }

    pub fn hero(world: &World) -> Self {
        Self::only(world.hero())
    }

    /// Someone, and whatever has made him break off.
    pub fn of(world: &World, me: Entity) -> Self {
        let aside = aside::of(world, me);
        Self { me, it: aside.and_then(|it| world.actor(it.about?)), spot: aside.and_then(|it| it.spot) }
    }

    pub const fn with(self, it: Entity) -> Self {
        Self { it: Some(it), ..self }
    }

    /// Everyone and everything that a name stands for, about or not.
    pub fn bodies<'a>(
        self,
        world: &'a World,
        game: &'a Game,
        name: &'a Id,
    ) -> impl Iterator<Item = Entity> + Clone + use<'a> {
        let (party, named) = match *name {
            name if name == *ME => (Some(self.me), &[][..]),
            name if name == *IT => (self.it, &[][..]),
            _ => (None, game.bodies_named(name)),
        };
        party.into_iter().chain(named.iter().filter_map(|id| world.actor(*id)))
    }

    /// Of those that are about and that `suits`, one that he holds, or else the nearest to him.
    pub fn nearest(
        self,
        world: &World,
        game: &Game,
        name: Id,
        suits: impl Fn(Entity) -> bool,
    ) -> Option<Entity> {
        let here = things::place_of(world, self.me);
        let about = self.bodies(world, game, &name).filter(|&it| things::is_about(world, it) && suits(it));
        about.min_by_key(|&it| {
            let gap = things::place_of(world, it) - here;
            (things::holder_of(world, it) != Some(self.me), gap.y.abs(), gap.x.abs())
        })
    }

    /// The spot on a floor that a name stands for. Those who share a room or a region spread out along it.
    pub fn place(self, world: &World, game: &Game, name: Id) -> Option<Point> {
        if let Some(at) = game.locations.get(&name) {
            return Some(*at);
        }
        let room = game.rooms.get(&name).map(|room| (room.x, room.y));
        if let Some((x, y)) = room.or_else(|| game.regions.get(&name).map(|region| (region.x, region.y))) {
            let margin = ((x.max - x.min) / 4).min(2);
            let width = x.max - x.min - 2 * margin + 1;
            // A stride that divides the width would come back to the same few spots.
            let stride = [5, 7, 11].into_iter().find(|stride| width % stride != 0).unwrap_or(13);
            let wanted = x.min + margin + (width / 2 + stride * world.role(self.me).order as i32) % width;
            let floor = x.range().map(|x| Point::new(x, y)).filter(|at| game.floor_at(*at).is_some());
            return floor.min_by_key(|at| (at.x - wanted).abs());
        }
        let body = || self.nearest(world, game, name, |_| true).map(|it| things::place_of(world, it));
        self.spot.filter(|_| name == *IT).or_else(body).map(|at| game.landing_place(at))
    }
}
