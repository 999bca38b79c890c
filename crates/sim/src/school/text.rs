//! Fills in the macros that only a lesson's sentences have.

use skoolyard_content::{Game, Id, Interval, Text};

use crate::core::dice::Dice;
use crate::core::text::{fill, name};

/// Fills in names, the teacher's `$TITLE`, and `$1` and `$2`.
pub fn in_class(game: &Game, text: Text, teacher: Id, words: &[Text]) -> String {
    fill(text.as_str(), |word| match word {
        "TITLE" => game.character(teacher).map(|it| it.title.unwrap_or(it.name).to_string()),
        "1" => words.first().map(Text::to_string),
        "2" => words.get(1).map(Text::to_string),
        _ => name(game, word),
    })
}

/// Fills in each `$(min, max)` with a random number.
pub(crate) fn with_numbers(text: Text, dice: &mut Dice) -> String {
    let mut pieces = text.as_str().split("$(");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let range = piece.split_once(')').and_then(|(range, rest)| {
            let (min, max) = range.split_once(',')?;
            Some((Interval::between(min.trim().parse().ok()?, max.trim().parse().ok()?), rest))
        });
        match range {
            Some((range, rest)) => filled.extend([&dice.roll(range).to_string(), rest]),
            None => filled.extend(["$(", piece]),
        }
    }
    filled
}
