//! Fills in the `$` macros of a sentence.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id, Text, macro_words};

use super::actor::WorldExt;
use super::rules::Parties;

/// Once a sentence has this many bytes, nothing more is filled in.
const LONGEST: usize = 16 << 10;

/// Replaces each `$WORD`, and each `$` with one digit, for which `meaning` has something.
pub fn fill(text: &str, mut meaning: impl FnMut(&str) -> Option<String>) -> String {
    let mut pieces = text.split('$');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let has_room = filled.len() < LONGEST;
        match macro_words(piece)
            .filter(|_| has_room)
            .find_map(|word| Some((meaning(word)?, &piece[word.len()..])))
        {
            Some((meant, rest)) => filled.extend([&meant, rest]),
            None => filled.extend(["$", piece]),
        }
    }
    filled
}

pub(crate) fn name(game: &Game, word: &str) -> Option<String> {
    game.character(Id::existing(word)?).map(|character| character.name.to_string())
}

/// Fills in `$ID` with that character's name.
pub fn with_names(game: &Game, text: Text) -> String {
    fill(text.as_str(), |word| name(game, word))
}

/// Fills in names, and those of `$me` and `$it`.
pub(crate) fn about(world: &World, game: &Game, parties: Parties, text: Text) -> String {
    let called = |body| game.called(world.id_of(body)).to_string();
    fill(text.as_str(), |word| match word {
        "me" => Some(called(parties.me)),
        "it" => parties.it.map(called),
        _ => name(game, word).or_else(|| Some(game.thing(Id::existing(word)?)?.name.to_string())),
    })
}
