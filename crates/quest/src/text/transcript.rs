//! A record of what was typed and what was answered.

use std::fs::File;
use std::io::{self, Write};

use skoolyard_content::printable;

use crate::Output;

pub(super) struct Transcript(File);

impl Transcript {
    /// Adds to the end of the file, so that no slip of the name can destroy one.
    pub fn start(path: &str, title: &str, seed: u64) -> io::Result<Self> {
        let mut file = File::options().create(true).append(true).open(path)?;
        writeln!(file, "{}, with seed {seed}", printable(title))?;
        Ok(Self(file))
    }

    pub fn log(&mut self, line: &str, replies: &[Output]) -> io::Result<()> {
        let mut entry = format!("\n> {}\n", printable(line));
        for reply in replies {
            if let Output::Text(_, text) = reply {
                entry = entry + text + "\n";
            }
        }
        self.0.write_all(entry.as_bytes())
    }
}
