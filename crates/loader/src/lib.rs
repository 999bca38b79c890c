//! Finds games and mods, and loads them into a checked [`Game`](skoolyard_content::Game).
//!
//! Describe what to load as a [`Request`] and call [`load`]. The headless commands and the window's
//! hot reload both do just that, so they accept and refuse the same files.

mod adventures;
mod assets;
mod backup;
mod caper;
mod difficulty;
mod draft;
mod folders;
mod install;
mod kept;
mod library;
mod load;
mod manifest;
mod media;
mod mods;
mod notes;
pub mod package;
mod punctuation;
mod school_help;
mod stack;
pub mod testing;
mod text;
mod translation;

pub use adventures::{
    LoadedAdventure, adventure_saves_folder, adventures, is_adventure, own_files, read_quests,
};
pub use assets::Assets;
pub use backup::Backup;
pub use difficulty::Difficulty;
pub use draft::{Beneath, Draft, Memory};
pub use folders::{config_folder, data_folder};
pub use install::install;
pub use kept::{change_kept, read_kept, update_kept};
pub use library::{GameEntry, Library, Role, games};
pub use load::{Imported, Loaded, Origin, Request, Walkthrough, id_of, import, load, load_again};
pub use manifest::Manifest;
pub use mods::{Choices, ModEntry, ModState, ModsFolder, Problem};
pub use notes::is_note;
pub use punctuation::comment_length;
pub use text::decode;
pub use translation::Translation;
