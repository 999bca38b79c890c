//! `skoolyard sim`: runs a game with no window.

use crate::failure::Outcome;
use crate::loading::GameArgs;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> Outcome {
    args.game.load().map(drop)
}
