//! What a quest may name.

use skoolyard_content::Id;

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
