//! A snapshot as a file.

pub(crate) mod carry_over;
pub(crate) mod snapshot;
mod soundness;
pub(crate) mod wording;

use std::sync::Arc;

use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use skoolyard_content::caper::Deal;
use skoolyard_content::{Game, Id, Map, Text};

use self::snapshot::Snapshot;
use crate::core::days::Today;
use crate::school::lines::Score;

/// The version of the format. Changing how any saved state is written needs a new one, and a migration.
const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    skoolyard_save: u32,
    /// The title of the game.
    pub game: Text,
    /// The title that it has without its mods, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unmodded_game: Option<Text>,
    /// The `id` in its manifest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game_id: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub caper: Option<Deal>,
    pub mods: Vec<String>,
    /// Whatever the program that made it wants to keep with it.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub details: Value,
    /// The command lists in use, so that loading can tell which have been edited since.
    pub(crate) lists: Map<Value>,
    pub(crate) state: Snapshot,
}

/// What came with the save that a school was loaded from.
#[derive(Clone, Debug)]
pub struct SaveInfo {
    pub details: Value,
    /// What is different about the game since, and what could not be loaded, a sentence each.
    pub changes: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("this is not a save, or it is damaged: {0}")]
    Damaged(#[from] serde_json::Error),
    #[error("this save is in format {0}, from a newer Skoolyard; this one reads format {FORMAT}")]
    Newer(u32),
    #[error("this is a save of \"{saved}\", not of \"{playing}\"")]
    OtherGame { saved: Text, playing: Text },
    #[error("this is a save of a caper that the game, as it is now, cannot deal")]
    NoCaper,
}

/// A list as a save holds it. It is only ever compared, never read back.
pub(crate) fn as_saved(game: &Game, list: Id) -> Value {
    serde_json::to_value(game.list_as_written(list).unwrap_or_default()).unwrap_or_default()
}

impl Save {
    pub(crate) fn new(game: &Game, state: Snapshot) -> Self {
        let in_use = state.entities.actors.values().flat_map(|actor| actor.stack.lists());
        let mut lists = Map::default();
        for id in in_use {
            lists.entry(id).or_insert_with(|| as_saved(game, id));
        }
        Self {
            skoolyard_save: FORMAT,
            game: game.title,
            unmodded_game: Some(game.unmodded_title).filter(|title| *title != game.title),
            game_id: game.id,
            caper: game.caper().cloned(),
            mods: game.mods.clone(),
            details: Value::Null,
            lists,
            state,
        }
    }

    pub fn from_json(text: &str) -> Result<Self, SaveError> {
        #[derive(Deserialize)]
        struct Header {
            skoolyard_save: u32,
        }
        let format = serde_json::from_str::<Header>(text)?.skoolyard_save;
        if format > FORMAT {
            return Err(SaveError::Newer(format));
        }
        let save: Self = serde_json::from_str(text)?;
        soundness::check(&save.state).map_err(serde_json::Error::custom)?;
        Ok(save)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a save has only text for keys")
    }

    /// The game's title before any mod changed it.
    pub fn unmodded_title(&self) -> Text {
        self.unmodded_game.unwrap_or(self.game)
    }

    /// Titles decide, unless both have an `id`.
    pub fn is_of(&self, game: &Game) -> bool {
        if let Some((saved, playing)) = self.game_id.zip(game.id) {
            return saved == playing;
        }
        let titles = [(self.game, game.title), (self.unmodded_title(), game.unmodded_title)];
        titles.into_iter().any(|(saved, playing)| saved.as_str().eq_ignore_ascii_case(playing.as_str()))
    }

    /// Why it is no save of this game.
    pub(crate) fn refusal(&self, game: &Game) -> SaveError {
        let (saved, playing) = self.game_id.zip(game.id).unwrap_or((self.game, game.title));
        SaveError::OtherGame { saved, playing }
    }

    /// The caper of `game` that it was made in, or the game itself if it was made in none.
    pub(crate) fn dealt_from(&self, game: Arc<Game>) -> Result<Arc<Game>, SaveError> {
        game.as_caper(self.caper.as_ref()).ok_or(SaveError::NoCaper)
    }

    pub fn changes_in(&self, game: &Game) -> Vec<String> {
        const NAMED: usize = 5;
        let missing = |these: &[String], those: &[String]| {
            Vec::from_iter(these.iter().filter(|it| !those.contains(it)).cloned())
        };
        let people = self
            .state
            .entities
            .actors
            .iter()
            .filter(|(id, it)| it.kind.is_person() && game.character(**id).is_none());
        let lesson = self.state.resources.clock.lesson.filter(|lesson| !game.lessons.contains_key(lesson));
        let changes = [
            ("Mods that are now off", missing(&self.mods, &game.mods)),
            ("Mods that are now on", missing(&game.mods, &self.mods)),
            ("People who have left", people.map(|(id, _)| id.to_string()).collect()),
            ("This lesson has gone, so the next begins", lesson.iter().map(Text::to_string).collect()),
        ];
        let sentence = |(what, names): (&str, Vec<String>)| match names.split_at_checked(NAMED) {
            Some((first, rest @ [_, ..])) => format!("{what}: {} and {} more.", first.join(", "), rest.len()),
            _ => format!("{what}: {}.", names.join(", ")),
        };
        changes.into_iter().filter(|(_, names)| !names.is_empty()).map(sentence).collect()
    }

    pub const fn score(&self) -> &Score {
        &self.state.resources.score
    }

    pub const fn today(&self) -> &Today {
        &self.state.resources.today
    }

    pub const fn tick(&self) -> u64 {
        self.state.tick()
    }
}
