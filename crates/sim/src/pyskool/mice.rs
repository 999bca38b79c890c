//! Mice: how they run, catching them, letting them go, and whom they frighten.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Interval, Point, Pose, Trait};

use super::hero::pockets::{Item, Pockets};
use super::things::{self, is_way_clear, vanish};
use super::view::View;
use crate::core::act::{Act, Step};
use crate::core::actor::{Body, WorldExt};
use crate::core::index::{Among, Index, move_to};
use crate::core::movement::{cancel_stride, turn_round};
use crate::core::speech::Bubble;
use crate::core::stack::cancel_all;
use crate::school::{lines, seats};
use crate::wiring::event::Event;
use crate::wiring::frames::Frame;
use crate::wiring::kinds::Kind;
use crate::wiring::spawn;

/// Whether a mouse is one that the hero let go. Those die, and their entities are used again.
fn is_loose(world: &World, game: &Game, mouse: Entity) -> bool {
    !game.mice.contains_key(&world.id_of(mouse))
}

fn all_mice<'a>(world: &'a World, game: &Game) -> impl Iterator<Item = Entity> + use<'a> {
    let things = &world.roster().movers[game.characters.len()..];
    things.iter().copied().filter(|&thing| world.role(thing).kind == Kind::Mouse)
}

fn is_gone(world: &World, mouse: Entity) -> bool {
    matches!(world.stack(mouse).top(), Some(Frame::Flow(_))) && world.body(mouse).hidden
}

fn retire(world: &mut World, game: &Game, mouse: Entity) {
    cancel_all(world, game, mouse);
    vanish(world, mouse);
    world.stack_mut(mouse).push(crate::core::flow::Flow::SitStill);
}

/// Catches a mouse that is on this tile, and says whether there was one.
pub(crate) fn catch(world: &mut World, game: &Game, hand: Point) -> bool {
    let is_there = |&mouse: &Entity| {
        let (body, kind) =
            (world.body(mouse), game.mice.get(&world.id_of(mouse)).or(game.mice.values().next()));
        !body.hidden && kind.is_some_and(|kind| body.at + kind.body == hand)
    };
    let Some(mouse) = all_mice(world, game).find(is_there) else { return false };
    lines::award(world, game.settings.mouse_score);
    Pockets::receive(world, Item::Mouse);
    if is_loose(world, game, mouse) {
        retire(world, game, mouse);
        return true;
    }
    let mut holes = game.mouse_holes.clone();
    world.dice().shuffle(&mut holes);
    let on_screen = world.resource::<View>().on_screen(game);
    if let Some(hole) = holes.iter().find(|hole| !on_screen.contains(hole.x)).or(holes.last()) {
        move_to(world, mouse, *hole);
    }
    true
}

pub(crate) fn release(world: &mut World, game: &Game, hero: Body) {
    let Some((first, kind)) = game.mice.first() else { return };
    let mut pockets = world.resource_mut::<Pockets>();
    let count = pockets.mice.min(game.settings.mice_released as u32);
    pockets.mice -= count;
    for _ in 0..count {
        let spare =
            all_mice(world, game).find(|&mouse| is_loose(world, game, mouse) && is_gone(world, mouse));
        let mouse = spare.unwrap_or_else(|| {
            let mut names = (1..).map(|number| Id::new(&format!("{first}#{number}")));
            let id = names.find(|id| !world.roster().by_id.contains_key(id)).unwrap_or(*first);
            spawn::loose_mouse(world, game, id, kind, None)
        });
        things::launch(world, game, mouse, things::underfoot(game, hero), Facing::Left, kind.pose);
    }
}

/// Runs about, hides, and comes out again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scurry {
    hide: Interval,
    sprints: Interval,
    length: Interval,
    life: Interval,
    /// How many more times a loose mouse will come out.
    lives: Option<i32>,
    now: Outing,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Outing {
    Starting,
    Running { steps: i32, sprints: i32 },
    Hiding { turns: i32 },
}

impl Scurry {
    pub(crate) const fn new(hide: Interval, sprints: Interval, length: Interval, life: Interval) -> Self {
        Self { hide, sprints, length, life, lives: None, now: Outing::Starting }
    }

    fn come_out(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        if is_loose(world, game, me) {
            let lives = self.lives.unwrap_or_else(|| world.dice().roll(self.life)).saturating_sub(1);
            self.lives = Some(lives);
            if lives <= 0 {
                retire(world, game, me);
                return Step::Finish;
            }
        }
        self.now = Outing::Starting;
        world.change_body(me, |body| body.hidden = false);
        Step::Yield
    }
}

impl Act for Scurry {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let (steps, sprints) = match self.now {
            Outing::Hiding { turns: ..=0 } => return self.come_out(world, game, me),
            Outing::Hiding { turns } => {
                self.now = Outing::Hiding { turns: turns - 1 };
                return Step::Yield;
            }
            Outing::Running { steps: ..=0, sprints: ..=0 } => {
                self.now = Outing::Hiding { turns: world.dice().roll(self.hide) };
                return vanish(world, me);
            }
            Outing::Starting => (world.dice().roll(self.length), world.dice().roll(self.sprints)),
            Outing::Running { steps: ..=0, sprints } => {
                let facing = if world.dice().toss() { Facing::Left } else { Facing::Right };
                world.change_body(me, |body| body.facing = facing);
                (world.dice().roll(self.length).saturating_add(1), sprints - 1)
            }
            Outing::Running { steps, sprints } => (steps, sprints),
        };
        self.now = Outing::Running { steps: steps.saturating_sub(1), sprints };
        if !is_way_clear(world, game, world.body(me), 1) {
            turn_round(world, me);
        }
        let body = world.body(me);
        if is_way_clear(world, game, body, 1) {
            move_to(world, me, body.ahead(1));
            frighten(world, game, body.ahead(1));
        }
        Step::Yield
    }
}

fn frighten(world: &mut World, game: &Game, mouse: Point) {
    let sees_it = |&person: &Entity| {
        world.body(person).faces(mouse.x)
            && person != world.hero()
            && world.stack(person).is_interruptible()
            && world.part::<Bubble>(person).0.is_none()
    };
    let range = Point::new(game.settings.mouse_range, 0);
    let near = world.resource::<Index>().around(mouse, range, Among::Those(Trait::FearsMice));
    for person in Vec::from_iter(near.filter(sees_it)) {
        cancel_stride(world, person);
        let pose = world.body(person).pose;
        world.pace_mut(person).still = true;
        world.stack_mut(person).push(EvadeMouse { turn: 0, is_aloft: false, pose });
        world.log(Event::Frightened { who: world.id_of(person) });
    }
}

/// Jumps up and down, or stands on a chair.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EvadeMouse {
    turn: i32,
    pub is_aloft: bool,
    /// The pose to go back to.
    pose: Pose,
}

impl Act for EvadeMouse {
    const INTERRUPTIBLE: bool = false;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let body = world.body(me);
        if body.pose.is_sitting() {
            world.set_pose(me, Pose::Walk0);
            return Step::Yield;
        }
        self.turn = self.turn.saturating_add(1);
        let is_over = self.turn >= game.settings.mouse_fright_turns;
        if is_over && !self.is_aloft {
            // After a bell there is nothing to go back to.
            match self.pose {
                _ if world.stack(me).is_empty() => {}
                Pose::SittingOnChair => seats::sit(world, game, me),
                pose => world.set_pose(me, pose),
            }
            return Step::Done;
        }
        let stays_on_chair = self.is_aloft && !is_over && seats::chair_at(game, body.at.up(-1)).is_some();
        if !stays_on_chair {
            self.is_aloft = !self.is_aloft;
            move_to(world, me, body.at.up(if self.is_aloft { 1 } else { -1 }));
        }
        Step::Yield
    }

    fn cancel(&self, world: &mut World, _: &Game, me: Entity) {
        let ground = world.body(me).at.up(-i32::from(self.is_aloft));
        move_to(world, me, ground);
    }
}
