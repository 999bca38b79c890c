//! A snapshot as a file.

use serde::{Deserialize, Serialize};
use skoolyard_content::{Command, Game, Map, Text};

use crate::snapshot::Snapshot;

/// The version of the format. Changing how any saved state is written needs a new one, and a migration.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    skoolyard_save: u32,
    /// The title of the game.
    pub game: Text,
    /// The command lists in use, so that loading can tell which have been edited since.
    pub(crate) lists: Map<Vec<Command>>,
    pub(crate) state: Snapshot,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("this is not a save, or it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("this save is in format {0}, from a newer Skoolyard; this one reads format {FORMAT}")]
    Newer(u32),
    #[error("this is a save of \"{saved}\", not of \"{playing}\"")]
    OtherGame { saved: Text, playing: Text },
}

impl Save {
    pub(crate) fn new(game: &Game, state: Snapshot) -> Self {
        let in_use = state.entities.actors.values().filter_map(|actor| actor.stack.list());
        let mut lists = Map::default();
        for id in in_use {
            lists.entry(id).or_insert_with(|| game.lists.get(&id).cloned().unwrap_or_default());
        }
        Self { skoolyard_save: FORMAT, game: game.title, lists, state }
    }

    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            skoolyard_save: u32,
        }
        match serde_json::from_str::<Header>(text)?.skoolyard_save {
            format if format > FORMAT => Err(SaveError::Newer(format)),
            _ => Ok(serde_json::from_str(text)?),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save has only text for keys")
    }

    pub const fn tick(&self) -> u64 {
        self.state.tick()
    }
}
