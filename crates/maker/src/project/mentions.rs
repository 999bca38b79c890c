//! Finds everything that names an ID.

use skoolyard_content::layer::Kind;
use skoolyard_content::shape::Shape;

use super::Project;
use super::merging::{ADD, ONLY, REMOVE};
use super::names::{child_shape, field_in_quests, ids_in};
use super::page::{QUESTS, root_at};
use super::view::{SHAPE, unit_of};
use crate::error::refuse;
use crate::path::key_at;
use crate::{Error, Path, Step, Value, path};

/// An ID or a sentence, somewhere in a value.
pub struct Mention<'a> {
    pub path: Path,
    /// What it names, if anything.
    pub kind: Option<Kind>,
    pub text: &'a str,
    /// Whether it is the key at the end of its path, and not the value there.
    pub is_key: bool,
    /// The innermost term that it is in, and the name of that term's type.
    pub term: Option<(&'static str, &'a Value)>,
}

/// Something that can be named.
#[derive(Clone, Debug)]
pub enum Subject {
    /// The row at this path.
    Row(Path),
    /// A signal or a tag.
    Coined(Kind, String),
}

impl Subject {
    pub fn id(&self) -> &str {
        match self {
            Self::Row(row) => row.last().map_or("", Step::key),
            Self::Coined(_, id) => id,
        }
    }
}

/// It takes a value as one file has it, too, and then the paths pass through `only` and `add`.
pub fn mentions_in<'a>(value: &'a Value, shape: &'static Shape) -> Vec<Mention<'a>> {
    let mut found = Vec::new();
    search(value, shape, None, &mut Path::default(), &mut found);
    found
}

fn search<'a>(
    value: &'a Value,
    shape: &'static Shape,
    term: Option<(&'static str, &'a Value)>,
    path: &mut Path,
    found: &mut Vec<Mention<'a>>,
) {
    if let (Value::Text(text), Shape::Text | Shape::Name(_)) = (value, shape) {
        let kind = if let Shape::Name(kind) = shape { Some(*kind) } else { None };
        return found.push(Mention { path: path.clone(), kind, text, is_key: false, term });
    }
    let term = if let Shape::Choice(choice) = shape { Some((choice.name, value)) } else { term };
    let entries = value.entries().map(|(key, child)| (key.as_str(), Step::from(key), child));
    let items = value.items().iter().enumerate().map(|(index, child)| ("", Step::Item(index), child));
    for (key, step, child) in entries.chain(items) {
        let inner = match (shape, value, key) {
            (Shape::Table(..), Value::Record(..), ONLY) | (Shape::List(_), _, ADD | REMOVE) => Some(shape),
            _ => child_shape(shape, Some(value), &step),
        };
        path.0.push(step);
        if let (Shape::Table(kind @ Some(_), _), Value::Table(_)) = (shape, value) {
            found.push(Mention { path: path.clone(), kind: *kind, text: key, is_key: true, term });
        }
        inner.into_iter().for_each(|inner| search(child, inner, term, path, found));
        path.0.pop();
    }
}

impl Project {
    pub(super) fn all_mentions(&self) -> Vec<Mention<'_>> {
        mentions_in(&self.view.merged, &SHAPE)
    }

    /// What an ID of some kind means, in the files that have this root.
    pub(super) fn meaning(&self, root: &[Step], kind: Kind, id: &str) -> Subject {
        let in_quest = field_in_quests(kind).filter(|_| key_at(root, 0) == QUESTS);
        let in_quest = in_quest.map(|field| Path::from(root).join(field));
        if let Some(table) = in_quest.filter(|table| ids_in(self.get(table)).any(|own| own == id)) {
            return Subject::Row(table.join(id));
        }
        match kind.tables().iter().map(|table| path![*table, id]).find(|row| self.get(row).is_some()) {
            Some(row) => Subject::Row(row),
            None if matches!(kind, Kind::Body | Kind::Place) => Subject::Coined(Kind::Tag, id.into()),
            None => Subject::Coined(kind, id.into()),
        }
    }

    pub(super) fn is_about(&self, root: &[Step], mention: &Mention, subject: &Subject) -> bool {
        let Some(kind) = mention.kind.filter(|_| mention.text == subject.id()) else { return false };
        match (self.meaning(root, kind, mention.text), subject) {
            (Subject::Row(meant), Subject::Row(row)) => meant == *row,
            (Subject::Coined(meant, _), Subject::Coined(kind, _)) => meant == *kind,
            (Subject::Coined(Kind::Pursuit, _), Subject::Row(row)) => is_pursuit(row),
            _ => false,
        }
    }

    /// The paths of whatever names a row.
    pub fn mentions(&self, row: &[Step]) -> Vec<Path> {
        let subject = Subject::Row(row.into());
        let mentions =
            self.all_mentions().into_iter().filter(|it| self.is_about(&root_at(&it.path), it, &subject));
        mentions.map(|mention| mention.path).collect()
    }

    /// Removes a row, each term that names it, and each row that is nothing without it. Gives those others.
    pub fn remove_with_mentions(&mut self, row: &[Step]) -> Result<Vec<Path>, Error> {
        // Others may have a duty of the same name, and then that is still something to name.
        let is_shared = is_pursuit(row) && self.namesakes(row).len() > 1;
        let mentions = if is_shared { Vec::new() } else { self.mentions(row) };
        let mut doomed = Vec::from_iter(mentions.iter().map(|path| self.dependant(path)));
        doomed.retain(|path| !path.starts_with(row));
        doomed.sort();
        doomed.dedup_by(|inner, outer| inner.starts_with(outer));
        if let Some(person) =
            doomed.iter().find(|it| it.len() == 2 && ["hero", "characters"].contains(&key_at(it, 0)))
        {
            return refuse(format!("`{}` cannot do without it", key_at(person, 1)));
        }
        self.step(|it| {
            let is_row = |path: &&Path| matches!(unit_of(&path.parent()), (table, Shape::Table(..)) if table.len() < path.len());
            let (rows, parts): (Vec<_>, Vec<_>) = doomed.iter().rev().partition(is_row);
            parts.into_iter().try_for_each(|part| it.remove(part))?;
            it.remove(row)?;
            let mut removed = doomed.clone();
            for row in rows {
                if it.get(row).is_some() {
                    removed.extend(it.remove_with_mentions(row)?);
                }
            }
            Ok(removed)
        })
    }

    /// The least that has to go for nothing at this path to be named.
    fn dependant(&self, mention: &Path) -> Path {
        let is_list = |end: &usize| matches!(self.shape(&mention[..end - 1]), Some(Shape::List(_)));
        if let Some(end) = (1..=mention.len()).rev().find(is_list) {
            return mention[..end].into();
        }
        let unit = Path::from(unit_of(mention).0);
        let (holder, field) = (unit.parent(), unit.last().map_or("", Step::key));
        // With no `on`, a use could be done anywhere, and a rule would act at any time.
        let is_vital = unit_of(&holder).1.part(field).is_some_and(|part| part.is_required || field == "on");
        if is_vital { holder } else { unit }
    }

    /// Every duty and heed that has the same ID as this one.
    pub(super) fn namesakes(&self, row: &[Step]) -> Vec<Path> {
        let owners = ["routines", "heeds"].map(|table| (table, self.keys(&path![table])));
        let rows = owners
            .iter()
            .flat_map(|(table, owners)| owners.iter().map(|it| path![*table, *it, key_at(row, 2)]));
        rows.filter(|row| self.get(row).is_some()).collect()
    }
}

pub fn is_pursuit(row: &[Step]) -> bool {
    row.len() == 3 && ["routines", "heeds"].contains(&key_at(row, 0))
}
