//! `skoolyard play`: plays in a window.

use std::num::NonZeroU8;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use clap::ArgGroup;
use skoolyard_loader::{Assets, Choices, ModsFolder, Origin, Request, config_folder, data_folder};
use skoolyard_sim::{School, USUAL_SEED};
use skoolyard_window::{AppExit, CannotOpen, Keeping, Options, Start, random_seed};

use crate::failure::{Failure, Outcome, warn};
use crate::loading::{ModArgs, assets, own_game};
use crate::log::Log;
use crate::session::{Session, SessionArgs};

pub const USUAL_SCALE: NonZeroU8 = NonZeroU8::new(2).unwrap();
const LARGEST_SCALE: i64 = 12;
/// How far a recording on the disk falls behind, in ticks, while no key is pressed.
const RECORDING_LAG: u64 = 20;

const EXAMPLES: &str = "\
Examples:
  skoolyard play                                   Open the title screen
  skoolyard play springtide --day 3                Go straight to Wednesday morning
  skoolyard play springtide --mod my_mod           Try a mod, and see its edits as they are saved
  skoolyard play springtide --record my_game.keys  Keep your keys, to replay with --inputs";

/// The default is what `skoolyard` does with no subcommand.
#[derive(clap::Args, Default)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("of_a_game").multiple(true).requires("game").args([
    "mods", "lesson", "caper", "seed", "load", "inputs", "record", "trace", "quick_start",
]))]
pub struct Args {
    /// `springtide`, the name of a game in the mods folder, or a path. With none, the title screen opens
    game: Option<PathBuf>,
    #[command(flatten)]
    mods: ModArgs,
    #[command(flatten)]
    session: SessionArgs,
    /// Open the window at this many times 640 by 360, or the most that fits the monitor [default: 2]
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

#[derive(Default)]
struct PlayLog {
    log: Log,
    failure: Option<Failure>,
}

pub fn run(Args { game, mods, session, scale, quick_start, cheat, mods_dir, media }: Args) -> Outcome {
    let (assets, (choices, choices_file)) = (assets(), read_choices());
    let mut request = Request {
        mods_folder: mods_dir.or_else(|| assets.mods_folder()).map(|path| ModsFolder { path, choices }),
        media,
        ..mods.request(game.as_ref().map_or_else(|| own_game(&assets), Origin::from))
    };
    // Saves and scores are to know it by its place, however it was asked for.
    request.game = request.library(&assets).locate(&request.game);
    let play_log = Arc::<Mutex<PlayLog>>::default();
    let start =
        game.map(|_| start(&assets, &mut request, &session, quick_start, play_log.clone())).transpose()?;
    let scale = scale.and_then(NonZeroU8::new).unwrap_or(USUAL_SCALE);

    let keeping = Keeping {
        file: settings_file(),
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
    if exit.is_ok() {
        play_log.lock().unwrap_or_else(PoisonError::into_inner).finish()?;
    }
    outcome_of(exit)
}

pub fn settings_file() -> Option<PathBuf> {
    config_folder().map(|folder| folder.join("settings.ron"))
}

pub fn outcome_of(exit: Result<AppExit, CannotOpen>) -> Outcome {
    match exit.map_err(|error| Failure::Message(error.to_string()))? {
        AppExit::Success => Ok(()),
        AppExit::Error(status) => Err(Failure::Status(status.get())),
    }
}

/// What has been chosen on the Mods screen, and the file to keep changes in, unless it cannot be read.
fn read_choices() -> (Choices, Option<PathBuf>) {
    let Some(file) = Choices::file() else { return Default::default() };
    match Choices::read(&file) {
        Ok(choices) => (choices, Some(file)),
        Err(error) => {
            warn(&format!("{}: {error}. It is left as it is, and no change is kept", file.display()));
            Default::default()
        }
    }
}

/// Whatever is wrong with the files on the command line is found here, before a window opens.
fn start(
    assets: &Assets,
    request: &mut Request,
    session: &SessionArgs,
    quick: bool,
    play_log: Arc<Mutex<PlayLog>>,
) -> Outcome<Start> {
    let is_recorded = session.record.is_some() || session.inputs.is_some();
    let seed = if is_recorded { USUAL_SEED } else { random_seed() };
    let Session { loaded, school, script, log, .. } =
        session.open(assets, request, None, seed)?.start_recording()?;
    play_log.lock().unwrap_or_else(PoisonError::into_inner).log = log;
    let watch = move |school: &School, is_replayable| {
        play_log.lock().unwrap_or_else(PoisonError::into_inner).watch(school, is_replayable)
    };
    Ok(Start { loaded, school, script, quick, on_tick: Some(Box::new(watch)) })
}

impl PlayLog {
    fn watch(&mut self, school: &School, is_replayable: bool) -> ControlFlow<()> {
        match self.follow(school, is_replayable) {
            Ok(()) => ControlFlow::Continue(()),
            Err(failure) => {
                self.failure = Some(failure);
                ControlFlow::Break(())
            }
        }
    }

    fn follow(&mut self, school: &School, is_replayable: bool) -> Outcome {
        let log = &mut self.log;
        log.replay.take_if(|_| !is_replayable);
        if !is_replayable && log.tape.is_some() {
            warn(
                "the recording ends here, since keys cannot replay a cheat, an edit, a load or a fresh start",
            );
            self.failure = log.finish_recording().err();
        }
        log.follow(school, if school.last_input().pressed.is_empty() { RECORDING_LAG } else { 0 })?;
        // Any tick may be the last.
        log.tape.iter_mut().for_each(|tape| tape.mark(school));
        log.flush_trace()
    }

    fn finish(&mut self) -> Outcome {
        self.log.finish_recording()?;
        self.failure.take().map_or(Ok(()), Err)
    }
}
