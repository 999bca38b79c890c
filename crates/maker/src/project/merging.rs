//! Lays one file's values over another's, as the loader does, but whatever mistakes they hold.

use skoolyard_content::shape::Shape;

use crate::{Fields, Step, Value};

pub const ONLY: &str = "only";
pub const FRESH: &str = "fresh";
pub const ADD: &str = "add";
pub const REMOVE: &str = "remove";
const NONE: &str = "None";

/// What a file says to remove a row.
pub fn removal() -> Value {
    Value::Term(NONE.into(), Vec::new())
}

pub fn is_removal(value: &Value) -> bool {
    value.word() == NONE
}

pub fn forgets_earlier(value: &Value) -> bool {
    let is_fresh =
        |fields: &Fields| fields.contains_key(ONLY) || fields.get(FRESH) == Some(&Value::Bool(true));
    is_removal(value) || matches!(value, Value::Record(_, fields) if is_fresh(fields))
}

/// A record or a table that says nothing.
pub fn empty(shape: &Shape) -> Value {
    if matches!(shape, Shape::Table(..)) { Value::Table(Fields::new()) } else { Value::default() }
}

/// The same value, written so as to take the place of whatever earlier files said.
pub fn afresh(value: Value, shape: &Shape) -> Value {
    match (value, shape) {
        (table @ Value::Table(_), Shape::Table(..)) => Value::record([(ONLY, table)]),
        (Value::Record(name, mut fields), Shape::Record(_)) => {
            fields.shift_insert(0, FRESH.into(), true.into());
            Value::Record(name, fields)
        }
        (value, _) => value,
    }
}

/// Whether it is merged entry by entry.
pub const fn has_entries(shape: &Shape) -> bool {
    matches!(shape, Shape::Record(_) | Shape::Table(..))
}

pub fn entry_shape<'a>(shape: &'a Shape, key: &str) -> Option<&'a Shape> {
    match shape {
        Shape::Table(_, rows) => Some(rows),
        _ => shape.part(key).map(|part| &part.shape),
    }
}

impl Value {
    /// The shape of a child, given its own. That of a term's argument depends on which term it is.
    pub fn shape_of_child(&self, shape: &'static Shape, step: &Step) -> Option<&'static Shape> {
        match (shape, step) {
            (Shape::Choice(choice), _) => {
                let parts = &choice.variant(self.word())?.parts;
                let part = match step {
                    Step::Item(index) => parts.get(*index),
                    Step::Key(key) => parts.iter().find(|part| part.name == key),
                };
                part.map(|part| &part.shape)
            }
            (Shape::List(item), Step::Item(_)) => Some(item),
            (Shape::List(_), Step::Key(key)) => [ADD, REMOVE].contains(&key.as_str()).then_some(shape),
            (Shape::Tuple(shapes), Step::Item(index)) => shapes.get(*index),
            (Shape::Table(..), Step::Key(key)) if key == ONLY && matches!(self, Self::Record(..)) => {
                Some(shape)
            }
            (_, Step::Key(key)) => entry_shape(shape, key),
            _ => None,
        }
    }
}

/// In a quest, whose files are joined, each list `appends`.
pub fn lay(earlier: Option<Value>, later: &Value, shape: &Shape, appends: bool) -> Value {
    let earlier = earlier.filter(|_| !forgets_earlier(later));
    match (shape, later) {
        (Shape::List(_), Value::List(_) | Value::Record(..)) => {
            let mut items = earlier.and_then(|mut it| it.items_mut().map(std::mem::take)).unwrap_or_default();
            edit_list(&mut items, later, appends, |item| item, |_, item| item.clone());
            Value::List(items)
        }
        (Shape::Table(..), Value::Record(_, fields)) if fields.contains_key(ONLY) => {
            lay(None, &fields[ONLY], shape, appends)
        }
        (Shape::Record(_), Value::Record(_, entries)) | (Shape::Table(..), Value::Table(entries)) => {
            let mut whole = earlier.filter(|it| it.fields().is_some()).unwrap_or_else(|| empty(shape));
            let is_record = matches!(shape, Shape::Record(_));
            if let Some(fields) = whole.fields_mut() {
                for (key, value) in entries.iter().filter(|(key, _)| !(is_record && *key == FRESH)) {
                    lay_entry(fields, key, value, entry_shape(shape, key).unwrap_or(&Shape::Any), appends);
                }
            }
            whole
        }
        _ => later.clone(),
    }
}

pub fn lay_entry(fields: &mut Fields, key: &str, later: &Value, shape: &Shape, appends: bool) {
    if is_removal(later) {
        fields.shift_remove(key);
    } else {
        let earlier = fields.get_mut(key).map(std::mem::take);
        fields.insert(key.into(), lay(earlier, later, shape, appends));
    }
}

/// Does to a list what one file says of it. `item` makes an item from its place among those that the file brings.
pub fn edit_list<'a, T>(
    items: &mut Vec<T>,
    said: &'a Value,
    appends: bool,
    value_of: impl Fn(&T) -> &Value,
    item: impl Fn(usize, &'a Value) -> T,
) {
    let is_whole = matches!(said, Value::List(_));
    let removed = said.field(REMOVE).map_or(&[][..], Value::items);
    items.retain(|it| (appends || !is_whole) && !removed.contains(value_of(it)));
    let at = said.field("at").and_then(Value::int).and_then(|at| usize::try_from(at).ok());
    let at = at.map_or(items.len(), |at| at.min(items.len()));
    let added = said.field(ADD).unwrap_or(said).items();
    items.splice(at..at, added.iter().enumerate().map(|(index, value)| item(index, value)));
}
