//! A recording on its way to the disk. However the program ends, the file replays what had been played.

use std::fs::File;
use std::io::Write;

use skoolyard_sim::{Head, Recorder, School};

use crate::failure::{Failure, Outcome};
use crate::output::Output;

pub struct Tape {
    output: Output,
    head: Head,
    recorder: Recorder,
    /// The last tick that the file holds.
    written: u64,
}

impl Tape {
    pub fn start(output: Output, head: Head) -> Outcome<Self> {
        let mut tape = Self { output, written: head.after.unwrap_or(0), head, recorder: Recorder::default() };
        if tape.output.is_file() {
            tape.rewrite()?;
        }
        Ok(tape)
    }

    /// Takes in a tick, and brings the file up to date if it is more than `lag` ticks behind, or is ahead.
    pub fn follow(&mut self, school: &School, lag: u64) -> Outcome {
        self.recorder.follow(school);
        let tick = school.clock().tick;
        // A pipe cannot take back a rewind, so it waits for the end.
        if !self.output.is_file() || (1..=lag).contains(&tick.saturating_sub(self.written)) {
            return Ok(());
        }
        match std::mem::replace(&mut self.written, tick) {
            written if written < tick => self.append(written),
            _ => self.rewrite(),
        }
    }

    /// Notes how things stand, for a replay to end the same way.
    pub fn mark(&mut self, school: &School) {
        self.recorder.mark(school);
    }

    /// Leaves the file with one line for each key, however long that was held.
    pub fn finish(mut self) -> Outcome {
        self.rewrite()
    }

    fn rewrite(&mut self) -> Outcome {
        self.output.write_whole(&format!("{}{}", self.head, self.recorder))
    }

    /// In one write, so that a signal cannot leave half a line.
    fn append(&self, written: u64) -> Outcome {
        let (path, lines) = (self.output.path(), self.recorder.since(written).to_string());
        let file = File::options().append(true).open(path);
        file.and_then(|mut file| file.write_all(lines.as_bytes())).map_err(|error| Failure::at(path, error))
    }
}
