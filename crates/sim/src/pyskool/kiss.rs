//! Kissing someone into doing the hero's lines, for as long as her goodwill lasts.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Pose};

use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::doors;
use crate::core::index::{Among, Index, move_to};
use crate::core::movement::cancel_stride;
use crate::school::{knockdown, lines};
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;

/// How much goodwill each partner has lost.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Grudges(Map<i32>);

impl Grudges {
    pub fn goodwill(&self, game: &Game, who: Id) -> i32 {
        game.settings.goodwill.saturating_sub(self.0.get(&who).copied().unwrap_or(0)).max(0)
    }

    fn add(world: &mut World, who: Id, amount: i32) {
        let mut grudges = world.resource_mut::<Self>();
        let grudge = grudges.0.entry(who).or_default();
        *grudge = grudge.saturating_add(amount);
    }
}

pub(crate) fn lose_goodwill(world: &mut World, game: &Game, who: Id) {
    if game.has_pose(who, Pose::Kissing) {
        Grudges::add(world, who, game.settings.knockdown_cost);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kiss {
    /// He is about to find out whether anyone is there.
    Lean,
    /// Nobody was. He holds a stride's pose for so many turns, and goes back to this one.
    Missed(u8, Pose),
    /// With this partner, who was in this pose.
    Kissing(Id, Pose),
    Slapped(Id, Pose),
    Over,
}

impl Kiss {
    pub(crate) fn is_possible(game: &Game) -> bool {
        game.sprites.values().any(|sprites| sprites.poses.contains_key(&Pose::Kissing.id()))
    }

    fn lean(world: &mut World, game: &Game, me: Entity) -> Self {
        let body = world.body(me);
        let Some(her) = partner(world, game, body) else {
            world.set_pose(me, body.pose.next_in_stride());
            return Self::Missed(1, body.pose);
        };
        cancel_stride(world, her);
        world.stack_mut(her).push(Held);
        let (id, hers) = (world.id_of(her), world.body(her));
        if world.resource::<Grudges>().goodwill(game, id) == 0 {
            world.set_pose(her, Pose::ArmUp);
            return Self::Slapped(id, hers.pose);
        }
        Grudges::add(world, id, game.settings.kiss_cost);
        move_to(world, me, body.ahead(1));
        move_to(world, her, hers.ahead(1));
        // Her picture of a kiss has both of them in it.
        world.change_body(me, |his| his.hidden = true);
        world.change_body(her, |hers| (hers.pose, hers.facing) = (Pose::Kissing, body.facing));
        Self::Kissing(id, hers.pose)
    }
}

fn partner(world: &World, game: &Game, his: Body) -> Option<Entity> {
    let there = his.ahead(game.settings.kiss_distance);
    let is_clear =
        |at, facing| game.floor_at(at).is_some() && doors::blocking(world, game, at, facing).is_none();
    let is_willing = |&her: &Entity| {
        let hers = world.body(her);
        hers.facing != his.facing
            && hers.pose.is_standing()
            && world.stack(her).is_interruptible()
            && game.has_pose(world.id_of(her), Pose::Kissing)
    };
    let her = world.resource::<Index>().at(there, Among::Everyone).find(is_willing)?;
    let meet_on_floor =
        [his.ahead(1), there.ahead(his.facing, -1)].iter().all(|at| game.floor_at(*at).is_some());
    (meet_on_floor && is_clear(his.at, his.facing) && is_clear(there, his.facing.opposite())).then_some(her)
}

impl Act for Kiss {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        *self = match *self {
            Self::Lean => Self::lean(world, game, me),
            Self::Missed(turns @ 1.., pose) => Self::Missed(turns - 1, pose),
            Self::Over => return Step::Done,
            ending => {
                self.cancel(world, game, me);
                match ending {
                    Self::Kissing(with, _) => {
                        lines::add_to_total(world, game, -game.settings.kiss_lines);
                        world.log(Event::Kiss { with });
                    }
                    Self::Slapped(..) => {
                        knockdown::deck(world, game, me);
                        return Step::Finish;
                    }
                    _ => {}
                }
                Self::Over
            }
        };
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        match *self {
            Self::Missed(_, pose) => world.set_pose(me, pose),
            Self::Kissing(her, pose) | Self::Slapped(her, pose) => {
                world.change_body(me, |his| his.hidden = false);
                let facing = world.body(me).facing.opposite();
                if let Some(her) = world.actor(her).filter(|&her| !world.body(her).pose.is_knocked_down()) {
                    world.change_body(her, |hers| (hers.pose, hers.facing) = (pose, facing));
                }
            }
            Self::Lean | Self::Over => {}
        }
    }
}

/// Keeps a partner still for as long as the kiss lasts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held;

impl Act for Held {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, _: &Game, _: Entity) -> Step {
        let his = world.stack(world.hero()).top();
        Step::done_if(!matches!(his, Some(Frame::Kiss(Kiss::Kissing(..) | Kiss::Slapped(..)))))
    }
}
