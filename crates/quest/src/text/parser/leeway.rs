//! Reads a command in everyday words when the adventure's own make nothing of it.

use super::{Parsed, Parser, Trouble, everyday};
use crate::engine::Deed;
use crate::rules::vocabulary::{self, Builtin, Vocabulary};

impl Parser<'_> {
    pub fn parse(&self, words: &[String]) -> Result<Parsed, Trouble> {
        let counts = |word: &&String| self.vocabulary.knows(word) || !everyday::is_filler(word);
        let words = Vec::from_iter(words.iter().filter(counts).cloned());
        let as_typed = self.parse_with_surroundings(&words);
        if matches!(as_typed, Ok(_) | Err(Trouble::Which(_) | Trouble::Yourself)) {
            return as_typed;
        }
        let split = self.vocabulary.split_verb(&words);
        let is_authors = split.is_some_and(|(verb, _)| self.builtin(verb).is_none());
        let is_idle = split.is_none() && words.first().is_some_and(|word| everyday::is_idle_verb(word));
        match (everyday::paraphrase(&words).map(|words| self.parse_with_surroundings(&words)), as_typed) {
            (Some(meant @ (Ok(Parsed::Move(_)) | Err(Trouble::Yourself))), _) => meant,
            (Some(meant), _) if !is_authors => meant,
            (_, Err(Trouble::Unknown(..) | Trouble::Unclear)) if is_idle => Err(Trouble::Idle),
            (_, as_typed) => as_typed,
        }
    }

    /// Whether these words are better read as the noun for a verb that lacked one than as a command.
    pub fn is_noun_for(&self, verb: &[String], words: &[String]) -> bool {
        let is_no_command = matches!(self.parse(words), Err(Trouble::Unclear | Trouble::Unknown(..)));
        let is_understood = !matches!(self.parse(&[verb, words].concat()), Err(Trouble::Unknown(..)));
        !self.nouns.fitting(words).is_empty() || (is_no_command && is_understood)
    }

    /// The player and his room can be looked at, though neither is an object.
    fn parse_with_surroundings(&self, words: &[String]) -> Result<Parsed, Trouble> {
        let as_typed = self.parse_as_typed(words);
        let (Err(trouble), Some((verb, rest))) = (&as_typed, self.vocabulary.split_verb(words)) else {
            return as_typed;
        };
        let noun = self.without_preposition(rest);
        let is_looking = matches!(self.builtin(verb), Some(Builtin::Examine | Builtin::Look));
        let room = vocabulary::words(self.view.rules.rooms[self.view.world.room].name);
        let is_room = everyday::is_surroundings(noun) || noun.iter().all(|word| room.contains(word));
        if matches!(trouble, Trouble::Which(_) | Trouble::What(_)) {
            as_typed
        } else if everyday::is_player(noun) {
            Err(if is_looking { Trouble::Yourself } else { Trouble::Idle })
        } else if is_looking && is_room {
            Ok(Parsed::Move(Deed::new(Vocabulary::stock(Builtin::Look), None, None)))
        } else {
            as_typed
        }
    }
}
