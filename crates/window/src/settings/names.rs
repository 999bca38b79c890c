//! The player's own names for the cast, which are laid over each game as it loads.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Id, Text};

use super::Keeping;
use crate::Load;
use crate::loading::{Stage, take_delivery};

pub(super) fn plugin(app: &mut App) {
    let is_due = resource_exists_and_changed::<Stage>.or_eager(resource_changed::<Names>);
    if !app.world().resource::<Keeping>().is_reproducible {
        app.add_systems(PreUpdate, rename_cast.in_set(Load).after(take_delivery).run_if(is_due));
    }
}

/// By game, and then by the character's ID.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Names(BTreeMap<String, BTreeMap<String, String>>);

impl Names {
    /// The most letters of a name that are used.
    pub const LONGEST: usize = 24;

    pub fn get(&self, stage: &Stage, who: Id) -> Option<String> {
        let name = self.0.get(&stage.loaded.name)?.get(who.as_str())?.trim();
        let name: String = name.chars().filter(|letter| !letter.is_control()).take(Self::LONGEST).collect();
        (!name.is_empty()).then_some(name)
    }

    /// A blank name gives him back the game's.
    pub fn set(&mut self, stage: &Stage, who: Id, name: &str) {
        self.0.entry(stage.loaded.name.clone()).or_default().insert(who.to_string(), name.trim().to_owned());
        self.0.retain(|_, cast| {
            cast.retain(|_, name| !name.is_empty());
            !cast.is_empty()
        });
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
