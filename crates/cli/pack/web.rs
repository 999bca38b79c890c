//! `skoolyard pack --web`: checks a game, and makes a site that plays it.

use std::path::{Path, PathBuf};

use skoolyard_content::Package;
use skoolyard_loader::{
    Assets, Choices, Library, Loaded, ModsFolder, Origin, Request, Role, id_of, is_adventure, load, package,
};

use super::site::Site;
use super::{site_folder, zipped};
use crate::check::examine;
use crate::failure::{Failure, Outcome};
use crate::loading::{accept, assets};

/// Writes `folder` as a copy of the browser version, which is at `site` or else beside the program.
pub fn publish(game: &Path, site: Option<&Path>, folder: &Path) -> Outcome {
    let mut site = site.map_or_else(Site::beside_the_program, Site::read)?;
    let assets = assets();
    let library = Library::new(&assets, None);
    let origin = if game.exists() { Origin::of_path(&assets, game) } else { library.locate(&game.into()) };
    let title = approve(&assets, &library, &origin)?;
    let loaded = load_alone(&assets, &origin)?;

    let built_in = origin.built_in(&assets);
    if built_in.as_deref() != Some(site.game()) {
        let name = built_in.clone().unwrap_or_else(|| name_on_site(&assets, &origin));
        site.start_afresh(&name, &title, &library.entry(&origin).description);
        if built_in.is_none() {
            site.add_game(&name, zipped(&origin.0)?);
        }
        for (name, game) in built_in_games_of(&assets, &loaded) {
            let pack = package::write_pack(&game).map_err(|error| Failure::at(name.as_ref(), error))?;
            site.add_game(&name, pack);
        }
    }
    site_folder::write(folder, site.into_files())
}

/// Shows the game's problems, and gives its title unless one of them is an error.
fn approve(assets: &Assets, library: &Library, origin: &Origin) -> Outcome<String> {
    let refuse = |why: &str| Err(Failure::at(&origin.0, why));
    if is_adventure(assets, origin) {
        return refuse("this is a text adventure, and a site opens on a game: pack it with `-o`");
    }
    match accept(&examine(assets, &Request::new(&origin.0))) {
        Ok(game) => Ok(game.title.to_string()),
        Err(_) if origin.0.exists() && library.role_of(&origin.0) == Role::ModOfAny => {
            refuse("it is no game as it stands; if it is a mod, list its game under `games` in its mod.ron")
        }
        Err(failure) => Err(failure),
    }
}

/// Loads it as a visitor would, who has nothing in a mods folder. What is there may not be the author's to publish.
fn load_alone(assets: &Assets, origin: &Origin) -> Outcome<Loaded> {
    let nowhere = ModsFolder { path: PathBuf::new(), choices: Choices::default() };
    let loaded = load(assets, &Request { mods_folder: Some(nowhere), ..Request::new(&origin.0) });
    let problem = "it is built on a game in the mods folder, and a site has only built-in games to build on";
    if loaded.game.is_some() { Ok(loaded) } else { Err(Failure::at(&origin.0, problem)) }
}

/// Those that went into it, by name.
fn built_in_games_of(assets: &Assets, loaded: &Loaded) -> impl Iterator<Item = (String, Package)> {
    let games = assets.games().into_iter();
    let games =
        games.filter_map(|name| assets.package(&format!("games/{name}")).ok().map(|game| (name, game)));
    games.filter(|(_, game)| loaded.sources.packages().iter().any(|laid| laid.name == game.name))
}

/// A name that needs no escaping in an address, and that hides no built-in game.
fn name_on_site(assets: &Assets, origin: &Origin) -> String {
    let name = id_of(&origin.canonical(assets).0).to_lowercase();
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let letters = |name: &str| name.replace('_', "");
    let is_taken = assets.games().iter().any(|game| letters(game) == letters(&name));
    if is_taken || letters(&name).is_empty() { format!("my_{name}") } else { name }
}
