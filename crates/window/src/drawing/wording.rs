//! What the screens say, in the game's own language.

use std::io::{self, ErrorKind};

use skoolyard_content::Id;

use super::Art;

/// Each part of a report is retold in turn, so a mod could otherwise make one that goes very deep.
const LONGEST_RETOLD: usize = 1000;

/// The sentences about failures that have other words set into them, as they are put together in English.
const REPORTS: [&str; 13] = [
    "{name} has a mistake. Its last good version is in force.",
    "{name} has a mistake, and is left out.",
    "{name} has a mistake, and cannot be played.",
    "{cause}. It is left as it is, and no change is kept",
    "{cause}. It is left as it is",
    "{cause}; it was made with {mods}",
    "it cannot be saved: {cause}",
    "this is not a save, or it is damaged: {detail}",
    "this save is in format {found}, from a newer Skoolyard; this one reads format {known}",
    "this is a save of \"{saved}\", not of \"{playing}\"",
    "`{name}` must be from {least} to {most}",
    "A game is not here: {advice}",
    "... and {count} more",
];

/// What stands for each `{name}`, if `text` is this phrase filled in.
fn values_in<'a>(phrase: &'a str, text: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = phrase.split('{');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut values = Vec::new();
    for part in parts {
        let (name, after) = part.split_once('}')?;
        let (value, left) = if after.is_empty() { (rest, "") } else { rest.split_once(after)? };
        values.push((name, value));
        rest = left;
    }
    rest.is_empty().then_some(values)
}

/// A phrase for what the system or a parser has reported in words of its own.
fn gist(cause: &str) -> Option<&'static str> {
    let line = cause.split_once(':').filter(|(line, _)| line.parse::<u32>().is_ok());
    if line.is_some() {
        return Some("the file is damaged");
    }
    let (_, code) =
        cause.strip_suffix(')')?.split_once("(os error ").filter(|(words, _)| !words.contains(": "))?;
    Some(match io::Error::from_raw_os_error(code.parse().ok()?).kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "the disk is full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "that is not allowed there",
        ErrorKind::NotFound => "it is not there",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory | ErrorKind::IsADirectory => {
            "something else is in its place"
        }
        _ => "the disk has failed",
    })
}

impl Art {
    /// What the game says in place of an English phrase.
    pub fn say<'a>(&self, phrase: &'a str) -> &'a str {
        let said = self.game.as_ref().and_then(|game| game.strings.get(&Id::existing(phrase)?));
        said.map_or(phrase, |said| said.as_str())
    }

    /// The same, with each `{name}` in it filled in.
    pub fn fill(&self, phrase: &str, values: &[(&str, &str)]) -> String {
        let filled = |part: &str| {
            let (name, rest) = part.split_once('}')?;
            Some(format!("{}{rest}", values.iter().find(|(known, _)| *known == name)?.1))
        };
        self.say(phrase).split('{').map(|part| filled(part).unwrap_or_else(|| part.into())).collect()
    }

    /// A report of a failure, which comes in English from wherever it happened, in the game's language.
    pub fn retell(&self, report: &str) -> String {
        if report.len() > LONGEST_RETOLD {
            return report.into();
        }
        let is_translated = |phrase: &&str| self.say(phrase) != *phrase;
        if is_translated(&report) {
            return self.say(report).into();
        }
        let mut phrases = REPORTS.into_iter().filter(is_translated);
        match (phrases.find_map(|it| Some((it, values_in(it, report)?))), report.split_once(": ")) {
            (Some((phrase, values)), _) => {
                let told = Vec::from_iter(values.iter().map(|(_, value)| self.retell(value)));
                self.fill(
                    phrase,
                    &Vec::from_iter(values.iter().zip(&told).map(|((name, _), it)| (*name, &**it))),
                )
            }
            _ if let Some(gist) = gist(report).filter(is_translated) => self.say(gist).into(),
            (None, Some((subject, cause))) => {
                format!("{}: {}", self.say(subject), self.retell(cause))
            }
            (None, _) => report.into(),
        }
    }

    /// A time, from the minutes since midnight.
    pub fn time(&self, minute: i32) -> String {
        let (hours, minutes) = ((minute / 60 % 24).to_string(), format!("{:02}", minute % 60));
        self.fill("{hours}:{minutes}", &[("hours", &hours), ("minutes", &minutes)])
    }
}
