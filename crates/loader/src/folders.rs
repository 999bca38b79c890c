//! The player's own folders, where the platform puts them. They may not exist yet.

use std::env;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// Names one folder to use for everything, on any platform.
const HOME: &str = "SKOOLYARD_HOME";

fn folder(usual: impl Fn(&ProjectDirs) -> &Path) -> Option<PathBuf> {
    let chosen = env::var_os(HOME).filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(usual(&ProjectDirs::from("", "", "Skoolyard")?).to_owned()))
}

/// Where settings go, unless the player has no home folder.
pub fn config_folder() -> Option<PathBuf> {
    folder(ProjectDirs::config_dir)
}

/// Where saves and mods go, unless the player has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    folder(ProjectDirs::data_dir)
}
