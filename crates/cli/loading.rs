//! The arguments that name a game, and the loading of it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};
use skoolyard_content::Game;
use skoolyard_loader::{Assets, Difficulty, Loaded, Origin, Request};

use crate::failure::{Failure, Outcome, tell};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Whatever a player has at the path where the download was built is none of its business.
const CHECKOUT: Option<&str> =
    if cfg!(feature = "download") { None } else { Some(env!("CARGO_MANIFEST_DIR")) };

/// The help for [`GameArgs::game`], where that may be an adventure.
pub const GAME_OR_ADVENTURE: &str = "`springtide`, a built-in adventure, the name of a game in the mods folder, or the path of a folder, file or pack";

#[derive(clap::Args)]
pub struct GameArgs {
    /// `springtide`, the name of a game in the mods folder, or the path of a folder, file or pack
    pub game: PathBuf,
    #[command(flatten)]
    pub mods: ModArgs,
}

#[derive(clap::Args, Default)]
pub struct ModArgs {
    /// A mod to apply: a folder, a RON or ini file, or a pack. Repeat it for more, in order
    #[arg(long = "mod", value_name = "PATH")]
    pub mods: Vec<PathBuf>,
    /// Repeat this one lesson, in place of the timetable
    #[arg(long, value_name = "ID")]
    pub lesson: Option<String>,
    /// Play by gentler rules: longer knock-downs, fewer lines, and none for being floored
    #[arg(long)]
    pub relaxed: bool,
}

impl GameArgs {
    /// The path, if what it names is an adventure.
    pub fn adventure(&self, assets: &Assets) -> Outcome<Option<&Path>> {
        let is_adventure = skoolyard_loader::is_adventure(assets, &Origin::from(&self.game));
        if is_adventure && (!self.mods.mods.is_empty() || self.mods.lesson.is_some()) {
            return Err(Failure::at(
                &self.game,
                "this is an adventure, so it takes no `--mod` or `--lesson`",
            ));
        }
        Ok(is_adventure.then_some(&self.game))
    }

    /// The game, once its problems have been shown.
    pub fn load(&self) -> Outcome<Arc<Game>> {
        accept(&skoolyard_loader::load(&assets(), &self.mods.request(&self.game)))
    }
}

impl ModArgs {
    pub fn request(&self, game: impl Into<Origin>) -> Request {
        let difficulty = if self.relaxed { Difficulty::Relaxed } else { Difficulty::Classic };
        Request { difficulty, mods: self.mods.clone(), lesson: self.lesson.clone(), ..Request::new(game) }
    }
}

/// Shows the problems that were found, and gives the game unless one of them is an error.
pub fn accept(loaded: &Loaded) -> Outcome<Arc<Game>> {
    tell(loaded.report.render(&loaded.sources, true));
    loaded.game.clone().ok_or(Failure::Reported)
}

/// The assets of the checkout that this was built from, or else the copies built into it.
pub fn assets() -> Assets {
    CHECKOUT
        .and_then(|root| Assets::of_checkout(Path::new(root)))
        .unwrap_or_else(|| Assets::Embedded(files_in(&EMBEDDED).into()))
}

/// The game that heads the title screen, and that a new mod is for.
pub fn own_game(assets: &Assets) -> Origin {
    assets.games().into_iter().next().unwrap_or_default().into()
}

fn files_in(folder: &'static Dir) -> Vec<(&'static str, &'static [u8])> {
    let files = folder.files().filter_map(|file| Some((file.path().to_str()?, file.contents())));
    files.chain(folder.dirs().flat_map(files_in)).collect()
}
