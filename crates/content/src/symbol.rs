//! The name table: every ID and sentence is stored once and handled as a small key.

use std::fmt;
use std::sync::{LazyLock, PoisonError, RwLock};

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A key into the name table, which is append-only, so a symbol means the same across reloads.
///
/// Keys depend on the order in which files were read. A symbol is therefore saved as its text, and
/// has no order: nothing that decides play can depend on its number.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbol(u32);

/// A symbol that names something.
pub type Id = Symbol;

/// A symbol that is shown to the player.
pub type Text = Symbol;

/// The key `"*"`, which stands for whoever or whatever has no row of its own.
pub const EVERYONE: Id = Symbol(0);

static NAMES: LazyLock<RwLock<IndexSet<&'static str, FxBuildHasher>>> =
    LazyLock::new(|| RwLock::new(IndexSet::from_iter(["*"])));

impl Symbol {
    pub fn new(text: &str) -> Self {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        let index = match names.get_index_of(text) {
            Some(index) => index,
            None => names.insert_full(text.to_owned().leak()).0,
        };
        Self(index as u32)
    }

    /// The symbol for this text, if it has one already.
    pub fn existing(text: &str) -> Option<Self> {
        NAMES
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get_index_of(text)
            .map(|index| Self(index as u32))
    }

    pub fn as_str(self) -> &'static str {
        NAMES.read().unwrap_or_else(PoisonError::into_inner)[self.0 as usize]
    }
}

impl From<&str> for Symbol {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Symbol {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}

/// A number for some text that is the same on every machine and in every release, so it can be saved (FNV-1a).
pub fn fingerprint(text: &str) -> u64 {
    text.bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// What the text after a `$` may start by naming, the longest first: `DINNER_LADY`, and then `DINNER`.
pub fn macro_words(rest: &str) -> impl Iterator<Item = &str> {
    const MOST_PARTS: usize = 8;
    let is_joint = |c: char| c == '_' || c == '-';
    let whole = match rest.starts_with(|c: char| c.is_ascii_digit()) {
        true => &rest[..1],
        false => rest.split(|c: char| !c.is_ascii_alphanumeric() && !is_joint(c)).next().unwrap_or_default(),
    };
    let joints = whole.match_indices(is_joint).map(|(at, _)| at).take(MOST_PARTS);
    Vec::from_iter(joints.chain([whole.len()])).into_iter().rev().map(|end| &whole[..end])
}

/// The letters and digits of a name, in lower case, so that "Art Room", `art_room` and `ArtRoom` are alike.
pub fn plain_name(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
