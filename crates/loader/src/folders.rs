//! The player's own folders, where the platform puts them. They may not exist yet.

use std::path::PathBuf;

use directories::ProjectDirs;

fn folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "Skoolyard")
}

/// Where settings go, unless the player has no home folder.
pub fn config_folder() -> Option<PathBuf> {
    folders().map(|folders| folders.config_dir().to_owned())
}

/// Where saves and mods go, unless the player has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    folders().map(|folders| folders.data_dir().to_owned())
}
