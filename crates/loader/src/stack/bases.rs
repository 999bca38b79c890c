//! Lays a game over the games that it is built on.

use std::slice;

use skoolyard_content::{Diagnostic, Id, Layer, Merge, Package, PackageId, Spanned, store};
use skoolyard_pyskool::stock;

use super::Stack;
use crate::{Library, Origin, id_of};

/// The built-in package that is no game, but that games can be built on.
const COMMON: &str = "common";

impl Stack {
    /// Lays a game, after whatever it is built on. A mod is built on the first game that it fits.
    pub fn lay_game(&mut self, library: &Library, game: &Origin, package: Result<Package, Diagnostic>) {
        self.is_absent = package.is_err() && game.built_in(library.assets).is_none() && !store().has(&game.0);
        let Some((package, manifest)) = self.open(package) else { return };
        self.names.push(id_of(&game.0));
        self.origins.push(game.canonical(library.assets));
        let bases = manifest.base.as_ref().map_or(&manifest.games[..], slice::from_ref);
        if manifest.base.as_ref().is_some_and(|base| base.value == COMMON) {
            self.lay_built_in(library.assets, COMMON);
            self.lay_stock(Ok(stock::common()));
        } else if let Err(problem) = self.lay_base(library, bases)
            && (manifest.base.is_some() || !self.would_be_whole_with(package))
        {
            self.is_absent = true;
            self.refuse(problem);
        }
        if self.is_absent {
            return;
        }
        self.lay(package);
        // A mod that stands for its game is still that game, but one that is built on it is another.
        self.id = manifest.id.as_deref().map(Id::new).or(self.id.filter(|_| manifest.base.is_none()));
        self.title = self.layer.title.map(|title| title.value);
        self.names.extend(self.title.map(|title| title.to_string()));
    }

    /// Lays the first of these games that is here. A game may well have the name of its base.
    fn lay_base(&mut self, library: &Library, names: &[Spanned<String>]) -> Result<(), Diagnostic> {
        let Some(Spanned { value: name, span }) = names.first() else { return Ok(()) };
        let games = || names.iter().flat_map(|name| library.named(&name.value));
        let place_of = |game: &Origin| {
            let game = game.canonical(library.assets);
            self.origins.iter().rev().position(|laid| *laid == game)
        };
        if let Some(base) = games().find(|game| place_of(game).is_none()) {
            self.lay_game(library, &base, library.read(&base));
            Ok(())
        } else if games().any(|game| place_of(&game) > Some(0)) {
            Err(Diagnostic::error(format!("`{name}` ends up built on itself")).at(*span))
        } else {
            let problem = Diagnostic::error(format!("this needs the game `{name}`, which is not here"));
            Err(library.explain(problem.at(*span), name, &[COMMON]))
        }
    }

    fn would_be_whole_with(&self, package: PackageId) -> bool {
        let mut trial = self.clone();
        trial.lay(package);
        trial.is_whole_game()
    }

    /// Whether it has a hero, somewhere for him to stand and a time to play in.
    pub fn is_whole_game(&self) -> bool {
        let Layer { hero, floors, timetable, days, .. } = &self.layer;
        hero.rows().values().any(|hero| hero.value.sprites.is_some())
            && !floors.is_unset()
            && !(timetable.is_unset() && days.is_unset())
    }
}
