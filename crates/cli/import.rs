//! `skoolyard import`: writes Pyskool's ini files as RON.

use std::io::{self, Write};
use std::path::PathBuf;

use skoolyard_content::{printable, write};
use skoolyard_loader::{Imported, Manifest, Origin, package};

use crate::failure::{Failure, Outcome};
use crate::folder::{as_argument, create_folder};
use crate::loading::{accept, assets};

const EXAMPLES: &str = "\
Examples:
  skoolyard import path/to/ini_game -o my_game           Convert a whole game
  skoolyard import custom.ini -o my_mod --base ini_game  Convert an overlay to a mod";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A folder of Pyskool's ini files, or one such file
    ini: PathBuf,
    /// The folder to write, which must be new or empty
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// The game that the files modify, if they are not a whole game
    #[arg(long, value_name = "GAME")]
    base: Option<Origin>,
}

pub fn run(Args { ini, output, base: game }: Args) -> Outcome {
    let Imported { layer, base, loaded } = skoolyard_loader::import(&assets(), &ini, game.as_ref());
    let checked = accept(&loaded)?;
    let mut files = write::files(&layer, &base, &checked).map_err(|error| Failure::at(&ini, error))?;
    if files.is_empty() {
        return Err(Failure::at(&ini, "this changes nothing, so there is nothing to write"));
    }
    // RON's escapes are Rust's.
    let manifest = match game {
        Some(_) => format!("// The game that this mod is for.\n(games: [{:?}])\n", loaded.name),
        None => format!("// What the title screen calls this game.\n(name: {:?})\n", checked.title),
    };
    files.push((Manifest::FILE.into(), manifest));
    let own = loaded.sources.packages().last().into_iter().flat_map(|package| &package.files);
    let media = own.filter(|(path, _)| package::is_media(path)).map(|(path, bytes)| (path, &**bytes));
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name, text.as_bytes())).chain(media));
    create_folder(&output, &files)?;

    let play = match game {
        Some(game) => format!("{} --mod {}", as_argument(&game.0), as_argument(&output)),
        None => as_argument(&Origin::of_path(&assets(), &output).0),
    };
    let mut out = io::stdout();
    writeln!(
        out,
        "Wrote {} files in {}. Play them with:",
        files.len(),
        printable(&output.to_string_lossy())
    )?;
    Ok(writeln!(out, "  skoolyard play {play}")?)
}
