//! The way from the top of a game to one part of it.

use std::fmt;
use std::ops::Deref;

use skoolyard_content::Id;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// A field of a record, or a row of a table.
    Key(String),
    /// An item of a list, or an argument of a term.
    Item(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(pub Vec<Step>);

/// A [`Path`] from its fields, IDs and positions: `path!["lists", id, 2]`.
#[macro_export]
macro_rules! path {
    ($($step:expr),* $(,)?) => {
        $crate::Path(vec![$( $crate::Step::from($step) ),*])
    };
}

impl Path {
    pub fn join(&self, step: impl Into<Step>) -> Self {
        Self(self.iter().cloned().chain([step.into()]).collect())
    }

    pub fn parent(&self) -> Self {
        self[..self.len().saturating_sub(1)].into()
    }
}

impl Step {
    /// The field or the ID, or nothing for an item.
    pub fn key(&self) -> &str {
        if let Self::Key(key) = self { key } else { "" }
    }
}

/// The field or the ID at one step of a path, or nothing.
pub(crate) fn key_at(path: &[Step], at: usize) -> &str {
    path.get(at).map_or("", Step::key)
}

impl Deref for Path {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl From<&[Step]> for Path {
    fn from(steps: &[Step]) -> Self {
        Self(steps.to_vec())
    }
}

macro_rules! keys {
    ($($type:ty),*) => {$(
        impl From<$type> for Step {
            fn from(key: $type) -> Self {
                Self::Key(key.to_string())
            }
        }
    )*};
}

keys!(&str, String, &String, Id);

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Item(index)
    }
}

/// As an author counts, from 1: `lists › Patrol › 3`.
impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.iter().map(|step| match step {
            Step::Key(key) => key.clone(),
            Step::Item(index) => (index + 1).to_string(),
        });
        f.write_str(&Vec::from_iter(words).join(" › "))
    }
}
