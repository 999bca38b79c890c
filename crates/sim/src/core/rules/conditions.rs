//! Answers the conditions that a game can.

use bevy_ecs::prelude::*;
use skoolyard_content::adventure::Name;
use skoolyard_content::schema::{Appearance, Condition, Size};
use skoolyard_content::{Game, Id, Interval, Point};

use super::Parties;
use crate::core::actor::WorldExt;
use crate::core::clock::{Clock, Period, Signals};
use crate::core::days::Today;
use crate::core::days::diary::Knowledge;
use crate::core::dice::{Dice, Seed};
use crate::core::input::Input;
use crate::core::variables::Variables;
use crate::core::{aside, days, doors, senses, sight, things};
use crate::wiring::hooks;

/// How many columns away someone still counts as near, or at a location.
const NEAR: i32 = 2;

/// The state of a game, as some parties find it.
#[derive(Clone, Copy)]
pub(crate) struct Situation<'a> {
    world: &'a World,
    game: &'a Game,
    parties: Parties,
}

impl Parties {
    pub const fn find<'a>(self, world: &'a World, game: &'a Game) -> Situation<'a> {
        Situation { world, game, parties: self }
    }
}

impl<'a> Situation<'a> {
    pub fn meets(self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    /// The first of these whose conditions hold.
    pub fn choose(self, looks: &[Appearance]) -> Option<Id> {
        looks.iter().find(|look| self.meets(&look.1)).map(|look| look.0)
    }

    /// Luck depends only on the seed, the tick and who asks, so that to look changes nothing.
    pub fn holds(self, condition: &Condition) -> bool {
        self.holds_by(condition, &mut |percent| {
            let asker = u64::from(self.world.role(self.parties.me).order) << 8 | u64::from(percent);
            let tick = self.world.resource::<Today>().ticks(self.world.resource());
            Dice::new(self.world.resource::<Seed>().for_one(asker, tick)).below(100)
        })
    }

    /// `roll` gives a number below 100 for each `Chance`.
    pub fn holds_by(self, condition: &Condition, roll: &mut impl FnMut(u32) -> u64) -> bool {
        match condition {
            Condition::Not(inner) => !self.holds_by(inner, roll),
            Condition::All(each) => each.iter().all(|it| self.holds_by(it, roll)),
            Condition::Any(each) => each.iter().any(|it| self.holds_by(it, roll)),
            Condition::Someone(name, each) => self.about(name).any(|one| {
                let situation = Self { parties: self.parties.with(one), ..self };
                each.iter().all(|it| situation.holds_by(it, roll))
            }),
            Condition::Chance(percent) => roll(*percent) < u64::from(*percent),
            fact => self.is_fact(fact),
        }
    }

    fn is_fact(self, condition: &Condition) -> bool {
        let Self { world, game, parties } = self;
        let value = |name: &Name| world.resource::<Variables>().get(game, name.value);
        let today = || world.resource::<Today>();
        let hero = || world.hero();
        match condition {
            Condition::Flag(name) => value(name) != 0,
            Condition::AtLeast(name, least) => value(name) >= *least,
            Condition::Exactly(name, wanted) => value(name) == *wanted,
            Condition::Score(points) => hooks::points(world) >= i64::from(*points),

            Condition::Lesson(lesson) => world.resource::<Clock>().lesson == Some(lesson.value),
            Condition::Playtime => world.resource::<Clock>().period == Period::Playtime,
            Condition::Signalled(signal) => world.resource::<Signals>().is_up(signal.value),
            Condition::Day(day) => today().day == Some(day.value),
            Condition::After(time) => days::time(world) >= *time,
            Condition::Before(time) => days::time(world) < *time,
            Condition::DoorOpen(door) => doors::is_shut(world, door.value) == Some(false),

            Condition::Has(it) => self.about(it).any(|it| things::is_within(world, it, hero())),
            Condition::Near(it) => self.about(it).any(|it| self.are_within(it, hero(), NEAR)),
            Condition::In(place) => self.is_at(hero(), place.value),
            Condition::EmptyHanded => things::contents(world, hero()).next().is_none(),
            Condition::Between(a, b) => Interval::between(*a, *b).contains(world.body(hero()).at.x),
            Condition::OnFloor(floor) => {
                game.floors.get(&floor.value).is_some_and(|it| it.holds(hooks::hero_footing(world)))
            }
            Condition::SeenBy(who) => self.about(who).any(|who| {
                (!game.stimuli.is_empty() || sight::is_alert(game, world.body(who)))
                    && senses::sees(world, game, who, hero())
            }),
            Condition::Pressing(action) => (game.actions.get_index_of(&action.value))
                .is_some_and(|verb| world.resource::<Input>().verbs_held.contains(verb)),
            Condition::Used(it) => today().used.contains_key(&it.value),
            Condition::LeverRepeated => {
                let is_lever = |it| game.uses.get(it).is_some_and(|it| it.lever.is_some());
                today().used.iter().any(|(it, times)| *times > 1 && is_lever(it))
            }
            Condition::ReadLogbook => world.resource::<Knowledge>().has_read_logbook,
            Condition::Noticed(stimulus) => today().noticed.contains(&stimulus.value),

            Condition::At(it, place) | Condition::CharacterIn(it, place) => {
                self.about(it).any(|it| self.is_at(it, place.value))
            }
            Condition::Many(it, place, least) => {
                self.about(it).filter(|&it| self.is_at(it, place.value)).count() >= *least as usize
            }
            Condition::Is(it, kind) => parties
                .bodies(world, game, &it.value)
                .any(|it| parties.bodies(world, game, &kind.value).any(|other| other == it)),
            Condition::About(it) => self.about(it).next().is_some(),
            Condition::Loose(it) => self.about(it).any(|it| things::holder_of(world, it).is_none()),
            Condition::Hidden(it) => self.about(it).any(|it| things::is_concealed(world, game, it)),
            Condition::Within(a, b, columns) => {
                self.any_pair(a, b, |a, b| self.are_within(a, b, (*columns).try_into().unwrap_or(i32::MAX)))
            }
            Condition::Sees(who, it) => self.any_pair(who, it, |who, it| senses::sees(world, game, who, it)),
            Condition::HasRoom(holder, it) => self.about(holder).any(|holder| {
                let first = parties.bodies(world, game, &it.value).next();
                first.is_some_and(|it| things::has_room(world, game, holder, it))
            }),
            Condition::Laden(who) => {
                self.about(who).any(|who| things::carried(world, game, who, Size::Big).next().is_some())
            }
            Condition::Moving(who) => self.about(who).any(|who| things::is_moving(world, who)),
            Condition::Doing(who, what) => self
                .about(who)
                .filter_map(|who| aside::doing(world, who))
                .any(|list| list == what.value || game.pursuit(list).is_some_and(|it| it.key == what.value)),
            other => hooks::holds(world, other),
        }
    }

    fn about(self, name: &'a Name) -> impl Iterator<Item = Entity> + use<'a> {
        self.parties
            .bodies(self.world, self.game, &name.value)
            .filter(move |&it| things::is_about(self.world, it))
    }

    fn any_pair(self, a: &Name, b: &Name, test: impl Fn(Entity, Entity) -> bool) -> bool {
        self.about(a).any(|a| self.about(b).any(|b| a != b && test(a, b)))
    }

    fn are_within(self, a: Entity, b: Entity, columns: i32) -> bool {
        is_beside(things::place_of(self.world, a), things::place_of(self.world, b), columns)
    }

    pub fn is_at(self, body: Entity, place: Id) -> bool {
        let Self { world, game, parties } = self;
        ground_holds(game, place, things::place_of(world, body)).unwrap_or_else(|| {
            parties.bodies(world, game, &place).any(|holder| things::is_within(world, body, holder))
        })
    }
}

/// Whether a position is in a room or a region or at a location, if the place is one of those.
pub(crate) fn ground_holds(game: &Game, place: Id, at: Point) -> Option<bool> {
    (game.rooms.get(&place).map(|room| room.holds(at)))
        .or_else(|| Some(is_beside(at, *game.locations.get(&place)?, NEAR)))
        .or_else(|| Some(game.regions.get(&place)?.holds(at)))
}

const fn is_beside(a: Point, b: Point, columns: i32) -> bool {
    a.y == b.y && (a.x - b.x).abs() <= columns
}
