//! `skoolyard play`: plays in a window.

use std::io::{BufWriter, Write};
use std::num::NonZeroU8;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use clap::ArgGroup;
use skoolyard_loader::{Assets, Choices, ModsFolder, Request, config_folder, data_folder};
use skoolyard_sim::{Recorder, School};
use skoolyard_window::{Keeping, Options, Start, random_seed};

use crate::failure::{Failure, Outcome, tell};
use crate::loading::{ModArgs, accept, assets};
use crate::session::{Output, SessionArgs, USUAL_SEED};
use crate::sim::{Faults, write_state};

/// The game that heads the title screen.
const FIRST_GAME: &str = "skool_daze";
const USUAL_SCALE: NonZeroU8 = NonZeroU8::new(2).unwrap();
const LARGEST_SCALE: i64 = 12;

const EXAMPLES: &str = "\
Examples:
  skoolyard play                                   Open the title screen
  skoolyard play back_to_skool --relaxed           Go straight to a game, under gentler rules
  skoolyard play skool_daze --mod my_mod           Try a mod, and see its edits as they are saved
  skoolyard play skool_daze --record my_game.keys  Keep your keys, to replay with --inputs";

/// The default is what `skoolyard` does with no subcommand.
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("of_a_game").multiple(true).requires("game").args([
    "mods", "lesson", "seed", "load", "inputs", "record", "trace", "quick_start",
]))]
pub struct Args {
    /// A built-in game (skool_daze, back_to_skool), or a path to one. With none, the title screen opens
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: ModArgs,
    #[command(flatten)]
    session: SessionArgs,
    /// Open the window at this many times 640 by 360 [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=LARGEST_SCALE))]
    scale: Option<u8>,
    /// Start at once, with no opening tune
    #[arg(long)]
    quick_start: bool,
    /// Switch on Pyskool's cheat keys
    #[arg(long)]
    cheat: bool,
    /// Apply the enabled mods in this folder, in place of the usual one. It need not exist yet
    #[arg(long, value_name = "DIR")]
    mods_dir: Option<PathBuf>,
    /// Show the game with Pyskool's pictures and sounds, from `images/` and `sounds/` in this folder
    #[arg(long, value_name = "DIR")]
    media: Option<PathBuf>,
}

/// What a run leaves behind, tick by tick.
struct Log {
    faults: Faults,
    trace: Option<BufWriter<Box<dyn Write + Send + Sync>>>,
    record: Option<(Output, Recorder)>,
    outcome: Outcome,
}

pub fn run(Args { game, mods, session, scale, quick_start, cheat, mods_dir, media }: Args) -> Outcome {
    let (assets, (choices, choices_file)) = (assets(), read_choices());
    let request = Request {
        mods_folder: mods_dir.or_else(|| assets.mods_folder()).map(|path| ModsFolder { path, choices }),
        media,
        ..mods.request(game.clone().unwrap_or(FIRST_GAME.into()))
    };
    let log =
        Arc::new(Mutex::new(Log { faults: Faults::default(), trace: None, record: None, outcome: Ok(()) }));
    let start = game.map(|_| start(&assets, &request, &session, quick_start, log.clone())).transpose()?;
    let scale = scale.and_then(NonZeroU8::new).unwrap_or(USUAL_SCALE);

    let keeping = Keeping {
        file: config_folder().map(|folder| folder.join("settings.ron")),
        is_reproducible: [&session.inputs, &session.record, &session.trace].into_iter().any(Option::is_some),
    };

    let exit = skoolyard_window::run(Options {
        assets,
        request,
        choices_file,
        keeping,
        data_folder: data_folder(),
        cheat,
        start,
        scale,
    });
    let exit = exit.map_err(|error| Failure::Message(error.to_string()))?;
    log.lock().unwrap_or_else(PoisonError::into_inner).finish()?;
    if exit.is_success() { Ok(()) } else { Err(Failure::Reported) }
}

/// What has been chosen on the Mods screen, and the file to keep changes in, unless it cannot be read.
fn read_choices() -> (Choices, Option<PathBuf>) {
    let Some(file) = Choices::file() else { return Default::default() };
    match Choices::read(&file) {
        Ok(choices) => (choices, Some(file)),
        Err(error) => {
            tell(format!(
                "warning: {}: {error}. It is left as it is, and no change is kept\n",
                file.display()
            ));
            Default::default()
        }
    }
}

/// Whatever is wrong with the files on the command line is found here, before a window opens.
fn start(
    assets: &Assets,
    request: &Request,
    session: &SessionArgs,
    quick: bool,
    log: Arc<Mutex<Log>>,
) -> Outcome<Start> {
    let loaded = skoolyard_loader::load(assets, request);
    // A recording holds no seed, so it would not replay from a random one.
    let is_recorded = session.record.is_some() || session.inputs.is_some();
    let school = session.school(accept(&loaded)?, if is_recorded { USUAL_SEED } else { random_seed() })?;
    let script = session.script()?.unwrap_or_default();
    let record = Output::open(session.record.as_deref())?.map(|file| (file, Recorder::default()));
    *log.lock().unwrap_or_else(PoisonError::into_inner) = Log {
        faults: Faults::default(),
        trace: session.trace()?.map(BufWriter::new),
        record,
        outcome: Ok(()),
    };
    let onlooker = move |school: &School, is_replayable| {
        log.lock().unwrap_or_else(PoisonError::into_inner).note(school, is_replayable)
    };
    Ok(Start { loaded, school, script, quick, onlooker: Some(Box::new(onlooker)) })
}

impl Log {
    fn note(&mut self, school: &School, is_replayable: bool) -> ControlFlow<()> {
        self.faults.report(school);
        if !is_replayable && self.record.is_some() {
            tell(
                "warning: the recording ends here, since keys cannot replay a cheat, an edit, a load or a fresh start\n",
            );
            self.outcome = self.finish();
        }
        if let Some((_, recorder)) = &mut self.record {
            recorder.note(school.clock().tick, school.last_input());
        }
        if let Some(trace) = &mut self.trace
            && let Err(error) = write_state(trace, school).and_then(|()| trace.flush())
        {
            self.outcome = Err(error.into());
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn finish(&mut self) -> Outcome {
        self.record.take().map_or(Ok(()), |(file, keys)| file.finish(&keys.to_string()))?;
        std::mem::replace(&mut self.outcome, Ok(()))
    }
}
