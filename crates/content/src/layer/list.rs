//! A list in a layer: `[a, b]` replaces what was there, and `(add: [c], remove: [a])` edits it.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Merge, Overruled};
use crate::ron_file::{fail, first_char};
use crate::{Diagnostic, Span, Spanned};

/// The most items that one edit may remove, since each is compared with all that the list holds.
const MAX_REMOVED: usize = 1000;
/// The most of those comparisons for one list, over all its edits: two of the largest.
const MAX_COMPARED: usize = 200_000_000;
const EXPECTED: &str = "a list in square brackets, or `(add: [...])`";

#[derive(Clone, Debug, PartialEq)]
pub struct List<T> {
    /// Where the list was given whole, if it was.
    whole: Option<Span>,
    edit: Edit<T>,
    compared: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "T: DeserializeOwned"))]
struct Edit<T> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    add: Vec<Spanned<T>>,
    /// How many of the old items come before the added ones. By default, all.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remove: Vec<Spanned<T>>,
}

impl<T> Default for Edit<T> {
    fn default() -> Self {
        Self { add: Vec::new(), at: None, remove: Vec::new() }
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self { whole: None, edit: Edit::default(), compared: 0 }
    }
}

impl<T> List<T> {
    /// A list, said at `span`, that takes the place of any earlier one.
    pub fn replacing(span: Span, items: impl IntoIterator<Item = Spanned<T>>) -> Self {
        Self { whole: Some(span), ..Self::adding(items) }
    }

    /// Items to go after those of earlier layers.
    pub fn adding(items: impl IntoIterator<Item = Spanned<T>>) -> Self {
        Self { edit: Edit { add: items.into_iter().collect(), ..Edit::default() }, ..Self::default() }
    }

    pub fn push(&mut self, item: Spanned<T>) {
        self.edit.add.push(item);
    }

    /// The items that this layer brings. Once layers are merged, that is all of them.
    pub fn items(&self) -> &[Spanned<T>] {
        &self.edit.add
    }

    /// The error for a list from which so much was to be removed that some of it was not.
    pub(super) fn overworked(&self) -> Option<Diagnostic> {
        let last = self.edit.remove.last().filter(|_| self.compared > MAX_COMPARED)?;
        let problem = Diagnostic::error("too much is removed from a list as long as this one");
        Some(problem.at(last.span).help("give the whole list instead"))
    }

    /// Where the list was last given whole, or else where it starts.
    pub fn span(&self) -> Option<Span> {
        self.whole.or(self.items().first().map(|item| item.span))
    }
}

impl<T: Clone + PartialEq> Merge for List<T> {
    fn merge(&mut self, later: Self, overruled: &mut Vec<Overruled>) {
        if let Some(span) = later.whole {
            if let Some(earlier) = self.whole.filter(|_| self.items() != later.items()) {
                overruled.push(Overruled { earlier, later: span });
            }
            *self = later;
            return;
        }
        let Edit { add, at, remove } = later.edit;
        let items = &mut self.edit.add;
        self.compared = self.compared.saturating_add(items.len().saturating_mul(remove.len()));
        if self.compared <= MAX_COMPARED {
            items.retain(|item| !remove.contains(item));
        }
        let at = at.map_or(items.len(), |at| at.min(items.len()));
        items.splice(at..at, add);
        // Kept so that a record can take items from the one that it is `like`.
        self.edit.remove.extend(remove);
    }

    fn is_unset(&self) -> bool {
        self.whole.is_none() && self.edit.add.is_empty() && self.edit.remove.is_empty()
    }

    fn entries(&self) -> usize {
        self.edit.add.len() + self.edit.remove.len()
    }

    fn span_at(&self, path: &[&str]) -> Option<Span> {
        let item = path.first().and_then(|index| self.items().get(index.parse::<usize>().ok()?));
        item.map(|item| item.span).or(self.span())
    }
}

impl<T: Serialize> Serialize for List<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.whole.is_some() {
            self.edit.add.serialize(serializer)
        } else {
            self.edit.serialize(serializer)
        }
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Spanned { value, span } = Spanned::<Written<T>>::deserialize(deserializer)?;
        let items = match value {
            Written::Edit(edit) => return Ok(Self { edit, ..Self::default() }),
            Written::Items(items) => items,
        };
        // To `ron`, `[]`, an edit with nothing in it and a bare word are all much the same.
        match (items.first(), first_char(span)?) {
            (Some(first), _) => Ok(Self::replacing(first.span, items)),
            (None, Some('[')) => Ok(Self::replacing(span, items)),
            (None, Some('(')) => Ok(Self::default()),
            (None, _) => Err(fail(Diagnostic::error(format!("expected {EXPECTED}")).at(span))),
        }
    }
}

enum Written<T> {
    Items(Vec<Spanned<T>>),
    Edit(Edit<T>),
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: DeserializeOwned> Visitor<'de> for ListVisitor<T> {
    type Value = Written<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Written<T>, E> {
        Ok(Written::Items(Vec::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Written<T>, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Written::Items)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Written<T>, A::Error> {
        let edit = Edit::deserialize(MapAccessDeserializer::new(fields))?;
        if let Some(extra) = edit.remove.get(MAX_REMOVED) {
            let problem = Diagnostic::error(format!("`remove` can hold no more than {MAX_REMOVED} entries"));
            return Err(fail(problem.at(extra.span).help("give the whole list instead")));
        }
        Ok(Written::Edit(edit))
    }
}
