//! `skoolyard pack`: checks a game or mod, and packs it into one file, or makes a site of it.

mod site;
mod site_folder;
mod web;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ArgGroup;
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
  skoolyard pack my_mod -o my_mod.zip --base my_game  Check the mod with a game of your own
  skoolyard pack my_game --web my_site                Make a site that plays it in a browser";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("result").required(true).args(["output", "web"]))]
pub struct Args {
    /// The folder of a game, a mod or an adventure
    dir: PathBuf,
    /// The pack to write, which is a zip file. It replaces an older pack, but no other file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The site to write, for any file host to serve. It replaces an older site, but no other folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["base", "needs"])]
    web: Option<PathBuf>,
    /// The browser version to make the site from [default: `web`, beside this program]
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    site: Option<PathBuf>,
    /// The game to check a mod with [default: those that it fits, built in or in the mods folder]
    #[arg(long, value_name = "GAME")]
    base: Option<Origin>,
    /// A mod that this one needs, to check it with. It is not packed. Repeat it for more
    #[arg(long = "mod", value_name = "PATH")]
    needs: Vec<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let written = match (&args.output, &args.web) {
        (Some(file), _) => args.pack(file).map(|()| file),
        (_, Some(folder)) => web::publish(&args.dir, args.site.as_deref(), folder).map(|()| folder),
        (None, None) => unreachable!("clap has asked for one of them"),
    };
    let packed = format!("Packed {} into {}", args.dir.display(), written?.display());
    Ok(writeln!(io::stdout(), "{}", printable(&packed))?)
}

/// The bytes of a pack of what is at `path`.
fn zipped(path: &Path) -> Outcome<Vec<u8>> {
    let package = package::read(path).map_err(|problem| Failure::Message(problem.message))?;
    package::write_pack(&package).map_err(|error| Failure::at(path, error))
}

impl Args {
    fn pack(&self, output: &Path) -> Outcome {
        if package::is_text(&output.to_string_lossy()) {
            return Err(Failure::at(
                output,
                "a pack with that name would be read as text, so end it in `.zip`",
            ));
        }
        if output.is_file() && !package::is_pack(output) {
            return Err(Failure::at(output, "this file is not a pack, so choose another name"));
        }
        let assets = assets();
        let origin = Origin::of_path(&assets, &self.dir);
        if skoolyard_loader::is_adventure(&assets, &origin) {
            adventure::tools::approve(&assets, &origin.0)?;
        } else {
            self.examine(&assets, origin)?;
        }
        replace_file(output, &zipped(&self.dir)?).map_err(|error| Failure::at(output, error))
    }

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
