//! A table in a layer: `{"A": ..}` patches row A, `{"A": None}` removes it, and `(only: {..})`
//! replaces the whole table.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{MapAccess, Visitor};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Map, Merge, Overruled};
use crate::ron_file::{Key, fail};
use crate::{Diagnostic, Id, Span, Spanned};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table<T> {
    /// Where this layer says that it replaces the table, if it does.
    only: Option<Span>,
    rows: Map<Row<T>>,
    gone: Map<Gone>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row<T> {
    /// Where its ID was last written.
    pub span: Span,
    pub value: T,
}

/// Why a row is not in its table any more.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gone {
    /// It was removed by name, so on purpose.
    Removed(Span),
    /// The table was replaced by one without it, perhaps by mistake.
    Dropped(Span),
}

impl<T: Merge> Table<T> {
    /// An empty table, said at `span`, that takes the place of any earlier one.
    pub fn replacing(span: Span) -> Self {
        Self { only: Some(span), ..Self::default() }
    }

    /// The row for `id`, which is added if need be.
    pub fn row(&mut self, id: Spanned<Id>) -> &mut T {
        self.gone.swap_remove(&id.value);
        let row = self.rows.entry(id.value).or_insert_with(|| Row { span: id.span, value: T::default() });
        row.span = id.span;
        &mut row.value
    }

    /// Removes the row for `id`, from this layer and from those before it.
    pub fn remove(&mut self, id: Spanned<Id>) {
        self.rows.shift_remove(&id.value);
        self.gone.insert(id.value, Gone::Removed(id.span));
    }
}

impl<T> Table<T> {
    pub fn rows(&self) -> &Map<Row<T>> {
        &self.rows
    }

    pub fn get(&self, id: Id) -> Option<&T> {
        self.rows.get(&id).map(|row| &row.value)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut T> {
        self.rows.get_mut(&id).map(|row| &mut row.value)
    }

    pub fn span(&self, id: Id) -> Option<Span> {
        self.rows.get(&id).map(|row| row.span)
    }

    pub fn gone(&self, id: Id) -> Option<Gone> {
        self.gone.get(&id).copied()
    }
}

impl<T: Merge> Merge for Table<T> {
    fn merge(&mut self, later: Self, overruled: &mut Vec<Overruled>) {
        if let Some(span) = later.only {
            self.gone.extend(self.rows.drain(..).map(|(id, _)| (id, Gone::Dropped(span))));
            self.only = Some(span);
        }
        if !later.gone.is_empty() {
            self.rows.retain(|id, _| !later.gone.contains_key(id));
            self.gone.extend(later.gone);
        }
        for (id, row) in later.rows {
            self.row(Spanned::new(id, row.span)).merge(row.value, overruled);
        }
    }

    fn is_unset(&self) -> bool {
        self.only.is_none() && self.rows.is_empty() && self.gone.is_empty()
    }

    fn entries(&self) -> usize {
        self.rows.values().map(|row| row.value.entries()).sum::<usize>() + self.gone.len()
    }

    fn span_at(&self, path: &[&str]) -> Option<Span> {
        let (id, rest) = path.split_first()?;
        let row = self.rows.get(&Id::existing(id)?)?;
        row.value.span_at(rest).filter(|_| !rest.is_empty()).or(Some(row.span))
    }
}

impl<T: Serialize> Serialize for Table<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let removed = self.gone.iter().filter(|(_, gone)| matches!(gone, Gone::Removed(_)));
        let rows: Map<Option<&T>> = (self.rows.iter().map(|(id, row)| (*id, Some(&row.value))))
            .chain(removed.map(|(id, _)| (*id, None)))
            .collect();
        if self.only.is_none() {
            return rows.serialize(serializer);
        }
        let mut only = serializer.serialize_struct("Table", 1)?;
        only.serialize_field("only", &rows)?;
        only.end()
    }
}

impl<'de, T: Merge + Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TableVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: Merge + Deserialize<'de>> Visitor<'de> for TableVisitor<T> {
    type Value = Table<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a table in curly brackets, or `(only: {...})`")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Table<T>, A::Error> {
        let mut table = Table::default();
        while let Some(Key { id, quoted }) = entries.next_key()? {
            if !quoted {
                if id.value.as_str() != "only" || !table.is_unset() {
                    let problem =
                        Diagnostic::error(format!("expected a table, but found the field `{}`", id.value));
                    return Err(fail(problem.at(id.span).help("a table looks like `{ \"ID\": ... }`")));
                }
                table = Table { only: Some(id.span), ..entries.next_value()? };
            } else if let Some(first) = table.span(id.value) {
                let problem = Diagnostic::error(format!("`{}` is in this table twice", id.value));
                return Err(fail(problem.at(id.span).related(first, "first here")));
            } else {
                match entries.next_value()? {
                    Some(value) => *table.row(id) = value,
                    None => table.remove(id),
                }
            }
        }
        Ok(table)
    }
}
