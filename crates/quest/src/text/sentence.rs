//! Cuts a typed line into commands, and those into words.

use skoolyard_content::Id;

use crate::rules::vocabulary::{self, STOPS, THEN, Vocabulary};

/// One command, as it was typed.
#[derive(Clone, Debug)]
pub(super) struct Sentence {
    pub words: Vec<String>,
    /// Its length, for timers that count keys.
    pub keys: u32,
    /// The objects that the player has said he meant.
    pub picks: Vec<Id>,
}

impl Sentence {
    pub fn new(text: &str) -> Self {
        Self { words: vocabulary::words(text), keys: text.chars().count() as u32, picks: Vec::new() }
    }
}

/// Splits the first command off a line.
///
/// A command that ends in a name is ended only by a full stop and a space, so that the name can have dots.
pub(super) fn split_command<'a>(line: &'a str, vocabulary: &Vocabulary) -> (&'a str, &'a str) {
    let line = line.trim_start();
    let first = line.split_whitespace().next().unwrap_or_default();
    let has_name = ["save", "restore", "transcript", "/play"].iter().any(|it| first.eq_ignore_ascii_case(it));
    let mut start = 0;
    for word in line.split_inclusive(|c: char| c.is_whitespace() || (!has_name && STOPS.contains(&c))) {
        let end = start + word.len();
        let bare = word.trim_end();
        if bare.eq_ignore_ascii_case(THEN) {
            let command = line[..start].trim_end();
            return (command.strip_suffix(" and").unwrap_or(command).trim_end_matches(','), &line[end..]);
        } else if let Some(last) = bare.strip_suffix(STOPS)
            && !vocabulary.is_stop_in_name(last, &line[end..])
        {
            return (line[..start + last.len()].trim_end(), &line[end..]);
        }
        start = end;
    }
    (line.trim_end(), "")
}
