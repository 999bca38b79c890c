//! Ladders, slides and passages.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::LinkKind;
use skoolyard_content::{Facing, Game, Id, Point, Pose};

use super::act::{Act, Step};
use super::actor::WorldExt;
use super::ground;
use super::rules::Parties;
use crate::wiring::frames::Frame;

/// Goes along a link, a tile at a time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cross {
    pub link: Id,
    pub to: Point,
}

pub(crate) fn is_crossing(world: &World, who: Entity) -> bool {
    far_end(world, who).is_some()
}

/// Where the link that someone is on will bring him out.
pub(crate) fn far_end(world: &World, who: Entity) -> Option<Point> {
    world.stack(who).frames().find_map(|frame| if let Frame::Cross(it) = frame { Some(it.to) } else { None })
}

impl Act for Cross {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let (at, link) = (world.body(me).at, game.links.get(&self.link));
        let Some(link) = link.filter(|link| at != self.to && [link.from, link.to].contains(&self.to)) else {
            self.cancel(world, game, me);
            link.into_iter().for_each(|link| Parties::only(me).cause(world, game, &link.then));
            return Step::Finish;
        };
        let (pose, turns) = match link.kind {
            LinkKind::Ladder => (Pose::from(Id::new("CLIMB")), 2),
            LinkKind::Slide => (Pose::from(Id::new("TUMBLE")), 1),
            LinkKind::Passage => (Pose::Walk0, 2),
        };
        world.change_body(me, |body| {
            body.facing = Facing::towards(at.x, self.to.x).unwrap_or(body.facing);
            body.at = at + Point::new((self.to.x - at.x).signum(), (self.to.y - at.y).signum());
            (body.pose, body.hidden) = (pose, link.kind == LinkKind::Passage);
        });
        let gap = ground::usual_gap(world, game, me);
        world.pace_mut(me).wait(turns * gap);
        Step::Yield
    }

    fn cancel(&self, world: &mut World, game: &Game, me: Entity) {
        let end = game.landing_place(self.to);
        world.change_body(me, |body| (body.at, body.pose, body.hidden) = (end, Pose::Walk0, false));
    }
}
