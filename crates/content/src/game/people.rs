//! What the tables that are keyed by person say about one character.

use indexmap::IndexSet;

use super::Game;
use crate::layer::Map;
use crate::schema::{Character, Lesson};
use crate::{EVERYONE, Id, Offence, Pose, Text, Trait};

impl Game {
    pub fn hero_id(&self) -> Id {
        self.hero.keys()[0]
    }

    /// Everyone in the order in which they move, so with the hero last.
    pub fn cast(&self) -> impl Iterator<Item = (Id, &Character)> {
        self.characters.iter().chain(&self.hero).map(|(id, character)| (*id, character))
    }

    pub fn character(&self, id: Id) -> Option<&Character> {
        self.characters.get(&id).or_else(|| self.hero.get(&id))
    }

    /// A character's name, or his ID if there is no such character.
    pub fn name_of(&self, id: Id) -> Text {
        self.character(id).map_or(id, |character| character.name)
    }

    pub fn has_pose(&self, who: Id, pose: Pose) -> bool {
        let sprites = self.character(who).and_then(|character| self.sprites.get(&character.sprites));
        sprites.is_some_and(|sprites| sprites.poses.contains_key(&pose.id()))
    }

    /// The rows of `table` that are about `who`: his own, then his groups', then everyone's.
    pub fn rows_for<'a, T>(&'a self, table: &'a Map<T>, who: Id) -> impl Iterator<Item = &'a T> + Clone {
        let groups = self.memberships.get(&who).into_iter().flatten().copied();
        [who].into_iter().chain(groups).chain([EVERYONE]).filter_map(|key| table.get(&key))
    }

    /// The most particular list of things that `table` has for `who`.
    pub fn own<'a, T>(&'a self, table: &'a Map<Vec<T>>, who: Id) -> &'a [T] {
        self.rows_for(table, who).next().map_or(&[], Vec::as_slice)
    }

    /// The command list that `who` follows in a lesson.
    pub fn list_for(&self, lesson: &Lesson, who: Id) -> Option<Id> {
        self.rows_for(&lesson.cast, who).next().copied().or_else(|| self.character(who)?.usually)
    }

    /// What `giver` says for an offence, if he punishes it. One that a mod has made up is its own wording.
    pub fn reprimand(&self, giver: Id, offence: Offence) -> Option<Text> {
        let made_up = if let Offence::Other(words) = offence { Some(words) } else { None };
        self.reprimands_of(giver).find_map(|words| words.get(&offence.id())).copied().or(made_up)
    }

    /// What `giver` says, in order, while he fetches the hero.
    pub fn come_alongs(&self, giver: Id) -> Vec<Offence> {
        let rows: Vec<_> = self.reprimands_of(giver).collect();
        let ids = rows.iter().rev().flat_map(|words| words.keys());
        let ids: IndexSet<_> = ids.filter(|id| id.as_str().starts_with(Offence::COME_ALONG)).collect();
        ids.into_iter().map(|id| Offence::Other(*id)).collect()
    }

    /// Among reprimands, "everyone" means everyone who gives lines.
    fn reprimands_of(&self, giver: Id) -> impl Iterator<Item = &Map<Text>> {
        let gives_lines = self.character(giver).is_some_and(|character| character.is(Trait::GivesLines));
        let general = self.reprimands.get(&EVERYONE).filter(|_| !gives_lines);
        self.rows_for(&self.reprimands, giver)
            .filter(move |words| !general.is_some_and(|general| std::ptr::eq(general, *words)))
    }
}
