//! The player's own names for the cast, which are laid over each game as it loads.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Text, plain_name};

use super::Keeping;
use crate::Load;
use crate::loading::{Stage, take_delivery};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<Stage>.or_eager(resource_changed::<Names>);
    if !app.world().resource::<Keeping>().is_reproducible {
        app.add_systems(PreUpdate, rename_cast.in_set(Load).after(take_delivery).run_if(is_due));
    }
}

/// By the game's identity, of which only the letters and digits count, and then by the character's ID.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Names(BTreeMap<String, BTreeMap<String, String>>);

impl Names {
    /// The most letters of a name that are used.
    pub const LONGEST: usize = 24;

    pub fn get(&self, stage: &Stage, who: Id) -> Option<String> {
        let name = self.0.get(self.key_of(&stage.game)?)?.get(who.as_str())?.trim();
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(Self::LONGEST).collect();
        (!name.is_empty()).then_some(name)
    }

    /// The games for which names are kept.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// A blank name gives him back the game's.
    pub fn set(&mut self, stage: &Stage, who: Id, name: &str) {
        let key = self.key_of(&stage.game).cloned().unwrap_or_else(|| stage.game.identity().to_string());
        self.0.entry(key).or_default().insert(who.to_string(), name.trim().to_owned());
        self.0.retain(|_, cast| {
            cast.retain(|_, name| !name.is_empty());
            !cast.is_empty()
        });
    }

    /// A game that has been given an `id` keeps the names that it had under its title.
    fn key_of(&self, game: &Game) -> Option<&String> {
        let names = [game.identity(), game.unmodded_title].map(|name| plain_name(name.as_str()));
        names.iter().find_map(|name| self.0.keys().find(|key| plain_name(key) == *name))
    }
}

fn rename_cast(names: Res<Names>, mut stage: If<ResMut<Stage>>) {
    let Some(plain) = stage.loaded.game.clone() else { return };
    let name_of = |who| names.get(&stage, who).map_or(plain.name_of(who), |name| Text::new(&name));
    if plain.cast().any(|(who, _)| name_of(who) != stage.game.name_of(who)) {
        let game = Arc::new(plain.renamed(name_of));
        stage.game = game;
    }
}
