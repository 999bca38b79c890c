//! What some RON says, whatever its type.

use std::fmt;

use indexmap::IndexMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skoolyard_content::layer::Kind;
use skoolyard_content::shape::{Shape, Variant};
use skoolyard_content::write::on_one_line;
use skoolyard_content::{Id, Package, Point, Sources, read_ron, ron_options};

use crate::{Step, text};

/// A value from RON that is put together as by `format!`. Any text of the author's must go in as a [`Value`].
macro_rules! ron_value {
    ($($format:tt)*) => {
        $crate::Value::parse(&format!($($format)*)).unwrap_or_default()
    };
}

pub(crate) use ron_value;

pub type Fields = IndexMap<String, Value>;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Bool(bool),
    Int(i64),
    /// An ID, a sentence, a time or a colour.
    Text(String),
    /// A word with any arguments. A tuple has no word, and a decimal is nothing but one.
    Term(String, Vec<Value>),
    /// Few have a name before their bracket. A field that is not written is absent.
    Record(String, Fields),
    List(Vec<Value>),
    Table(Fields),
}

impl Value {
    pub fn parse(ron: &str) -> Option<Self> {
        text::parse(ron)
    }

    pub fn of(it: &impl Serialize) -> Self {
        ron_options().to_string(it).ok().and_then(|ron| Self::parse(&ron)).unwrap_or_default()
    }

    /// It as one of the schema's types, or else what is wrong with it.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        let mut sources = Sources::default();
        let package = sources.add_package(Package::default());
        let file = sources.add_file(package, "", &self.compact());
        read_ron(&sources, file).map_err(|problem| problem.message)
    }

    /// A new one, with whatever is required filled in. `name` picks an ID of a kind.
    pub fn example(shape: &Shape, name: &mut dyn FnMut(Kind) -> String) -> Self {
        Self::parse(&shape.example(&mut |kind| kind.map(&mut *name).unwrap_or_default())).unwrap_or_default()
    }

    pub fn example_of(variant: &Variant, name: &mut dyn FnMut(Kind) -> String) -> Self {
        Self::parse(&variant.example(&mut |kind| kind.map(&mut *name).unwrap_or_default()))
            .unwrap_or_default()
    }

    pub fn record<'a>(fields: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Record(String::new(), fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
    }

    pub fn child(&self, step: &Step) -> Option<&Self> {
        match step {
            Step::Key(key) => self.field(key),
            Step::Item(index) => self.items().get(*index),
        }
    }

    pub fn at(&self, steps: &[Step]) -> Option<&Self> {
        steps.iter().try_fold(self, Self::child)
    }

    pub fn at_mut(&mut self, steps: &[Step]) -> Option<&mut Self> {
        steps.iter().try_fold(self, |value, step| match step {
            Step::Key(key) => value.fields_mut()?.get_mut(key),
            Step::Item(index) => value.items_mut()?.get_mut(*index),
        })
    }

    /// The fields of a record, or the rows of a table.
    pub const fn fields(&self) -> Option<&Fields> {
        if let Self::Record(_, fields) | Self::Table(fields) = self { Some(fields) } else { None }
    }

    pub const fn fields_mut(&mut self) -> Option<&mut Fields> {
        if let Self::Record(_, fields) | Self::Table(fields) = self { Some(fields) } else { None }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, &Self)> {
        self.fields().into_iter().flatten()
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.fields()?.get(key)
    }

    /// The items of a list, or the arguments of a term.
    pub fn items(&self) -> &[Self] {
        if let Self::List(items) | Self::Term(_, items) = self { items } else { &[] }
    }

    pub const fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        if let Self::List(items) | Self::Term(_, items) = self { Some(items) } else { None }
    }

    /// The word that a term or a record starts with.
    pub fn word(&self) -> &str {
        if let Self::Term(word, _) | Self::Record(word, _) = self { word } else { "" }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn int(&self) -> Option<i32> {
        if let Self::Int(number) = self { (*number).try_into().ok() } else { None }
    }

    /// Any pair of numbers.
    pub fn point(&self) -> Option<Point> {
        let [x, y] = self.items() else { return None };
        Some(Point::new(x.int()?, y.int()?))
    }

    /// As `ron` would write it, with no spaces.
    pub fn compact(&self) -> String {
        let mut ron = String::new();
        self.write(&mut ron);
        ron
    }

    fn write(&self, ron: &mut String) {
        let (open, close) = match self {
            Self::Bool(it) => return ron.push_str(&it.to_string()),
            Self::Int(it) => return ron.push_str(&it.to_string()),
            Self::Text(text) => return ron.push_str(&quoted(text)),
            Self::Term(word, arguments) if arguments.is_empty() && !word.is_empty() => {
                return ron.push_str(word);
            }
            Self::Term(..) | Self::Record(..) => ('(', ')'),
            Self::List(_) => ('[', ']'),
            Self::Table(_) => ('{', '}'),
        };
        ron.push_str(self.word());
        ron.push(open);
        let entries = self.entries().map(|(key, value)| (Some(key), value));
        for (index, (key, value)) in entries.chain(self.items().iter().map(|item| (None, item))).enumerate() {
            ron.extend((index > 0).then_some(','));
            if let Some(key) = key {
                ron.push_str(&if open == '{' { quoted(key) } else { key.clone() });
                ron.push(':');
            }
            value.write(ron);
        }
        ron.push(close);
    }
}

fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

/// A record that says nothing.
impl Default for Value {
    fn default() -> Self {
        Self::record([])
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&on_one_line(&self.compact()))
    }
}

macro_rules! conversions {
    ($( |$it:ident: $type:ty| $value:expr, )*) => {$(
        impl From<$type> for Value {
            fn from($it: $type) -> Self {
                $value
            }
        }
    )*};
}

conversions! {
    |it: bool| Self::Bool(it),
    |it: i32| Self::Int(it.into()),
    |it: &str| Self::Text(it.into()),
    |it: &String| Self::Text(it.clone()),
    |it: String| Self::Text(it),
    |it: Id| Self::Text(it.to_string()),
    |it: (i32, i32)| Self::Term(String::new(), vec![it.0.into(), it.1.into()]),
    |it: Point| (it.x, it.y).into(),
}
