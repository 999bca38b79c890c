//! Finds everything that names an ID.

use skoolyard_content::layer::Kind;
use skoolyard_content::shape::Shape;

use super::Project;
use super::names::{field_in_quests, ids_in};
use super::page::{QUESTS, root_at};
use super::view::{CAPERS, LAYER, SHAPE};
use crate::path::key_at;
use crate::{Path, Step, Value, path};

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
        let inner = value.shape_of_child(shape, &step);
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

    /// The same path in the layer of each caper, which may say more about a row, or bring one of its own.
    pub(super) fn in_capers(&self, path: &[Step]) -> Vec<Path> {
        let slots = self.rows(&path![CAPERS]);
        let layers =
            slots.flat_map(|(slot, it)| it.entries().map(move |(id, _)| path![CAPERS, slot, id, LAYER]));
        layers.map(|layer| Path([&layer[..], path].concat())).collect()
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
