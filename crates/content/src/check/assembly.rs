//! Checks that the head's speech comes to an end.

use super::macros::macros_in;
use crate::schema::Layer;
use crate::{Diagnostic, Game, Id, Map, Report, Span};

/// A word that is being spelt out, and the words in it that are still to come.
struct Visit {
    word: Id,
    inner: std::vec::IntoIter<(Id, Span)>,
}

/// Reports the first word that leads back to itself.
pub(super) fn check(game: &Game, layer: &Layer, report: &mut Report) {
    let visit = |word| Visit { word, inner: words_in(layer, word).into_iter() };
    let mut is_finished = Map::<bool>::default();
    for &start in game.assembly.words.keys() {
        let mut path = vec![visit(start)];
        while let Some(Visit { word, inner }) = path.last_mut() {
            let Some((next, span)) = inner.next() else {
                is_finished.insert(*word, true);
                path.pop();
                continue;
            };
            is_finished.entry(*word).or_insert(false);
            match is_finished.get(&next) {
                None => path.push(visit(next)),
                Some(true) => {}
                Some(false) => {
                    let problem = match next == *word {
                        true => format!("`${next}` holds itself"),
                        false => format!("`${word}` holds `${next}`, which leads back to it"),
                    };
                    let help = "an assembly speech with this word in it would never end";
                    return report.push(Diagnostic::error(problem).at(span).help(help));
                }
            }
        }
    }
}

/// Each `$WORD` in the choices for `word`, and the choice that it is in.
fn words_in(layer: &Layer, word: Id) -> Vec<(Id, Span)> {
    let is_known = |word: &str| Id::existing(word).is_some_and(|id| layer.assembly.words.get(id).is_some());
    let choices = layer.assembly.words.get(word).map_or(&[][..], |choices| choices.items());
    let words = choices
        .iter()
        .flat_map(|choice| macros_in(choice.value, is_known).map(|name| (Id::new(name), choice.span)));
    words.collect()
}
