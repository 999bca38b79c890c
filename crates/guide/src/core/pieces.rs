//! Finds the `[KEY]`s in a sentence.

use skoolyard_sim::Action;

/// A stretch of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// Whatever key or button the player has for this.
    Key(Action),
}

/// Splits a sentence at each action in square brackets, such as `[JUMP]`.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (open, _) in text.match_indices('[') {
        let is_here = |action: &&Action| {
            text[open + 1..].strip_prefix(action.name()).is_some_and(|rest| rest.starts_with(']'))
        };
        if let Some(&action) = Action::ALL.iter().find(is_here) {
            pieces.extend([Piece::Words(&text[done..open]), Piece::Key(action)]);
            done = open + action.name().len() + 2;
        }
    }
    pieces.push(Piece::Words(&text[done..]));
    pieces.retain(|piece| *piece != Piece::Words(""));
    pieces
}
