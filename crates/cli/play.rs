//! `skoolyard play`: plays in a window.

use std::path::PathBuf;

use crate::failure::Outcome;
use crate::loading::{ModArgs, accept, assets};

/// The default is what `skoolyard` does with no subcommand.
#[derive(clap::Args, Default)]
pub struct Args {
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: ModArgs,
}

pub fn run(args: Args) -> Outcome {
    let request = args.mods.request(args.game.unwrap_or_default());
    accept(&skoolyard_loader::load(&assets(), &request)).map(drop)
}
