//! Gives something another ID, in every file that names it.

use skoolyard_content::layer::Kind;
use skoolyard_content::shape::Shape;
use skoolyard_content::{macro_words, plain_name};

use super::mentions::{Subject, is_pursuit, mentions_in};
use super::page::root_at;
use super::view::{SHAPE, unit_of};
use super::{Project, Source};
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Path, Step, Value, text};

#[derive(Debug, Default)]
pub struct Renamed {
    /// How many times it was written.
    pub changed: usize,
    /// The lines of scripts that may mean it, which are left as they were.
    pub out_of_reach: Vec<Source>,
}

impl Project {
    /// Renames a row. It refuses an ID that is taken, and any renaming that would break a game that works.
    pub fn rename(&mut self, row: &[Step], to: &str) -> Result<Renamed, Error> {
        let table = Path::from(row).parent();
        if self.get(row).is_none()
            || !matches!(self.shape(&table), Some(Shape::Table(..)))
            || *table == *root_at(&table)
        {
            return refuse(format!("{} has no ID that can be changed", Path::from(row)));
        }
        // A term that names a duty cannot say whose, so its namesakes have to keep the same name.
        let rows = if is_pursuit(row) && !self.mentions(row).is_empty() {
            self.namesakes(row)
        } else {
            vec![row.into()]
        };
        let is_beneath = rows.iter().any(|row| self.view.base.at(row).is_some());
        let taken = Vec::from_iter(rows.iter().flat_map(|row| self.rivals(&row.parent())));
        let rows = [rows.iter().flat_map(|row| self.in_capers(row)).collect(), rows].concat();
        self.rename_subject(&Subject::Row(row.into()), &rows, to, &taken, is_beneath)
    }

    /// The same for whatever this ID of a kind means, which may be a signal or a tag.
    pub fn rename_name(&mut self, kind: Kind, from: &str, to: &str) -> Result<Renamed, Error> {
        match self.meaning(&[], kind, from) {
            Subject::Row(row) => self.rename(&row, to),
            subject @ Subject::Coined(kind @ (Kind::Signal | Kind::Tag), _)
                if self.names(kind).iter().any(|it| it == from) =>
            {
                let is_beneath =
                    mentions_in(&self.view.base, &SHAPE).iter().any(|it| self.is_about(&[], it, &subject));
                let taken = self.names(if kind == Kind::Tag { Kind::Place } else { kind });
                self.rename_subject(&subject, &[], to, &taken, is_beneath)
            }
            _ => refuse(format!("there is no {} called `{from}` to rename", kind.noun())),
        }
    }

    fn rename_subject(
        &mut self,
        subject: &Subject,
        rows: &[Path],
        to: &str,
        taken: &[String],
        is_beneath: bool,
    ) -> Result<Renamed, Error> {
        let from = subject.id();
        if from == to {
            return Ok(Renamed::default());
        } else if plain_name(to).is_empty()
            || !to.chars().all(|it| it.is_alphanumeric() || "_-/".contains(it))
        {
            return refuse("an ID is made of letters, digits, `_`, `-` and `/`");
        } else if taken.iter().any(|it| it == to) {
            return refuse(format!("there is already something called `{to}`"));
        } else if macro_words(to).next() != Some(to) && self.is_named_by_a_dollar(subject, to) {
            return refuse(format!(
                "a sentence says `${from}`, so the ID must be of plain letters from A to Z"
            ));
        } else if is_beneath {
            return refuse(format!(
                "`{from}` comes from files that cannot be edited here, so it keeps its ID"
            ));
        }
        self.step(|it| {
            let had_game = it.checker()().game.is_some();
            let mut changed = it.rename_in_walkthroughs(subject, to);
            let edits =
                Vec::from_iter((0..it.view.pages.len()).map(|page| it.renamed(page, subject, rows, to)));
            for (page, (says, count)) in edits.into_iter().enumerate().filter(|(_, (_, count))| *count > 0) {
                let (name, bytes) = (it.view.pages[page].name.clone(), it.view.pages[page].saying(&says)?);
                it.put_file(&name, bytes);
                changed += count;
            }
            it.view.read(&it.store.files);
            let loaded = it.checker()();
            match loaded.report.sorted().first().filter(|_| had_game && loaded.game.is_none()) {
                Some(problem) => {
                    refuse(format!("that would break the game: {}", problem.headline(&loaded.sources)))
                }
                None => Ok(Renamed { changed, out_of_reach: it.in_scripts(from) }),
            }
        })
    }

    fn is_named_by_a_dollar(&self, subject: &Subject, to: &str) -> bool {
        let dollar = format!("${}", subject.id());
        let mut sentences =
            self.all_mentions().into_iter().filter(|it| it.kind.is_none() && it.text.contains(&dollar));
        sentences.any(|it| self.in_sentence(it.text, subject, to).is_some_and(|new| new != it.text))
    }

    /// What a page must say instead, and how many changes that is.
    fn renamed(&self, page: usize, subject: &Subject, rows: &[Path], to: &str) -> (Value, usize) {
        let page = &self.view.pages[page];
        let (mut says, mut count) = (Value::clone(&page.says), 0);
        let declared =
            rows.iter().filter_map(|row| page.at(&row.parent())).map(|it| it.inside.join(subject.id()));
        let mut keys = Vec::from_iter(declared);
        for mention in mentions_in(&page.says, unit_of(&page.root).1) {
            let text = match mention.kind {
                Some(Kind::Piece) if mention.text.contains('+') => in_props(mention.text, subject, to),
                Some(_) => self.is_about(&page.root, &mention, subject).then(|| to.into()),
                None => self.in_sentence(mention.text, subject, to),
            };
            match (text.filter(|text| text != mention.text), says.at_mut(&mention.path)) {
                (Some(_), _) if mention.is_key => keys.push(mention.path),
                (Some(text), Some(value)) => (*value, count) = (text.into(), count + 1),
                _ => {}
            }
        }
        keys.sort();
        for key in keys.iter().rev() {
            if let Some(table) = says.at_mut(&key.parent()).and_then(Value::fields_mut)
                && let Some(index) = table.get_index_of(subject.id())
            {
                count += usize::from(table.replace_index(index, to.into()).is_ok());
            }
        }
        (says, count)
    }

    /// A sentence names a person as `$ID`, and an action's key as `[ID]`.
    fn in_sentence(&self, sentence: &str, subject: &Subject, to: &str) -> Option<String> {
        let (Subject::Row(row), from) = (subject, subject.id()) else { return None };
        match key_at(row, 0) {
            "actions" if row.len() == 2 => Some(sentence.replace(&format!("[{from}]"), &format!("[{to}]"))),
            "hero" | "characters" if row.len() == 2 => {
                let is_person =
                    |word: &&str| matches!(self.meaning(&[], Kind::Character, word), Subject::Row(_));
                let parts = sentence.split('$').enumerate().map(|(index, part)| {
                    match macro_words(part).find(is_person) {
                        Some(word) if index > 0 && word == from => format!("{to}{}", &part[word.len()..]),
                        _ => part.into(),
                    }
                });
                Some(Vec::from_iter(parts).join("$"))
            }
            _ => None,
        }
    }

    /// A recording names the places that the hero is sent to, and the actions whose keys are pressed.
    fn rename_in_walkthroughs(&mut self, subject: &Subject, to: &str) -> usize {
        let is_meant = |kind| match (self.meaning(&[], kind, subject.id()), subject) {
            (Subject::Row(meant), Subject::Row(row)) => meant == *row,
            (_, subject) => kind == Kind::Place && matches!(subject, Subject::Coined(Kind::Tag, _)),
        };
        let (is_place, is_action, mut count) = (is_meant(Kind::Place), is_meant(Kind::Action), 0);
        for (_, bytes) in self.store.files.files.iter_mut().filter(|(name, _)| name.ends_with(".keys")) {
            let (Some(old), before) = (text::decode(bytes), count) else { continue };
            let lines = old.split_inclusive('\n').map(|line| {
                let word = match Vec::from_iter(line.split_whitespace())[..] {
                    [tick, ..] if tick.starts_with('#') => None,
                    [_, "GO", place] if is_place => Some(place),
                    [_, action, ..] if is_action => Some(action),
                    _ => None,
                };
                let Some(word) = word.filter(|word| *word == subject.id()) else { return line.to_owned() };
                let at = word.as_ptr().addr() - line.as_ptr().addr();
                count += 1;
                [&line[..at], to, &line[at + word.len()..]].concat()
            });
            let new = String::from_iter(lines);
            if count > before {
                *bytes = text::encode_like(bytes, &new);
            }
        }
        count
    }
}

/// Pieces that share a spot are written `"a + b"`.
fn in_props(props: &str, subject: &Subject, to: &str) -> Option<String> {
    let pieces = props
        .split('+')
        .map(|it| if it.trim() == subject.id() { it.replace(subject.id(), to) } else { it.into() });
    matches!(subject, Subject::Row(row) if key_at(row, 0) == "pieces")
        .then(|| Vec::from_iter(pieces).join("+"))
}
