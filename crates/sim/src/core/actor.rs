//! The components of everything that moves, and the ways to get at them.
//! "He" is any actor, a person or a thing.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Id, Map, Point, Pose, Trait};

use super::dice::Dice;
use super::index::{Index, Mark};
use super::pace::{Gait, Pace};
use super::stack::CommandStack;
use crate::wiring::event::{Event, Events};
use crate::wiring::kinds::Kind;

/// What the game says that an actor is. It never changes in play, so it is not saved.
#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Role {
    pub id: Id,
    pub kind: Kind,
    /// His place in the order of moving, which also settles ties.
    pub order: u32,
    pub traits: Traits,
    pub gait: Gait,
    pub sprites: Id,
    /// Whether its list does nothing until it is brought out, so that it needs no turns meanwhile.
    pub sleeps_while_hidden: bool,
}

impl Role {
    #[inline]
    pub const fn is(&self, wanted: Trait) -> bool {
        self.traits.has(wanted)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Traits(u32);

impl Traits {
    pub const MOST: usize = u32::BITS as usize;

    pub fn of(traits: &[Trait]) -> Self {
        Self(traits.iter().fold(0, |bits, each| bits | 1 << *each as u32))
    }

    #[inline]
    pub const fn has(self, wanted: Trait) -> bool {
        self.0 & 1 << wanted as u32 != 0
    }
}

/// Marks those in the roster's `movers`, which gives them a table of their own to be run through.
#[derive(Component)]
pub(crate) struct Mover;

/// Where an actor is, and how he looks. It is changed only by `WorldExt::change_body`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Point,
    pub facing: Facing,
    pub pose: Pose,
    /// The stride that he is half way through.
    pub stride: Option<Stride>,
    /// Whether it is put away, and so not to be seen.
    pub hidden: bool,
}

/// A step of one column, in two turns. He rises on the first, and moves on and down on the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stride {
    Level,
    Up,
    Down,
    /// A level step along a blackboard, which ends in the first walking pose.
    Shuffle,
}

impl Body {
    #[inline]
    pub const fn ahead(&self, columns: i32) -> Point {
        self.at.ahead(self.facing, columns)
    }

    /// Where the stride that he is in will end.
    #[inline]
    pub(crate) fn landing(&self) -> Option<Point> {
        self.stride.map(|stride| self.ahead(1).up(-i32::from(stride == Stride::Down)))
    }

    /// Whether column `x` is in front of him, or is his own.
    #[inline]
    pub const fn faces(&self, x: i32) -> bool {
        (x - self.at.x) * self.facing.sign() >= 0
    }
}

/// Every entity, in the fixed orders that the rules go through them in.
#[derive(Resource)]
pub(crate) struct Roster {
    pub hero: Entity,
    /// Everyone but the hero, and then every thing.
    pub movers: Vec<Entity>,
    /// People, things, doors and windows.
    pub by_id: Map<Entity>,
    /// The people and things alone, which rules look up many times a tick.
    pub actors: FxHashMap<Id, Entity>,
    /// The people with each trait, the hero last.
    pub by_trait: [Vec<Entity>; Traits::MOST],
    /// Fixtures that have no ID, in the game's order.
    pub fixtures: Vec<Entity>,
    /// Each owner's first thing of each kind.
    pub belongings: FxHashMap<(Id, Kind), Entity>,
}

impl Roster {
    pub fn with(&self, wanted: Trait) -> &[Entity] {
        &self.by_trait[wanted as usize]
    }
}

/// Short ways to what nearly every rule needs.
pub(crate) trait WorldExt {
    fn part<C: Component>(&self, of: Entity) -> &C;
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, of: Entity) -> &mut C;
    fn roster(&self) -> &Roster;
    fn dice(&mut self) -> &mut Dice;
    fn log(&mut self, event: Event);

    /// The one way to change a body, which keeps the [`Index`] true.
    fn change_body<T>(&mut self, of: Entity, change: impl FnOnce(&mut Body) -> T) -> T;

    #[inline]
    fn role(&self, of: Entity) -> Role {
        *self.part(of)
    }

    #[inline]
    fn id_of(&self, of: Entity) -> Id {
        self.part::<Role>(of).id
    }

    #[inline]
    fn body(&self, of: Entity) -> Body {
        *self.part(of)
    }

    #[inline]
    fn set_pose(&mut self, of: Entity, pose: Pose) {
        self.change_body(of, |body| body.pose = pose);
    }

    #[inline]
    fn pace_mut(&mut self, of: Entity) -> &mut Pace {
        self.part_mut(of)
    }

    #[inline]
    fn stack(&self, of: Entity) -> &CommandStack {
        self.part(of)
    }

    #[inline]
    fn stack_mut(&mut self, of: Entity) -> &mut CommandStack {
        self.part_mut(of)
    }

    #[inline]
    fn hero(&self) -> Entity {
        self.roster().hero
    }

    /// The person or thing with this ID.
    fn actor(&self, id: Id) -> Option<Entity>;

    /// The first of the people with a trait of whom `test` holds.
    fn first_with(&self, wanted: Trait, test: impl Fn(Entity) -> bool) -> Option<Entity> {
        self.roster().with(wanted).iter().copied().find(|&person| test(person))
    }
}

impl WorldExt for World {
    #[inline]
    fn part<C: Component>(&self, of: Entity) -> &C {
        self.get(of).expect("an entity in the roster has every component of its kind")
    }

    #[inline]
    fn part_mut<C: Component<Mutability = Mutable>>(&mut self, of: Entity) -> &mut C {
        self.get_mut::<C>(of).expect("an entity in the roster has every component of its kind").into_inner()
    }

    #[inline]
    fn roster(&self) -> &Roster {
        self.resource()
    }

    #[inline]
    fn dice(&mut self) -> &mut Dice {
        self.resource_mut::<Dice>().into_inner()
    }

    fn log(&mut self, event: Event) {
        self.resource_mut::<Events>().0.push(event);
    }

    #[inline]
    fn change_body<T>(&mut self, of: Entity, change: impl FnOnce(&mut Body) -> T) -> T {
        let body = self.part_mut::<Body>(of);
        let before = Mark::of(body);
        let result = change(body);
        let after = Mark::of(body);
        if after != before
            && let role = self.role(of)
            && role.kind.is_person()
        {
            self.resource_mut::<Index>().update(role, after);
        }
        result
    }

    #[inline]
    fn actor(&self, id: Id) -> Option<Entity> {
        self.roster().actors.get(&id).copied()
    }
}
