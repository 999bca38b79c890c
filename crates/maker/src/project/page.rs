//! One RON file of the folder that is being edited.

use std::sync::Arc;

use skoolyard_loader::Manifest;

use super::merging::{ONLY, forgets_earlier};
use crate::{Error, Path, Step, Value, path, text};

pub const MANIFEST: &str = "mod";
pub const QUESTS: &str = "quests";

pub struct Page {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub text: Arc<str>,
    /// The part of the game that the whole file is.
    pub root: Path,
    /// It says nothing if its brackets or commas are wrong.
    pub says: Arc<Value>,
    pub is_readable: bool,
}

/// How far along a path a file has anything to say.
pub struct Reach<'a> {
    /// How many steps that is.
    pub depth: usize,
    /// The way there in the file, which may pass through `only`.
    pub inside: Path,
    pub value: &'a Value,
    /// Whether something on the way throws out what earlier files said.
    pub forgets_earlier: bool,
}

impl Page {
    pub fn read(name: &str, bytes: &Arc<[u8]>) -> Self {
        let text = text::decode(bytes).unwrap_or_default();
        let says = text::parse(&text).filter(|says| matches!(says, Value::Record(..)));
        let (is_readable, says) = (says.is_some(), says.unwrap_or_default().into());
        Self { name: name.into(), bytes: bytes.clone(), text, root: root_of(name), says, is_readable }
    }

    /// The fields at the top of the game that it speaks of.
    pub fn topics(&self) -> Vec<String> {
        match self.root.first() {
            Some(step) => vec![step.key().into()],
            None => self.says.entries().map(|(key, _)| key.clone()).collect(),
        }
    }

    /// Gives nothing if the path is not in this file's part of the game.
    pub fn reach(&self, path: &[Step]) -> Option<Reach<'_>> {
        let rest = path.strip_prefix(&self.root[..]).filter(|_| self.root == root_at(path))?;
        let mut reach = Reach {
            depth: self.root.len(),
            inside: Path::default(),
            value: &self.says,
            forgets_earlier: false,
        };
        for step in rest {
            let Some(child) = reach.value.child(step) else { break };
            reach.forgets_earlier |= forgets_earlier(child);
            reach.inside.0.push(step.clone());
            (reach.value, reach.depth) = (child, reach.depth + 1);
            if let Value::Record(_, fields) = child
                && let Some(table) = fields.get(ONLY)
            {
                reach.inside.0.push(ONLY.into());
                reach.value = table;
            }
        }
        Some(reach)
    }

    /// What it says at the very end of a path.
    pub fn at(&self, path: &[Step]) -> Option<Reach<'_>> {
        self.reach(path).filter(|reach| reach.depth == path.len())
    }

    /// The bytes of a file that differs from this as little as will make it say `says`.
    pub fn saying(&self, says: &Value) -> Result<Arc<[u8]>, Error> {
        let text = text::reworded(&self.text, &self.says.compact(), &says.compact());
        let is_right = text::parse(&text).is_some_and(|it| it.compact() == says.compact());
        is_right.then(|| text::encode_like(&self.bytes, &text)).ok_or(Error::Unwritable)
    }
}

pub fn is_page(name: &str) -> bool {
    name.to_lowercase().ends_with(".ron")
}

/// The part of the game that the file with this name is.
pub fn root_of(name: &str) -> Path {
    match name.split_once('/') {
        Some((folder, rest)) if folder.eq_ignore_ascii_case(QUESTS) => {
            path![QUESTS, rest.split_once('/').or(rest.rsplit_once('.')).unwrap_or_default().0]
        }
        None if name.eq_ignore_ascii_case(Manifest::FILE) => path![MANIFEST],
        _ => path![],
    }
}

/// The root of the files that can speak of a path.
pub fn root_at(path: &[Step]) -> Path {
    let length = match path.first().map(Step::key) {
        Some(MANIFEST) => 1,
        Some(QUESTS) => 2,
        _ => 0,
    };
    path[..length.min(path.len())].into()
}
