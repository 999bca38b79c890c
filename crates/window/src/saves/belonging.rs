//! Which game a save belongs to. Titles repeat and folders move, so a save says both, and its game's `id`.
//!
//! A game loads the saves of a namesake that has gone, since that may be itself in an old place, but it
//! replaces only those that were made where it is now.

use std::path::{Path, PathBuf};

use skoolyard_content::{plain_name, store};
use skoolyard_loader::{Assets, Origin, id_of};

use super::slots::SaveFile;
use crate::loading::{Catalogue, Stage};

impl Stage {
    /// The name of a built-in game, or else a path that works from any folder.
    pub(crate) fn lasting_origin(&self, assets: &Assets) -> PathBuf {
        self.origin.canonical(assets).0
    }
}

impl SaveFile {
    /// A save that `sim` made has none.
    fn origin(&self) -> Option<&Path> {
        Some(&self.details.as_ref()?.origin)
    }

    /// Where its game was, if there is still a game there.
    fn living_origin(&self, assets: &Assets) -> Option<Origin> {
        let origin = Origin::from(self.origin()?);
        (origin.built_in(assets).is_some() || origin.0.has_root() && store().has(&origin.0)).then_some(origin)
    }

    pub(super) fn may_be_replaced_by(&self, new: &Self) -> bool {
        let is_namesake = match self.save.game_id.zip(new.save.game_id) {
            Some((old, new)) => old == new,
            None => self.save.unmodded_title() == new.save.unmodded_title(),
        };
        is_namesake && self.origin().is_none_or(|origin| Some(origin) == new.origin())
    }

    pub(super) fn belongs_to(&self, stage: &Stage, assets: &Assets) -> bool {
        let has_same_id = self.save.game_id.is_some() && self.save.game_id == stage.game.id;
        let is_from_here = |Origin(path)| path == stage.lasting_origin(assets);
        self.save.is_of(&stage.game) && (has_same_id || self.living_origin(assets).is_none_or(is_from_here))
    }

    /// The game to open for it. If that is nowhere to be found, loading from the old place says so.
    pub(super) fn game(
        &self,
        stage: Option<&Stage>,
        catalogue: &Catalogue,
        assets: &Assets,
    ) -> Option<Origin> {
        let title = plain_name(self.save.unmodded_title().as_str());
        let loaded = stage.filter(|stage| self.belongs_to(stage, assets)).map(|stage| stage.origin.clone());
        let namesake = catalogue.games.iter().find(|game| plain_name(&game.name) == title);
        loaded
            .or_else(|| self.living_origin(assets))
            .or_else(|| namesake.map(|game| game.origin.clone()))
            .or_else(|| self.origin().map(Origin::from))
    }

    /// The mods that it was given with `--mod`, that can still be found, and that are not in force.
    pub(super) fn mods_to_fetch(&self, in_force: &[String]) -> Vec<PathBuf> {
        let given = self.details.iter().flat_map(|details| &details.given_mods);
        given.filter(|path| store().has(path) && !in_force.contains(&id_of(path))).cloned().collect()
    }
}
