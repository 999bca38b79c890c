//! Who and what plays each part in a game's puzzles, and so which mechanics it has.

use skoolyard_content::schema::{Mechanic, Quiz, Window};
use skoolyard_content::{Game, Id, Point, Trait};
use skoolyard_sim::Lock;

use crate::core::way::{doors_along, route};

#[derive(Default)]
pub(crate) struct Roles {
    holders: [Vec<Id>; 3],
    pub smeller: Option<Id>,
    pub key_holder: Option<Id>,
}

impl Roles {
    pub fn of(game: &Game) -> Self {
        let mut roles = Self::default();
        for (id, character) in game.cast() {
            for lock in Lock::ALL.into_iter().filter(|lock| character.is(lock.holders())) {
                roles.holders[lock as usize].push(id);
            }
            roles.smeller = roles.smeller.or(character.is(Trait::SmellsStinkbombs).then_some(id));
            roles.key_holder = roles.key_holder.or(character.is(Trait::HoldsSafeKey).then_some(id));
        }
        roles
    }

    /// Those who know a part of a combination, in the order of the cast.
    pub fn holders(&self, lock: Lock) -> &[Id] {
        &self.holders[lock as usize]
    }

    pub fn uses(&self, game: &Game, mechanic: Mechanic) -> bool {
        let hero = game.hero_id();
        let is_held = |lock| !self.holders(lock).is_empty();
        let (has_safe, has_cups) = (game.safe.is_some(), !game.cups.is_empty());
        match mechanic {
            Mechanic::Shields => !game.shields.is_empty(),
            Mechanic::LockedShields => game.shields.iter().any(|shield| is_locked_away(game, shield.at)),
            Mechanic::SafeLetters => has_safe && is_held(Lock::Safe),
            Mechanic::SpecialQuestion => {
                has_safe && self.holders(Lock::Safe).iter().any(|holder| is_quizzer(game, *holder))
            }
            Mechanic::Desks => !game.desks.is_empty() && game.jets.values().any(|jet| jet.owner == hero),
            Mechanic::Bike => !game.bike.is_empty() && has_cups && is_held(Lock::Bike),
            Mechanic::Windows => {
                let has_bombs = game.stinkbombs.values().any(|bomb| bomb.owner == hero);
                has_bombs && self.smeller.is_some() && safe_windows(game).next().is_some()
            }
            Mechanic::Storeroom => {
                game.settings.storeroom_door.is_some() && has_cups && is_held(Lock::Storeroom)
            }
            Mechanic::SafeKey => has_safe && has_cups && !game.frogs.is_empty() && self.key_holder.is_some(),
        }
    }
}

/// Whether a teacher keeps his letter until he reads the answer to his special question.
pub(crate) fn is_quizzer(game: &Game, teacher: Id) -> bool {
    let topic =
        |quiz: &Quiz| quiz.topics.get(&quiz.special.as_ref()?.topic).map(|topic| !topic.facts.is_empty());
    game.questions.get(&teacher).and_then(topic) == Some(true)
}

/// Whether the way to stand under a tile is through the storeroom's door.
pub(crate) fn is_locked_away(game: &Game, tile: Point) -> bool {
    game.settings.storeroom_door.is_some_and(|storeroom| {
        let corners = route(game, game.hero[0].at, game.nearest_floor_spot(tile)).unwrap_or_default();
        doors_along(game, &corners).contains(&storeroom)
    })
}

/// The windows that the hero can leave by unhurt.
pub(crate) fn safe_windows(game: &Game) -> impl Iterator<Item = (Id, &Window)> {
    game.windows.iter().filter(|(_, window)| window.injury.is_none()).map(|(id, window)| (*id, window))
}

/// The cups to soak teachers from: those that are not out of bounds, if there are any.
pub(crate) fn handy_cups(game: &Game) -> impl Iterator<Item = (Id, Point)> {
    let is_allowed = |cup: &Point| !game.layout.spot(game.nearest_floor_spot(*cup)).is_no_go;
    let any_is = game.cups.values().any(is_allowed);
    game.cups.iter().filter(move |(_, cup)| !any_is || is_allowed(cup)).map(|(id, cup)| (*id, *cup))
}

/// The tile of the drinks cabinet.
pub(crate) fn cabinet(game: &Game) -> Option<Point> {
    game.doors.get(&game.settings.drinks_cabinet?)?.picture_at
}
