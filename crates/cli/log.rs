//! What a run leaves behind, tick by tick: warnings, a trace and a recording.

use std::collections::HashSet;
use std::io::{self, BufWriter, Write};

use skoolyard_content::Id;
use skoolyard_sim::{Event, Fault, School};

use crate::failure::{Outcome, warn};
use crate::output::Writer;
use crate::replay::Replay;
use crate::tape::Tape;

/// A script can ask for a different impossible journey on every tick.
const MAX_FAULTS: usize = 1000;

#[derive(Default)]
pub struct Log {
    pub replay: Option<Replay>,
    pub tape: Option<Tape>,
    pub trace: Option<BufWriter<Writer>>,
    /// What has gone wrong in play, and been warned of.
    pub faults: HashSet<(Id, Fault)>,
}

impl Log {
    /// Takes in a tick. The recording on the disk falls no more than `lag` ticks behind.
    pub fn follow(&mut self, school: &School, lag: u64) -> Outcome {
        self.report_faults(school);
        self.replay.iter_mut().for_each(|replay| replay.follow(school));
        self.tape.as_mut().map_or(Ok(()), |tape| tape.follow(school, lag))?;
        Ok(self.trace.as_mut().map_or(Ok(()), |trace| write_state(trace, school))?)
    }

    pub fn flush_trace(&mut self) -> Outcome {
        Ok(self.trace.as_mut().map_or(Ok(()), Write::flush)?)
    }

    pub fn finish_recording(&mut self) -> Outcome {
        self.tape.take().map_or(Ok(()), Tape::finish)
    }

    fn report_faults(&mut self, school: &School) {
        for event in school.events() {
            let problem = match *event {
                Event::Fault { who, fault } if self.is_new(who, fault) => format!("`{who}` {fault}"),
                Event::ScriptError { who, ref file, line, ref message } => {
                    format!("`{who}` went wrong at {file}:{line}: {message}")
                }
                _ => continue,
            };
            warn(&format!("on tick {}, {problem}", school.clock().tick));
        }
    }

    fn is_new(&mut self, who: Id, fault: Fault) -> bool {
        self.faults.len() < MAX_FAULTS && self.faults.insert((who, fault))
    }
}

pub fn write_state(out: &mut impl Write, school: &School) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &school.state())?;
    out.write_all(b"\n")
}
