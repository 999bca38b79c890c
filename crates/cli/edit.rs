//! `skoolyard edit`: opens a game in the editor.

use std::path::PathBuf;

use skoolyard_loader::{Choices, ModsFolder, Request};
use skoolyard_maker::Project;
use skoolyard_window::{Keeping, Options, open_editor, run_with};

use crate::failure::{Failure, Outcome};
use crate::loading::assets;
use crate::play::{USUAL_SCALE, outcome_of, settings_file};

const EXAMPLES: &str = "\
Examples:
  skoolyard new my_game --game            Start a game
  skoolyard edit my_game                  Edit it
  skoolyard edit springtide --mod my_mod  Edit Springtide, with the changes going into a mod";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The path of a game, `springtide`, or the name of a game in the mods folder
    game: PathBuf,
    /// A mod to apply. Repeat it for more, in order. Edits go into the last, which need not exist yet
    #[arg(long = "mod", value_name = "PATH")]
    mods: Vec<PathBuf>,
}

pub fn run(Args { game, mods }: Args) -> Outcome {
    let assets = assets();
    let mods_folder = assets.mods_folder().map(|path| ModsFolder { path, choices: Choices::default() });
    let request = Request { mods, mods_folder, ..Request::new(game) };
    let project = Project::open(&assets, &request).map_err(|error| Failure::Message(error.to_string()))?;
    let options = Options {
        assets,
        request: project.request(),
        choices_file: None,
        keeping: Keeping { file: settings_file(), is_reproducible: false },
        // A trial is no part of the player's saves and scores.
        data_folder: None,
        cheat: false,
        start: None,
        scale: USUAL_SCALE,
    };
    outcome_of(run_with(options, |app| open_editor(app, project)))
}
