//! The combinations, and how their holders give them away.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Map, Text, Trait};

use super::shields::{ShieldStage, Year};
use super::view;
use crate::School;
use crate::core::actor::WorldExt;
use crate::core::dice::Dice;
use crate::school::boards::Boards;
use crate::school::boards::board_in_sight;
use crate::wiring::event::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lock {
    Safe,
    Bike,
    Storeroom,
}

impl Lock {
    pub const ALL: [Self; 3] = [Self::Safe, Self::Bike, Self::Storeroom];

    /// The trait of those who know part of its combination.
    pub const fn holders(self) -> Trait {
        match self {
            Self::Safe => Trait::KnowsSafeLetter,
            Self::Bike => Trait::KnowsBikeDigit,
            Self::Storeroom => Trait::KnowsStoreroomLetter,
        }
    }

    fn alphabet(self, game: &Game) -> Text {
        match self {
            Self::Safe => game.settings.safe_letters,
            Self::Bike => game.settings.bike_digits,
            Self::Storeroom => game.settings.storeroom_letters,
        }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Secrets {
    /// For each lock, its combination in order, with who holds each part.
    parts: [Vec<(Id, char)>; 3],
    /// The fact behind each teacher's special question.
    special_facts: Map<(Text, Text)>,
}

impl Secrets {
    /// Draws whatever is missing, and forgets the parts of those who no longer hold one.
    pub fn top_up(&mut self, game: &Game, dice: &mut Dice) {
        for (lock, parts) in Lock::ALL.into_iter().zip(&mut self.parts) {
            let alphabet: Vec<char> = lock.alphabet(game).as_str().chars().collect();
            let holders: Vec<Id> =
                game.cast().filter(|(_, it)| it.is(lock.holders())).map(|(id, _)| id).collect();
            let held: Map<char> = parts.iter().copied().collect();
            if held.len() != holders.len() || !holders.iter().all(|holder| held.contains_key(holder)) {
                let part =
                    |&holder| Some((holder, held.get(&holder).copied().or_else(|| dice.pick(&alphabet))?));
                *parts = holders.iter().filter_map(part).collect();
                // The first holder's part always comes first.
                parts.get_mut(1..).into_iter().for_each(|rest| dice.shuffle(rest));
            }
        }
        for (teacher, quiz) in &game.questions {
            let Some(topic) = quiz.special.as_ref().and_then(|special| quiz.topics.get(&special.topic))
            else {
                continue;
            };
            // One that the game no longer lists stays, since the player may have heard it already.
            if self.special_fact(*teacher).is_none() {
                self.special_facts.extend(dice.pick(&topic.facts).map(|fact| (*teacher, fact)));
            }
        }
    }

    pub fn parts(&self, lock: Lock) -> &[(Id, char)] {
        &self.parts[lock as usize]
    }

    pub fn combination(&self, lock: Lock) -> String {
        self.parts[lock as usize].iter().map(|(_, part)| part).collect()
    }

    pub fn special_fact(&self, teacher: Id) -> Option<(Text, Text)> {
        self.special_facts.get(&teacher).copied()
    }

    /// Whether a line starts with the parts of a lock's combination, in any order and either case.
    pub fn is_anagram(&self, lock: Lock, line: &str) -> bool {
        let sorted = |text: String| {
            let mut letters: Vec<char> = text.to_lowercase().chars().collect();
            letters.sort_unstable();
            letters
        };
        let length = self.parts[lock as usize].len();
        length > 0 && sorted(line.chars().take(length).collect()) == sorted(self.combination(lock))
    }
}

impl School {
    /// The fact behind a teacher's special question, which after an edit may not be among the game's.
    pub fn special_fact(&self, teacher: Id) -> Option<(Text, Text)> {
        self.world.resource::<Secrets>().special_fact(teacher)
    }
}

pub(crate) fn draw_afresh(world: &mut World, game: &Game) {
    let mut secrets = Secrets::default();
    secrets.top_up(game, world.dice());
    world.insert_resource(secrets);
}

/// Someone shows his part of a combination, if he holds one and is on screen.
pub(crate) fn reveal(world: &mut World, game: &Game, holder: Entity, lock: Lock) {
    let by = world.id_of(holder);
    let part = world.resource::<Secrets>().parts[lock as usize].iter().find(|(id, _)| *id == by).copied();
    if let Some((_, text)) = part.filter(|_| view::is_on_screen(world, game, holder)) {
        world.log(Event::Secret { by, text, lock });
    }
}

/// The word that makes a teacher with a special question give away his letter.
fn magic_word(world: &World, game: &Game, teacher: Id) -> Option<Text> {
    let special = game.questions.get(&teacher)?.special.as_ref()?;
    let (first, second) = world.resource::<Secrets>().special_fact(teacher)?;
    Some(if special.secret == 1 { first } else { second })
}

/// What being knocked over does to a holder, once all the shields flash.
pub(crate) fn blurt_safe_letter(world: &mut World, game: &Game, holder: Entity) {
    let role = world.role(holder);
    if world.resource::<Year>().stage != ShieldStage::OpenSafe || !role.is(Lock::Safe.holders()) {
        return;
    }
    let on_screen = view::is_on_screen(world, game, holder);
    if on_screen && magic_word(world, game, role.id).is_none() {
        reveal(world, game, holder, Lock::Safe);
    } else {
        world.log(Event::SecretKept { by: role.id, on_screen });
    }
}

/// A teacher who starts a lesson looks at the first board that he can see.
pub(crate) fn read_the_board(world: &mut World, game: &Game, teacher: Entity) {
    let Some(word) = magic_word(world, game, world.id_of(teacher)) else { return };
    let body = world.body(teacher);
    let board =
        board_in_sight(game, body.at, body.facing).and_then(|room| world.resource::<Boards>().get(room));
    if board.is_some_and(|board| board.shows(word.as_str()))
        && world.resource::<Year>().stage != ShieldStage::StopShields
    {
        reveal(world, game, teacher, Lock::Safe);
    }
}
