//! Reads what some RON says, and finds where it says each part.

use skoolyard_content::MAX_BRACKETS;

use super::scan::Scanner;
use crate::{Fields, Path, Step, Value};

/// Gives nothing unless every bracket, comma and key is in order. `Some(..)` is passed through.
pub fn parse(text: &str) -> Option<Value> {
    let mut scanner = Scanner(text);
    scanner.preamble();
    let value = value(&mut scanner, MAX_BRACKETS)?;
    scanner.gap();
    scanner.0.is_empty().then_some(value)
}

fn value(scanner: &mut Scanner, room: usize) -> Option<Value> {
    scanner.gap();
    let token = scanner.token();
    let (word, close) = match token {
        "(" => ("", ')'),
        "[" => ("", ']'),
        "{" => ("", '}'),
        _ if token.starts_with(char::is_alphabetic) && scanner.gap_before('(').is_some() => (token, ')'),
        _ => return plain(token),
    };
    let (mut items, mut fields, room) = (Vec::new(), Fields::new(), room.checked_sub(1)?);
    while scanner.gap_before(close).is_none() {
        let first = value(scanner, room)?;
        if scanner.gap_before(':').is_none() {
            items.push(first);
        } else if fields.insert(key(first)?, value(scanner, room)?).is_some() {
            return None;
        }
        if scanner.gap_before(',').is_none() {
            scanner.gap_before(close)?;
            break;
        }
    }
    match (close, items.len(), fields.len()) {
        (')', 1, 0) if word == "Some" => items.pop(),
        (')', 0, _) => Some(Value::Record(word.into(), fields)),
        (')', _, 0) => Some(Value::Term(word.into(), items)),
        (']', _, 0) => Some(Value::List(items)),
        ('}', 0, _) => Some(Value::Table(fields)),
        _ => None,
    }
}

fn plain(token: &str) -> Option<Value> {
    if token.contains('"') {
        let simple =
            token.strip_prefix('"').and_then(|it| it.strip_suffix('"')).filter(|it| !it.contains('\\'));
        return simple.map(String::from).or_else(|| ron::from_str(token).ok()).map(Value::Text);
    }
    let token = token.trim_start_matches("r#");
    let word = || Value::Term(token.into(), Vec::new());
    match token.chars().next()? {
        '0'..='9' | '-' | '+' | '.' => {
            Some(token.parse().or_else(|_| ron::from_str(token)).map_or_else(|_| word(), Value::Int))
        }
        first if first.is_alphabetic() || first == '_' => {
            Some(token.parse().map_or_else(|_| word(), Value::Bool))
        }
        _ => None,
    }
}

fn key(value: Value) -> Option<String> {
    match value {
        Value::Text(key) => Some(key),
        Value::Term(key, arguments) if arguments.is_empty() => Some(key),
        _ => None,
    }
}

/// A child of some brackets, as slices of the file.
struct Entry<'a> {
    step: Step,
    /// Its key, or with none its value.
    first: &'a str,
    value: &'a str,
}

fn entries(value: &str) -> Vec<Entry<'_>> {
    let mut scanner = Scanner(value);
    let word = scanner.token();
    if !matches!(word, "(" | "[" | "{") && scanner.gap_before('(').is_none() {
        return Vec::new();
    }
    let mut found = Vec::new();
    loop {
        scanner.gap();
        if scanner.0.len() <= 1 {
            break;
        }
        let first = scanner.value();
        let (step, value) = if scanner.gap_before(':').is_some() {
            scanner.gap();
            (Step::Key(plain(first).and_then(key).unwrap_or_default()), scanner.value())
        } else {
            (Step::Item(found.len()), first)
        };
        found.push(Entry { step, first, value });
        scanner.gap_before(',');
    }
    match found.first() {
        Some(only) if word == "Some" => entries(only.value),
        _ => found,
    }
}

fn root(text: &str) -> &str {
    let mut scanner = Scanner(text);
    scanner.preamble();
    scanner.value()
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Where a path leads to in a file that [`parse`] accepts, or as far as it leads.
pub fn offset_of(text: &str, path: &[Step]) -> usize {
    let (mut value, mut first) = (root(text), root(text));
    for step in path {
        let Some(entry) = entries(value).into_iter().find(|entry| entry.step == *step) else { break };
        (value, first) = (entry.value, entry.first);
    }
    offset(text, first)
}

/// The path of the innermost part of such a file that holds all of these bytes.
pub fn path_to(text: &str, bytes: std::ops::Range<usize>) -> Path {
    let holds = |entry: &Entry| {
        offset(text, entry.first) <= bytes.start && bytes.end <= offset(text, entry.value) + entry.value.len()
    };
    let (mut value, mut path) = (root(text), Path::default());
    while let Some(entry) = entries(value).into_iter().find(holds) {
        value = entry.value;
        path.0.push(entry.step);
    }
    path
}
