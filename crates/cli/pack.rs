//! `skoolyard pack`: checks a game or mod, and packs it into one file.

use std::io::{self, Write};
use std::path::PathBuf;

use skoolyard_content::printable;
use skoolyard_content::staging::replace_file;
use skoolyard_loader::{Assets, Library, Loaded, Origin, Request, Role, package};

use crate::adventure;
use crate::check::{examine, likeliest_game};
use crate::failure::{Failure, Outcome};
use crate::loading::{accept, assets};

const EXAMPLES: &str = "\
Examples:
  skoolyard pack my_mod -o my_mod.zip                 Pack a mod, a game or an adventure
  skoolyard pack my_mod -o my_mod.zip --base my_game  Check the mod with a game of your own";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder of a game, a mod or an adventure
    dir: PathBuf,
    /// The pack to write, which is a zip file. It replaces an older pack, but no other file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The game to check a mod with [default: those that it fits, built in or in the mods folder]
    #[arg(long, value_name = "GAME")]
    base: Option<Origin>,
    /// A mod that this one needs, to check it with. It is not packed. Repeat it for more
    #[arg(long = "mod", value_name = "PATH")]
    needs: Vec<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let Args { dir, output, .. } = &args;
    if package::is_text(&output.to_string_lossy()) {
        return Err(Failure::at(output, "a pack with that name would be read as text, so end it in `.zip`"));
    }
    if output.is_file() && !package::is_pack(output) {
        return Err(Failure::at(output, "this file is not a pack, so choose another name"));
    }
    let assets = assets();
    let origin = Origin::of_path(&assets, dir);
    if skoolyard_loader::is_adventure(&assets, &origin) {
        adventure::tools::approve(&assets, &origin.0)?;
    } else {
        args.examine(&assets, origin)?;
    }
    let package = package::read(dir).map_err(|problem| Failure::Message(problem.message))?;
    let written = package::write_pack(&package).and_then(|bytes| replace_file(output, &bytes));
    written.map_err(|error| Failure::at(output, error))?;
    let packed = format!("Packed {} into {}", dir.display(), output.display());
    Ok(writeln!(io::stdout(), "{}", printable(&packed))?)
}

impl Args {
    /// Checks it in each of the ways in which it has to work, and shows its problems.
    fn examine(&self, assets: &Assets, itself: Origin) -> Outcome {
        let mods = [&self.needs[..], std::slice::from_ref(&self.dir)].concat();
        let as_mod_of = |game: Origin| examine(assets, &Request { mods: mods.clone(), ..Request::new(game) });
        let approve = |loaded: Loaded| accept(&loaded).map(drop);
        let library = Library::new(assets, None);
        let unchecked = |why: &str| Failure::at(&self.dir, format!("{why}, or name its game with `--base`"));
        match self.base.clone().map_or_else(|| library.role_of(&self.dir), |base| Role::ModOf(vec![base])) {
            Role::Game => approve(examine(assets, &Request::new(itself.0))),
            Role::ModOf(games) => games.into_iter().map(as_mod_of).try_for_each(approve),
            Role::ModOfAbsent(game) => Err(unchecked(&format!(
                "its game is not here to check it with: {}",
                library.how_to_get(&game)
            ))),
            Role::ModOfAny => {
                let likeliest = likeliest_game(assets, &mods).map(|(game, _)| approve(as_mod_of(game)));
                likeliest.and_then(Result::ok).ok_or_else(|| unchecked("it works with no game here: mend it"))
            }
        }
    }
}
