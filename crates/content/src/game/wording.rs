//! Puts what `strings` says in place of each of a game's phrases.

use super::Game;
use super::phrases::Phrases;
use crate::{Command, Id, Map, Text};

/// What a game was like before it was reworded.
#[derive(Clone, Debug, Default)]
pub(super) struct Original {
    /// Each phrase, with what is said for it.
    phrases: Map<Text>,
    /// The lists that hold any that is said differently.
    lists: Map<Vec<Command>>,
    /// Each new name, with the one that it replaced.
    names: Map<Text>,
}

impl Game {
    pub(crate) fn reworded(mut self) -> Self {
        let names = self.cast().map(|(_, character)| (self.say(character.name), character.name));
        let names = names.filter(|(said, written)| said != written).collect();
        let (strings, mut lists) = (self.strings.clone(), self.lists.clone());
        let mut phrases = Map::default();
        let visit = &mut |phrase: &mut Text| {
            *phrase = *phrases.entry(*phrase).or_insert_with(|| *strings.get(phrase).unwrap_or(phrase));
        };
        self.content.visit(visit);
        self.pursuits.by_list.visit(visit);
        self.quests.visit(visit);
        lists.retain(|id, list| self.lists.get(id) != Some(list));
        Self { original: Original { phrases, lists, names }, ..self }
    }

    /// What is said for a phrase.
    pub fn say(&self, phrase: Text) -> Text {
        self.strings.get(&phrase).copied().unwrap_or(phrase)
    }

    /// Every phrase of its own that a player can read, as it was written.
    pub fn phrases(&self) -> impl Iterator<Item = Text> {
        self.original.phrases.keys().copied()
    }

    /// A command list before `strings` reworded it, so that a change of language is not taken for an edit.
    pub fn list_as_written(&self, list: Id) -> Option<&[Command]> {
        self.original.lists.get(&list).or_else(|| self.lists.get(&list)).map(Vec::as_slice)
    }

    /// Likewise a character's name.
    pub fn name_as_written(&self, who: Id) -> Option<Text> {
        let name = self.character(who)?.name;
        Some(self.original.names.get(&name).copied().unwrap_or(name))
    }
}
