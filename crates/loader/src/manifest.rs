//! `mod.ron`: what a game or mod says about itself.

use serde::Deserialize;
use skoolyard_content::{Diagnostic, PackageId, Sources, Spanned, composed, plain_name};

use crate::mods::Names;
use crate::text::{decode, parse};

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    /// What a game's saves, scores, names and recordings know it by. By default, its title.
    pub id: Option<String>,
    /// What to call it. By default, the name of its folder.
    pub name: Option<String>,
    pub description: String,
    /// The games that it fits, by name or title. By default, all of them.
    pub games: Vec<Spanned<String>>,
    /// The mods that it cannot do without. It goes after them.
    pub needs: Vec<Spanned<String>>,
    /// The mods that it goes after, if they are there.
    pub follows: Vec<Spanned<String>>,
    /// Whether it applies until the player says otherwise.
    pub enabled: bool,
    /// The game that it is built on, or `"common"`, which makes it a game in its own right.
    pub base: Option<Spanned<String>>,
    /// The language that its `strings` translate the game into.
    pub language: Option<String>,
}

impl Default for Manifest {
    fn default() -> Self {
        Self {
            id: None,
            name: None,
            description: String::new(),
            games: Vec::new(),
            needs: Vec::new(),
            follows: Vec::new(),
            enabled: true,
            base: None,
            language: None,
        }
    }
}

impl Manifest {
    pub const FILE: &str = "mod.ron";

    pub(crate) fn read(sources: &mut Sources, package: PackageId) -> Result<Self, Diagnostic> {
        let path = sources.package(package).files.keys().find(|path| is_manifest(path)).cloned();
        let Some(path) = path else { return Ok(Self::default()) };
        let file = decode(sources, package, &path)?;
        parse(sources, file)
    }

    /// Whether it is for a game that goes by these names.
    pub(crate) fn fits(&self, names: &[String]) -> bool {
        self.games.is_empty() || names.iter().any(|name| lists(&self.games, name))
    }

    /// Whether it says that it goes after that mod.
    pub(crate) fn goes_after(&self, other: &Names) -> bool {
        self.needs.iter().chain(&self.follows).any(|name| other.include(&name.value))
    }
}

pub(crate) fn is_manifest(path: &str) -> bool {
    path.eq_ignore_ascii_case(Manifest::FILE)
}

fn lists(names: &[Spanned<String>], wanted: &str) -> bool {
    names.iter().any(|name| is_same_name(&name.value, wanted))
}

/// Only letters and digits count, so that the game titled "Old Mill" is also `old_mill`.
pub(crate) fn is_same_name(a: &str, b: &str) -> bool {
    plain_name(&composed(a)) == plain_name(&composed(b))
}
