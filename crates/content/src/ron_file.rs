//! Reads RON so that every value knows where it was written.
//!
//! `ron` lends keys and raw values as slices of the text, and a slice's address gives its offset.
//! Serde has no way to hand the text down to each value, so it waits in a thread-local.

use std::cell::RefCell;
use std::fmt;
use std::sync::Arc;

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{self, DeserializeOwned, Visitor};
use serde::{Deserialize, Deserializer};

use crate::language::{Condition, first_term_of_games};
use crate::{Diagnostic, FileId, Id, Sources, Span, Spanned};

/// The most brackets inside one another.
pub const MAX_BRACKETS: usize = 64;

/// The dialect of RON that Skoolyard reads and writes: `Some(..)` is implied.
pub fn ron_options() -> ron::Options {
    // `ron` goes up to four levels down for each bracket.
    let levels = 4 * (MAX_BRACKETS + 1);
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).with_recursion_limit(levels)
}

pub fn nested_too_deeply() -> Diagnostic {
    Diagnostic::error(format!("the brackets are nested too deeply: the limit is {MAX_BRACKETS}"))
}

/// Reads a whole file, or describes its first mistake.
pub fn read_ron<T: DeserializeOwned>(sources: &Sources, file: FileId) -> Result<T, Diagnostic> {
    let text = sources.text(file);
    READING.set(Some(Reading { file, text: text.clone(), cursor: 0, failure: None }));
    let result = parse::<T>(text);
    let failure = READING.take().and_then(|reading| reading.failure);
    result.map_err(|error| failure.unwrap_or_else(|| Diagnostic::error(error.code.to_string())))
}

struct Reading {
    file: FileId,
    text: Arc<str>,
    /// The end of the last key or value read.
    cursor: usize,
    /// The innermost error, which is the most exact one.
    failure: Option<Diagnostic>,
}

thread_local! {
    static READING: RefCell<Option<Reading>> = const { RefCell::new(None) };
}

fn with_reading<T, E: de::Error>(then: impl FnOnce(&mut Reading) -> T) -> Result<T, E> {
    READING.with_borrow_mut(|reading| reading.as_mut().map(then).ok_or_else(|| E::custom("use `read_ron`")))
}

impl Reading {
    fn offset_of(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn locate(&mut self, slice: &str) -> Span {
        let start = self.offset_of(slice);
        self.cursor = start + slice.len();
        Span::new(self.file, start..self.cursor)
    }

    /// The next backslash: for a key with an escape in it, which `ron` does not lend.
    fn locate_escape(&self) -> Span {
        let start = self.text[self.cursor..].find('\\').map_or(self.cursor, |at| self.cursor + at);
        Span::new(self.file, start..self.text.ceil_char_boundary(start + 1))
    }
}

/// Parses a slice of the file being read, keeping its error if it is the first.
fn parse<T: DeserializeOwned>(slice: &str) -> Result<T, SpannedError> {
    ron_options().from_str(slice).inspect_err(|error| {
        let _: Result<_, Error> = with_reading(|reading| {
            let base = reading.offset_of(slice);
            let [start, end] = [error.span.start, error.span.end].map(|at| base + byte_offset(slice, at));
            let span = Span::new(reading.file, start.min(end)..end);
            let (before, after) = reading.text.split_at(end);
            reading.failure.get_or_insert_with(|| describe(&error.code, before, after).at(span));
        });
    })
}

fn byte_offset(text: &str, position: Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let before = text[line_start..].chars().take(position.col.saturating_sub(1));
    line_start + before.map(char::len_utf8).sum::<usize>()
}

/// Words an error, which `ron` met between these two parts of the file.
fn describe(error: &Error, before: &str, after: &str) -> Diagnostic {
    let ends_in_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    let unknown = |what: &str, found: &str, known: &[&'static str]| {
        let choices = known.iter().map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ");
        Diagnostic::error(format!("there is no {what} called `{found}`"))
            .help(format!("the choices are {choices}"))
            .suggest(found, known.iter().copied())
    };
    match error {
        Error::ExpectedComma | Error::TrailingCharacters
            if ends_in_digit(before) && after.starts_with('.') =>
        {
            Diagnostic::error("expected a whole number")
        }
        Error::SuggestRawIdentifier(found) => {
            let problem = Diagnostic::error(format!("expected a name, but found `{found}`"));
            let earlier = before.strip_suffix(found.as_str()).unwrap_or(before);
            match earlier.strip_suffix(',') {
                Some(units) if ends_in_digit(units) => problem.help("a decimal has a full stop, as in 0.5"),
                _ => problem,
            }
        }
        Error::InvalidEscape(_) => Diagnostic::error("this backslash has no meaning")
            .help("write `\\n` for a new line, `\\\\` for a backslash, and `/` between folders"),
        Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, outer } => {
            let type_name = outer.as_deref().unwrap_or("choice");
            match first_term_of_games(type_name) {
                Some(first) => unknown_term(&type_name.to_lowercase(), found, expected, first),
                None => unknown(&type_name.to_lowercase(), found, expected),
            }
        }
        Error::ExpectedString => {
            Diagnostic::error("expected text").help("IDs and sentences go in straight double quotes: \"...\"")
        }
        Error::ExpectedNamedStructLike(_) => Diagnostic::error("expected fields in round brackets: `(...)`"),
        Error::ExpectedDifferentStructName { found, .. } => {
            Diagnostic::error(format!("expected fields in round brackets, but found `{found}`"))
        }
        Error::ExpectedStructLike => Diagnostic::error("expected values in round brackets: `(...)`"),
        Error::ExpectedStructLikeEnd => Diagnostic::error("expected `)`").help("is there a value too many?"),
        Error::ExpectedDifferentLength { expected, found } => {
            let what = expected.split_once("::").and_then(|(_, variant)| variant.split(' ').next());
            let what = what.map_or("this".to_owned(), |variant| format!("`{variant}`"));
            Diagnostic::error(format!("{what} needs more values than {found}"))
        }
        Error::ExpectedComma => Diagnostic::error("expected a comma before this"),
        Error::ExpectedIdentifier => Diagnostic::error("expected a name with no quotes")
            .help("fields, commands and traits are written bare, like `name`, `SitStill` and `Adult`"),
        Error::ExpectedInteger => Diagnostic::error("expected a whole number"),
        Error::ExpectedBoolean => Diagnostic::error("expected `true` or `false`"),
        Error::DuplicateStructField { field, .. } => Diagnostic::error(format!("`{field}` is given twice")),
        Error::TrailingCharacters => Diagnostic::error("nothing more was expected here"),
        Error::IntegerOutOfBounds => Diagnostic::error("this number is too big"),
        Error::ExceededRecursionLimit => nested_too_deeply(),
        Error::Eof => Diagnostic::error("the file ends too soon").help("is a closing bracket missing?"),
        other => {
            let mut message = other.to_string();
            if let Some(initial) = message.get_mut(..1) {
                initial.make_ascii_lowercase();
            }
            Diagnostic::error(message)
        }
    }
}

/// The file may be an adventure's, so only the terms that come before `first_of_games` are listed.
fn unknown_term(what: &str, found: &str, known: &[&'static str], first_of_games: &str) -> Diagnostic {
    let taught = known.iter().copied().filter(|name| !Condition::OLD_NAMES.contains(name));
    let common = taught.clone().take_while(|name| *name != first_of_games).map(|name| format!("`{name}`"));
    let common = Vec::from_iter(common).join(", ");
    Diagnostic::error(format!("there is no {what} called `{found}`"))
        .help(format!("the choices are {common}; a game or a quest has more, which the reference lists"))
        .suggest(found, taught)
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Spanned<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?;
        // Only a comment can stand between the start of a raw value and the value itself.
        let slice = if raw.get_ron().contains('/') { raw.trim().get_ron() } else { raw.get_ron() };
        let value = parse(slice).map_err(de::Error::custom)?;
        with_reading(|reading| Self::new(value, reading.locate(slice)))
    }
}

/// The first character of a value in the file being read.
pub(crate) fn first_char<E: de::Error>(value: Span) -> Result<Option<char>, E> {
    with_reading(|reading| reading.text[value.bytes()].chars().next())
}

/// Ends the reading with this problem.
pub(crate) fn fail<E: de::Error>(problem: Diagnostic) -> E {
    let error = E::custom(&problem.message);
    with_reading(|reading| reading.failure = Some(problem)).err().unwrap_or(error)
}

/// What stands before a colon in a table: a quoted ID, or a bare word.
pub(crate) struct Key {
    pub id: Spanned<Id>,
    pub quoted: bool,
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(KeyVisitor)
    }
}

struct KeyVisitor;

impl<'de> Visitor<'de> for KeyVisitor {
    type Value = Key;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an ID in double quotes")
    }

    fn visit_borrowed_str<E: de::Error>(self, key: &'de str) -> Result<Key, E> {
        with_reading(|reading| {
            let span = reading.locate(key);
            let quoted = reading.text[span.bytes().end..].starts_with('"');
            Key { id: Spanned::new(key.into(), span), quoted }
        })
    }

    fn visit_str<E: de::Error>(self, escaped_key: &str) -> Result<Key, E> {
        with_reading(|reading| Key {
            id: Spanned::new(escaped_key.into(), reading.locate_escape()),
            quoted: true,
        })
    }
}
