//! `skoolyard import`: writes Pyskool's ini files as RON.

use std::path::PathBuf;

use skoolyard_loader::Origin;

use crate::failure::Outcome;
use crate::loading::{accept, assets};

#[derive(clap::Args)]
pub struct Args {
    ini: PathBuf,
    #[arg(long, value_name = "GAME")]
    base: Option<Origin>,
}

pub fn run(args: Args) -> Outcome {
    let imported = skoolyard_loader::import(&assets(), &args.ini, args.base.as_ref());
    accept(&imported.loaded).map(drop)
}
