//! What a quest may name.

use skoolyard_content::{Command, Game, Id, Map, Offence};

/// The IDs of the school that a quest is checked against. Signals are not here, because anyone can coin one.
#[derive(Clone, Debug, Default)]
pub struct SchoolIds {
    pub rooms: Vec<Id>,
    pub locations: Vec<Id>,
    pub floors: Vec<Id>,
    pub doors: Vec<Id>,
    /// The hero too.
    pub characters: Vec<Id>,
    pub lessons: Vec<Id>,
    /// Whatever `Queue` can name.
    pub activities: Vec<Id>,
    pub offences: Vec<Id>,
    pub sprites: Vec<Id>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Room,
    Place,
    Floor,
    Door,
    Character,
    Lesson,
    Activity,
    Offence,
    Sprite,
}

impl SchoolIds {
    pub fn of_game(game: &Game) -> Self {
        fn keys<T>(table: &Map<T>) -> impl Iterator<Item = Id> {
            table.keys().copied()
        }
        let named = |names: &'static [&str]| names.iter().copied().map(Id::new);
        Self {
            rooms: keys(&game.rooms).collect(),
            locations: keys(&game.locations).collect(),
            floors: keys(&game.floors).collect(),
            doors: keys(&game.doors).chain(keys(&game.windows)).collect(),
            characters: game.cast().map(|(id, _)| id).collect(),
            lessons: keys(&game.lessons).collect(),
            activities: keys(&game.lists).chain(keys(&game.scripts)).chain(named(Command::names())).collect(),
            offences: named(Offence::KNOWN).collect(),
            sprites: keys(&game.pieces).collect(),
        }
    }

    /// What things of a kind are called, and the ones that there are.
    pub(super) fn of(&self, kind: Kind) -> (&'static str, impl Iterator<Item = Id> + Clone) {
        let (noun, ids, more): (_, _, &[Id]) = match kind {
            Kind::Room => ("room", &self.rooms, &[]),
            Kind::Place => ("room or location", &self.rooms, &self.locations),
            Kind::Floor => ("floor", &self.floors, &[]),
            Kind::Door => ("door", &self.doors, &[]),
            Kind::Character => ("character", &self.characters, &[]),
            Kind::Lesson => ("lesson", &self.lessons, &[]),
            Kind::Activity => ("activity", &self.activities, &[]),
            Kind::Offence => ("offence", &self.offences, &[]),
            Kind::Sprite => ("sprite", &self.sprites, &[]),
        };
        (noun, ids.iter().chain(more).copied())
    }
}
