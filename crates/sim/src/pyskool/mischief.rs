//! Fists, catapults, pistols and stinkbombs, and the habits of those who use them.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Offence, Pose, Trait};

use super::{pellets, stinkbombs, things, water};
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::index::{Among, Index};
use crate::core::movement::destination;
use crate::core::sight;
use crate::school::{knockdown, offences};
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Punch,
    Catapult,
    Pistol,
    Stinkbomb,
}

impl Deed {
    /// The pose on each turn but the last, and the turn on which it takes effect.
    const fn poses(self) -> (&'static [Pose], usize) {
        match self {
            Self::Punch => (&[Pose::Hitting0, Pose::Hitting1, Pose::Hitting1, Pose::Hitting0], 2),
            Self::Catapult => (&[Pose::Catapult0, Pose::Catapult1, Pose::Catapult1, Pose::Catapult0], 2),
            Self::Pistol => (&[Pose::WaterPistol, Pose::WaterPistol], 1),
            Self::Stinkbomb => (&[Pose::ArmUp, Pose::ArmUp], 1),
        }
    }

    const fn offence(self) -> Offence {
        match self {
            Self::Punch => Offence::NoHitting,
            Self::Catapult => Offence::NoCatapults,
            Self::Pistol => Offence::NoWaterPistols,
            Self::Stinkbomb => Offence::NoStinkbombs,
        }
    }

    /// Whether someone has the pictures for it.
    pub(crate) fn is_known_to(self, game: &Game, who: Id) -> bool {
        self.poses().0.iter().all(|pose| game.has_pose(who, *pose))
    }
}

/// One misdeed, from wind-up to recovery. The hero and the others do them alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mischief {
    pub deed: Deed,
    turn: usize,
}

impl Mischief {
    /// The turn on which a teacher can tell what he is doing.
    const TELLING_TURN: usize = 1;

    pub(crate) const fn new(deed: Deed) -> Self {
        Self { deed, turn: 0 }
    }
}

impl Act for Mischief {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let (poses, effect_turn) = self.deed.poses();
        let turn = self.turn;
        if turn > poses.len() {
            return Step::Done;
        }
        self.turn += 1;
        world.set_pose(me, poses.get(turn).copied().unwrap_or(Pose::Walk0));
        let pace = world.pace_mut(me);
        (pace.still, pace.acting) = (false, turn < poses.len());
        if turn == Self::TELLING_TURN {
            offences::commit(world, game, me, self.deed.offence());
        }
        if turn == effect_turn {
            match self.deed {
                Deed::Punch => land_blow(world, game, me),
                Deed::Catapult => pellets::launch(world, game, me),
                Deed::Pistol => water::fire(world, game, me),
                Deed::Stinkbomb => stinkbombs::drop_one(world, game, me),
            }
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        world.pace_mut(me).acting = false;
        world.set_pose(me, Pose::Walk0);
    }
}

/// The first person so many columns ahead who is open to a punch, and looking at the puncher.
fn victim_ahead(world: &World, puncher: Body, columns: i32) -> Option<Entity> {
    let among = Among::OpenToAPunch(puncher.facing.opposite());
    world.resource::<Index>().at(puncher.ahead(columns), among).next()
}

fn land_blow(world: &mut World, game: &Game, me: Entity) {
    let body = world.body(me);
    world.log(Event::Punch { by: world.id_of(me) });
    if let Some(victim) = victim_ahead(world, body, 2) {
        knockdown::hit(world, game, world.id_of(me), victim);
    }
}

/// A habit, which is run on each turn of some other command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Misbehave {
    Punch,
    /// Heads wherever this character is heading, and punches on the way.
    Stalk(Id),
    Fire,
    Trip,
    Run,
}

impl Act for Misbehave {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        let settings = &game.settings;
        let (deed, chance, is_tempted) = match *self {
            Self::Punch | Self::Stalk(_) => {
                if let Self::Stalk(quarry) = *self {
                    head_for(world, me, quarry);
                }
                // He swings from a tile too far off, at someone who is walking into it.
                (Deed::Punch, settings.punch_chance, victim_ahead(world, body, 3).is_some())
            }
            Self::Fire => {
                let is_loaded = body.at.x % 4 == 0 && things::ready(world, me, Kind::Pellet).is_some();
                (Deed::Catapult, settings.catapult_chance, is_loaded)
            }
            Self::Trip | Self::Run => {
                world.pace_mut(me).fix_running();
                if *self == Self::Trip {
                    trip_people_up(world, game, me, body);
                }
                return Step::Done;
            }
        };
        if is_tempted && is_unwatched(world, game, me, body) && world.dice().chance(chance) {
            Step::push(Mischief::new(deed))
        } else {
            Step::Done
        }
    }
}

fn is_unwatched(world: &World, game: &Game, me: Entity, body: Body) -> bool {
    let is_watching = |adult| adult != me && sight::sees(game, world.body(adult), body.at);
    let mut adults =
        world.resource::<Index>().around(body.at, game.settings.sight, Among::Those(Trait::Adult));
    body.pose.is_standing() && !game.layout.spot(body.at).is_step && !adults.any(is_watching)
}

fn head_for(world: &mut World, me: Entity, quarry: Id) {
    if let Some(to) = world.actor(quarry).and_then(|quarry| destination(world, quarry))
        && let Some(Frame::Travel(travel)) = world.stack_mut(me).bottom_mut()
    {
        travel.to = to;
    }
}

fn trip_people_up(world: &mut World, game: &Game, me: Entity, body: Body) {
    let here = world.resource::<Index>().at(body.at, Among::Those(Trait::Trippable));
    for victim in Vec::from_iter(here.filter(|&it| it != me && knockdown::can_be_felled(world, game, it))) {
        knockdown::hit(world, game, world.id_of(me), victim);
    }
}
