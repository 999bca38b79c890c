//! `skoolyard sim`: runs a game with no window.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use skoolyard_autopilot::Autopilot;
use skoolyard_content::{Id, printable};
use skoolyard_sim::{Event, Fault, Recorder, School};

use crate::failure::{Outcome, tell};
use crate::loading::GameArgs;
use crate::session::{Output, SessionArgs, USUAL_SEED};

/// How long the autopilot may take unless told otherwise: about fourteen hours of play.
const AUTOPILOT_TICKS: u64 = 1_000_000;
/// A script can ask for a different impossible journey on every tick.
const MAX_FAULTS: usize = 1000;

const EXAMPLES: &str = "\
Examples:
  skoolyard sim skool_daze --seed 1 --ticks 2400             Run a playtime
  skoolyard sim back_to_skool --autopilot --record win.keys  Keep the keys of a win
  skoolyard sim back_to_skool --inputs win.keys --trace -    Replay them, and show every tick
  skoolyard sim skool_daze --load day.json --ticks 100       Carry on from a save";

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
    let mut school = session.school(game.load()?, USUAL_SEED)?;
    let script = session.script()?.unwrap_or_default();
    let (record, save) = (Output::open(session.record.as_deref())?, Output::open(save.as_deref())?);
    let mut trace = session.trace()?.map(BufWriter::new);
    let keys_last = script.last_tick().saturating_sub(school.clock().tick);
    let ticks = ticks.unwrap_or(if autopilot { AUTOPILOT_TICKS } else { keys_last });
    let mut autopilot = autopilot.then(Autopilot::default);
    let mut recorder = record.as_ref().map(|_| Recorder::default());

    let mut faults = Faults::default();
    let start = school.clock().tick;
    for tick in start + 1..=start.saturating_add(ticks) {
        if school.score().game_over {
            break;
        }
        let input = autopilot.as_mut().map_or_else(|| script.input_at(tick), |it| it.next_input(&school));
        school.tick(input);
        if let Some(recorder) = &mut recorder {
            recorder.note(tick, school.last_input());
        }
        if let Some(trace) = &mut trace {
            write_state(trace, &school)?;
        }
        faults.report(&school);
        if autopilot.is_some() && school.events().contains(&Event::UpAYear) {
            break;
        }
    }

    record.zip(recorder).map_or(Ok(()), |(file, keys)| file.finish(&keys.to_string()))?;
    save.map_or(Ok(()), |file| file.finish(&school.save().to_json()))?;
    trace.map_or(Ok(()), |mut trace| trace.flush())?;
    Ok(write_state(&mut io::stdout().lock(), &school)?)
}

pub fn write_state(out: &mut impl Write, school: &School) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &school.state())?;
    out.write_all(b"\n")
}

/// Warns of each thing that goes wrong in play, the first time that it does.
#[derive(Default)]
pub struct Faults(HashSet<(Id, Fault)>);

impl Faults {
    pub fn report(&mut self, school: &School) {
        for event in school.events() {
            let problem = match *event {
                Event::Fault { who, fault } if self.is_new(who, fault) => format!("`{who}` {fault}"),
                Event::ScriptError { who, ref file, line, ref message } => {
                    format!("`{who}` went wrong at {file}:{line}: {message}")
                }
                _ => continue,
            };
            tell(format!("warning: on tick {}, {}\n", school.clock().tick, printable(&problem)));
        }
    }

    fn is_new(&mut self, who: Id, fault: Fault) -> bool {
        self.0.len() < MAX_FAULTS && self.0.insert((who, fault))
    }
}
