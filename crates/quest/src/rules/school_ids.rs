//! What a quest may name.

pub(super) use skoolyard_content::layer::Kind;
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
    /// People, things, tags and groups.
    pub bodies: Vec<Id>,
    pub things: Vec<Id>,
    pub regions: Vec<Id>,
    pub variables: Vec<Id>,
    pub days: Vec<Id>,
    pub stimuli: Vec<Id>,
    pub actions: Vec<Id>,
    pub uses: Vec<Id>,
    pub lists: Vec<Id>,
    /// The IDs of duties and heeds.
    pub pursuits: Vec<Id>,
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
            bodies: game.body_names().collect(),
            things: keys(&game.things).collect(),
            regions: keys(&game.regions).collect(),
            variables: keys(&game.variables).collect(),
            days: keys(&game.days).collect(),
            stimuli: keys(&game.stimuli).collect(),
            actions: keys(&game.actions).collect(),
            uses: keys(&game.uses).collect(),
            lists: keys(&game.lists).collect(),
            pursuits: keys(&game.lists).filter_map(|list| Some(game.pursuit(list)?.key)).collect(),
        }
    }

    /// What things of a kind are called, and the ones that there are.
    pub(super) fn of(&self, kind: Kind) -> (&'static str, impl Iterator<Item = Id> + Clone) {
        let (noun, tables): (_, Vec<&[Id]>) = match kind {
            Kind::Room => ("room", vec![&self.rooms]),
            Kind::Location => ("room or location", vec![&self.rooms, &self.locations, &self.regions]),
            Kind::Place => ("place", vec![&self.rooms, &self.locations, &self.regions, &self.bodies]),
            Kind::Floor => ("floor", vec![&self.floors]),
            Kind::Door => ("door", vec![&self.doors]),
            Kind::Character => ("character", vec![&self.characters]),
            Kind::Lesson => ("lesson", vec![&self.lessons]),
            Kind::Activity => ("activity", vec![&self.activities]),
            Kind::Offence => ("offence", vec![&self.offences]),
            Kind::Piece => ("sprite", vec![&self.sprites]),
            Kind::Body => ("character or thing", vec![&self.bodies]),
            Kind::Thing => ("thing", vec![&self.things]),
            Kind::Variable => ("variable", vec![&self.variables]),
            Kind::Day => ("day", vec![&self.days]),
            Kind::Stimulus => ("stimulus", vec![&self.stimuli]),
            Kind::Action => ("action", vec![&self.actions]),
            Kind::Use => ("use", vec![&self.uses]),
            Kind::Steps => ("command list", vec![&self.lists]),
            Kind::Pursuit => ("duty, heed or list", vec![&self.pursuits, &self.lists]),
            _ => ("such thing", vec![]),
        };
        (noun, tables.into_iter().flatten().copied())
    }
}
