//! `skoolyard import`: writes Pyskool's ini files as RON.

use std::io::{self, Write};
use std::path::PathBuf;

use skoolyard_content::{printable, write};
use skoolyard_loader::{Imported, Manifest, Origin, package};

use crate::failure::{Failure, Outcome};
use crate::folder::create_folder;
use crate::loading::{accept, assets};

#[derive(clap::Args)]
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

    let shown = |path: &PathBuf| printable(&path.to_string_lossy()).into_owned();
    let game = game.map(|game| format!("{} --mod ", shown(&game.0))).unwrap_or_default();
    let mut out = io::stdout();
    writeln!(out, "Wrote {} files in {}. Play them with:", files.len(), shown(&output))?;
    Ok(writeln!(out, "  skoolyard play {game}{}", shown(&output))?)
}
