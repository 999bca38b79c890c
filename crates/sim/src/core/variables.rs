//! The game's own numbers.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Variable;
use skoolyard_content::{Game, Id, Map};

/// Those that have been changed. The rest are as the game starts them.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Variables(Map<i32>);

impl Variables {
    pub fn get(&self, game: &Game, name: Id) -> i32 {
        // An edit may have narrowed its range.
        let value =
            |it: &Variable| self.0.get(&name).copied().unwrap_or(it.start).clamp(it.range.min, it.range.max);
        game.variables.get(&name).map_or(0, value)
    }

    pub fn set(&mut self, game: &Game, name: Id, value: i32) {
        if let Some(variable) = game.variables.get(&name) {
            self.0.insert(name, value.clamp(variable.range.min, variable.range.max));
        }
    }

    /// What is left of them in the morning.
    pub fn overnight(&self, game: &Game) -> Self {
        let mut kept = self.clone();
        kept.0.retain(|name, _| game.variables.get(name).is_none_or(|variable| variable.kept));
        kept
    }
}
