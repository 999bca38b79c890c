//! The games that answer to a name: those built in, and those that the player has put in the mods folder.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use skoolyard_content::{Diagnostic, Package, store};

use crate::manifest::is_same_name;
use crate::mods::{Found, list};
use crate::{Assets, Origin, data_folder, id_of, package};

/// A game that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEntry {
    pub origin: Origin,
    pub name: String,
    pub description: String,
    /// The `id` in its manifest.
    pub id: Option<String>,
}

impl GameEntry {
    fn of(found: &Found) -> Self {
        Self {
            name: found.name(),
            origin: Origin::from(&found.path),
            description: found.manifest.description.clone(),
            id: found.manifest.id.clone(),
        }
    }

    pub fn answers_to(&self, name: &str) -> bool {
        [&id_of(&self.origin.0), &self.name].into_iter().chain(&self.id).any(|own| is_same_name(own, name))
    }
}

/// The built-in games, and then the whole games in the mods folder.
pub fn games(assets: &Assets, mods_folder: Option<&Path>) -> Vec<GameEntry> {
    let library = Library::new(assets, mods_folder);
    let built_in = assets.games().into_iter().map(|name| library.entry(&name.into()));
    let brought = mods_folder.map_or(&[][..], |_| library.brought());
    built_in.chain(brought.iter().map(GameEntry::of)).collect()
}

/// Whether a package is a game or a mod.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Game,
    /// A mod that names its games, of which these are in the library.
    ModOf(Vec<Origin>),
    /// A mod that names its games, of which none is. This is the first.
    ModOfAbsent(String),
    /// A mod that does not say what it is for.
    ModOfAny,
}

pub struct Library<'a> {
    pub(crate) assets: &'a Assets,
    folders: Vec<PathBuf>,
    /// The games in those folders, which are not read until a name is not a built-in's.
    brought: OnceCell<Vec<Found>>,
}

impl<'a> Library<'a> {
    /// With this mods folder, or else the usual one.
    pub fn new(assets: &'a Assets, mods_folder: Option<&Path>) -> Self {
        let usual = assets.mods_folder();
        let mut folders = Vec::from_iter(mods_folder.map(Path::to_owned).or(usual.clone()));
        // A checkout has a mods folder of its own, but the player's games need not be copied into it.
        if assets.folder().is_some() && folders.first() == usual.as_ref() {
            folders
                .extend(data_folder().map(|data| data.join("mods")).filter(|it| Some(it) != usual.as_ref()));
        }
        Self { assets, folders, brought: OnceCell::new() }
    }

    /// Every game, with the built-in ones first.
    pub fn origins(&self) -> Vec<Origin> {
        let brought = self.brought().iter().map(|found| Origin::from(&found.path));
        self.assets.games().into_iter().map(Origin::from).chain(brought).collect()
    }

    /// Where a game is, if `game` is its name and not already a path.
    pub fn locate(&self, game: &Origin) -> Origin {
        let is_name = is_name(&game.0) && game.built_in(self.assets).is_none() && !store().has(&game.0);
        let found = is_name.then(|| self.named(&game.0.to_string_lossy()).next()).flatten();
        found.unwrap_or_else(|| game.clone())
    }

    /// What a game says of itself, whether or not it is in the library.
    pub fn entry(&self, game: &Origin) -> GameEntry {
        GameEntry::of(&Found::new(game.0.clone(), self.read(game)))
    }

    pub fn role_of(&self, path: &Path) -> Role {
        let Found { manifest, is_game, .. } = Found::new(path.to_owned(), package::read(path));
        let present = manifest.games.iter().filter_map(|game| self.named(&game.value).next());
        match (Vec::from_iter(present), manifest.games.first()) {
            _ if is_game => Role::Game,
            (_, None) => Role::ModOfAny,
            (present, Some(first)) if present.is_empty() => Role::ModOfAbsent(first.value.clone()),
            (present, _) => Role::ModOf(present),
        }
    }

    /// What the player has to do for there to be a game of this name.
    pub fn how_to_get(&self, name: &str) -> String {
        let folder = self.folders.first().map_or("the mods folder".into(), |it| it.display().to_string());
        format!(
            "if `{name}` is one of Pyskool's games, copy Pyskool's folder of its `.ini` files into {folder}"
        )
    }

    /// Gives a problem with a name that no game has the likeliest cure. `others` would have done as well.
    pub(crate) fn explain(&self, problem: Diagnostic, name: &str, others: &[&str]) -> Diagnostic {
        let ids = Vec::from_iter(self.origins().iter().map(|game| id_of(&game.0)));
        let help = match is_name(Path::new(name)) {
            true => self.how_to_get(name),
            false => format!("the games that can be named are {}", ids.join(", ")),
        };
        problem.help(help).suggest(name, ids.iter().map(String::as_str).chain(others.iter().copied()))
    }

    /// The games that answer to a name: a built-in one, then by their folders, then by their titles and IDs.
    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = Origin> {
        let built_in = self.assets.games().into_iter().filter(|game| is_same_name(game, name));
        let tests: [fn(&Found, &str) -> bool; 2] =
            [|found, name| is_same_name(&found.id, name), Found::is_titled];
        let brought = tests.into_iter().flat_map(move |answers| {
            self.brought().iter().filter(move |found| answers(found, name)).map(|it| Origin::from(&it.path))
        });
        built_in.map(Origin::from).chain(brought)
    }

    pub(crate) fn read(&self, game: &Origin) -> Result<Package, Diagnostic> {
        if let Some(name) = game.built_in(self.assets) {
            return self.assets.package(&format!("games/{name}"));
        }
        if store().lacks(&game.0) {
            let name = game.0.to_string_lossy();
            let problem = Diagnostic::error(format!("there is no game, folder or file called `{name}`"));
            return Err(self.explain(problem, &name, &[]));
        }
        package::read(&game.0)
    }

    fn brought(&self) -> &[Found] {
        let find = || self.folders.iter().flat_map(|folder| list(folder)).filter(|it| it.is_game).collect();
        self.brought.get_or_init(find)
    }
}

fn is_name(path: &Path) -> bool {
    path.file_name() == Some(path.as_os_str())
}
