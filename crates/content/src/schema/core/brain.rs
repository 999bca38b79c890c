//! Who decides what a character does.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::adventure::{Conditions, Name};
use crate::layer::{ANY, Kind, Rule, Settler, Value, naming};
use crate::shape::described;
use crate::{Diagnostic, FileId, Sources, Span, fingerprint};

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    pub enum Brain {
        /// He follows each lesson's list.
        Timetable,
        /// A script is his master, and is given these arguments.
        Script(Name => naming(Kind::Activity), #[serde(default, skip_serializing_if = "Vec::is_empty")] Vec<Plain>),
        /// He does the first of these whose conditions hold, or else follows the timetable.
        Pick(Vec<Choice>),
    }
}

described! {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Choice {
        #[serde(default)]
        pub when: Conditions,
        /// A command list, a script, or a command that takes no arguments.
        pub activity: Name => naming(Kind::Activity),
    }
}

impl Value for Brain {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        match self {
            Self::Script(_, args) if !args.iter().all(Plain::is_argument) => {
                let problem =
                    "a script's arguments must be text, whole numbers, `true`, `false`, or lists of those";
                settler.refuse(Diagnostic::error(problem).at(span));
            }
            Self::Pick(choices) => {
                for condition in choices.iter().flat_map(|choice| &choice.when) {
                    condition.value.check(condition.span, ANY, settler);
                }
            }
            _ => {}
        }
    }
}

/// A value that a script can be given or can keep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "text, a whole number, `true`, `false`, or a list of those")]
pub enum Plain {
    Nothing,
    Bool(bool),
    Int(i64),
    Text(String),
    Array(Vec<Plain>),
    Map(BTreeMap<String, Plain>),
}

impl Plain {
    /// Whether it may be passed to a master or an activity.
    pub fn is_argument(&self) -> bool {
        match self {
            Self::Nothing | Self::Map(_) => false,
            Self::Array(items) => items.iter().all(Self::is_argument),
            _ => true,
        }
    }

    /// How many values it is made of.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Array(items) => items.iter().map(Self::size).sum(),
            Self::Map(fields) => fields.values().map(Self::size).sum(),
            _ => 0,
        }
    }
}

/// As a script would write it.
impl fmt::Display for Plain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nothing => f.write_str("()"),
            Self::Bool(it) => write!(f, "{it}"),
            Self::Int(it) => write!(f, "{it}"),
            Self::Text(it) => write!(f, "{it:?}"),
            Self::Array(items) => {
                write!(f, "[{}]", Vec::from_iter(items.iter().map(Self::to_string)).join(", "))
            }
            Self::Map(fields) => {
                let fields = fields.iter().map(|(key, value)| format!("{key}: {value}"));
                write!(f, "#{{{}}}", Vec::from_iter(fields).join(", "))
            }
        }
    }
}

/// The text of a file in `scripts/`.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub file: FileId,
    /// Its path, for messages.
    pub path: String,
    pub text: Arc<str>,
    /// Changes whenever its text does.
    pub version: u64,
}

impl Script {
    pub fn new(sources: &Sources, file: FileId) -> Self {
        let text = sources.text(file).clone();
        Self { file, path: sources.path(file).to_owned(), version: fingerprint(&text), text }
    }

    /// The text of a line, counting from 1.
    pub fn line(&self, number: usize) -> Span {
        let start: usize = self.text.split_inclusive('\n').take(number.saturating_sub(1)).map(str::len).sum();
        let line = self.text[start..].lines().next().unwrap_or_default();
        Span::new(self.file, start + line.len() - line.trim_start().len()..start + line.len())
    }
}
