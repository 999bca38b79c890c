//! Checks for a `$NAME` that was meant to be a character's, and would be said as it is written.

use crate::schema::Layer;
use crate::{Command, Diagnostic, Game, Id, Report, Sources, Spanned, Text, closest, macro_words};

/// The most unknown words that are compared with the whole cast.
const MOST: usize = Report::LIMIT;

pub(super) fn check(game: &Game, layer: &Layer, sources: &Sources, report: &mut Report) {
    let is_known =
        |word: &str| word == "TITLE" || Id::existing(word).is_some_and(|id| game.character(id).is_some());
    let words =
        sentences(layer).flat_map(|text| macros_in(text.value, is_known).map(move |word| (word, text.span)));
    let names = words.filter(|(word, _)| word.starts_with(char::is_alphabetic) && !is_known(word));
    for (word, span) in names.take(MOST) {
        // Any other word may really be meant, as a price or a joke.
        if let Some(meant) = closest(word, game.cast().map(|(id, _)| id.as_str())) {
            let problem = Diagnostic::warning(format!("`${word}` is nobody, so it will be shown as it is"));
            report.push(problem.at(sources.narrow(span, word)).help(format!("did you mean `${meant}`?")));
        }
    }
}

/// After each `$`, the longest word that is known, or else the longest of all.
pub(super) fn macros_in(text: Text, is_known: impl Fn(&str) -> bool) -> impl Iterator<Item = &'static str> {
    let word = move |rest| macro_words(rest).find(|word| is_known(word)).or_else(|| macro_words(rest).next());
    text.as_str().split('$').skip(1).filter_map(word)
}

/// Every sentence in which names are filled in.
fn sentences(layer: &Layer) -> impl Iterator<Item = Spanned<Text>> {
    let by_person = [&layer.sit_down_calls, &layer.chalk].into_iter().flat_map(|table| table.rows().values());
    let lists =
        by_person.map(|row| &row.value).chain([&layer.tales.hit, &layer.tales.wrote, &layer.tales.absent]);
    let commands = layer.lists.rows().values().flat_map(|list| list.value.items());
    let spoken = commands.filter_map(|command| match &command.value {
        Command::SayTo(_, text) | Command::TellEric(text) | Command::TellEricAndWait(text) => {
            Some(Spanned::new(*text, command.span))
        }
        Command::WatchForEric(watch) | Command::StopEric(watch) => {
            Some(Spanned::new(watch.alarm, command.span))
        }
        _ => None,
    });
    lists.flat_map(|list| list.items().iter().copied()).chain(spoken).chain(layer.settings.year_message)
}
