//! `skoolyard adventure`: plays an adventure as text. The other subcommands come here for adventures too.

mod map;
mod pipe;
pub mod summary;
mod terminal;
pub mod tools;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use skoolyard_loader::{LoadedAdventure, adventure_saves_folder};
use skoolyard_quest::{Output, Rules, SaveError, Session};

use crate::failure::{Failure, Outcome, tell};
use crate::loading::assets;

/// Where piped commands leave off, which is kept apart from the player's own autosave.
const PIPED_SAVE: &str = "piped";

const EXAMPLES: &str = "\
Type commands such as NORTH, TAKE KEY and OPEN BOX WITH KEY, or HELP for the rest. They can also be piped in, one to a
line. SAVE keeps your place in your data folder. Edits to the adventure's files apply from the next command.

Examples:
  skoolyard adventure the_last_bell                       Play the built-in adventure
  skoolyard adventure the_last_bell --load game           Carry on from where you typed SAVE
  skoolyard new my_story --adventure                      Start one of your own
  skoolyard adventure my_story                            Play it while you edit it
  skoolyard adventure my_story --seed 1 < commands.txt    Replay a list of commands, with the same luck each time
  skoolyard check my_story                                Find its mistakes, its dead ends and a shortest win";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A built-in adventure (the_last_bell), or a RON folder or file, or a pack
    path: PathBuf,
    /// The seed for the dice [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Carry on from a save: a name that was given to SAVE ("game" if none was), or a file
    #[arg(long, value_name = "SAVE")]
    load: Option<PathBuf>,
}

/// Where commands come from, and answers go.
trait Console {
    /// The next line, until there are no more.
    fn read(&mut self) -> Outcome<Option<String>>;

    fn show(&mut self, answer: &[Output]) -> Outcome;
}

pub fn run(args: Args) -> Outcome {
    let assets = assets();
    let mut files = LoadedAdventure::load(&assets, &args.path);
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let (mut session, mut opening) =
        Session::begin(accept(&files)?, seed, adventure_saves_folder().as_deref());
    files.package().into_iter().for_each(|package| session.comes_from(package));
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        opening.extend(session.offer_autosave());
    }
    if let Some(save) = &args.load {
        opening = session.load(save).map_err(|error| match error {
            SaveError::Damaged(_) | SaveError::Newer(_) | SaveError::OtherAdventure(_) => {
                Failure::at(save, error)
            }
            _ => Failure::Message(error.to_string()),
        })?;
    }
    session.confirms = is_typed && io::stdout().is_terminal();
    let mut console: Box<dyn Console> =
        if session.confirms { Box::new(terminal::Terminal::new()?) } else { Box::new(pipe::Pipe::new()) };

    console.show(&opening)?;
    while !session.has_quit()
        && let Some(line) = console.read()?
    {
        let mut answer = files.refresh(&assets).map(|edit| session.reload(edit)).unwrap_or_default();
        answer.extend(session.answer(&line));
        if is_typed {
            answer.extend(session.autosave());
        }
        console.show(&answer)?;
    }
    if !is_typed && !session.has_quit() {
        // Nobody asked for it, so a home folder that cannot be written to is no failure.
        session.save_unasked(PIPED_SAVE);
    }
    Ok(())
}

/// Shows the problems that were found, and gives the rules unless one of them is an error.
fn accept(loaded: &LoadedAdventure) -> Outcome<Arc<Rules>> {
    tell(loaded.report.render(&loaded.sources, true));
    loaded.rules.clone().ok_or(Failure::Reported)
}
