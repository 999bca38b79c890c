//! `skoolyard sim`: runs a game with no window.

use std::io;
use std::path::PathBuf;

use skoolyard_autopilot::Autopilot;
use skoolyard_sim::{Event, USUAL_SEED};

use crate::failure::{Failure, Outcome};
use crate::loading::{GameArgs, assets};
use crate::log::write_state;
use crate::session::{Session, SessionArgs};

/// How long the autopilot may take unless told otherwise: about fourteen hours of play.
const AUTOPILOT_TICKS: u64 = 1_000_000;
/// How many ticks of a recording are lost at most, if the run is stopped by a signal.
const RECORDING_LAG: u64 = 1000;

const EXAMPLES: &str = "\
Examples:
  skoolyard sim springtide --day 2 --ticks 2400         Run a morning
  skoolyard sim springtide --inputs my.keys --trace -   Replay some keys, and show every tick
  skoolyard sim springtide --load day.json --ticks 100  Carry on from a save
  skoolyard sim ini_game --autopilot --record win.keys  Keep the keys that win a game of Pyskool's";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    session: SessionArgs,
    /// Let the built-in player press the keys, until it goes up a year
    #[arg(long, conflicts_with = "inputs")]
    autopilot: bool,
    /// Run this many ticks, of 1/20 s each, unless the game ends first [default: as long as the keys last]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Write the last state to this file, to carry on from with --load
    #[arg(long, value_name = "SAVE")]
    save: Option<PathBuf>,
}

pub fn run(Args { game, session, autopilot, ticks, save }: Args) -> Outcome {
    let mut request = game.mods.request(&game.game);
    let session = session.open(&assets(), &mut request, save.as_deref(), USUAL_SEED)?;
    if let Some(objection) = Autopilot::objection_to(session.school.game()).filter(|_| autopilot) {
        return Err(Failure::Message(format!(
            "the autopilot cannot win this game, since {objection}; `skoolyard solve` plays a game of days"
        )));
    }
    let Session { mut school, script, mut log, save, .. } = session.start_recording()?;
    let keys_last = script.last_tick().saturating_sub(school.clock().tick);
    let ticks = ticks.unwrap_or(if autopilot { AUTOPILOT_TICKS } else { keys_last });
    let mut autopilot = autopilot.then(Autopilot::default);

    let start = school.clock().tick;
    for tick in start + 1..=start.saturating_add(ticks) {
        if school.score().game_over {
            break;
        }
        let input = autopilot.as_mut().map_or_else(|| script.input_at(tick), |it| it.next_input(&school));
        school.tick(input);
        match log.follow(&school, RECORDING_LAG) {
            // The trace's reader has had enough, but the files are still wanted.
            Err(Failure::ClosedPipe) if save.is_some() || log.tape.is_some() => log.trace = None,
            outcome => outcome?,
        }
        if autopilot.is_some() && school.events().contains(&Event::UpAYear) {
            break;
        }
    }

    log.tape.iter_mut().for_each(|tape| tape.mark(&school));
    let (traced, recorded) = (log.flush_trace(), log.finish_recording());
    save.map_or(Ok(()), |mut file| file.write_whole(&school.save().to_json()))?;
    recorded.and(traced)?;
    Ok(write_state(&mut io::stdout().lock(), &school)?)
}
