//! Plays with no terminal: nothing is coloured, wrapped, paged or echoed.

use std::io::{self, BufRead, Read, Write};

use skoolyard_quest::{Output, Session, Style};

use super::Console;
use crate::failure::{Failure, Outcome, tell};

pub(super) struct Pipe;

impl Console for Pipe {
    fn read(&mut self) -> Outcome<Option<String>> {
        let mut input = io::stdin().lock();
        let mut line = Vec::new();
        // Of a line that is too long, only enough is kept to show that it is.
        let mut read = (&mut input).take(Session::LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line);
        if line.len() > Session::LONGEST_LINE && !line.ends_with(b"\n") {
            read = input.skip_until(b'\n');
        }
        read.map_err(|error| Failure::Message(format!("cannot read the commands: {error}")))?;
        Ok((!line.is_empty())
            .then(|| String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()))
    }

    fn show(&mut self, answer: &[Output]) -> Outcome {
        let mut texts = String::new();
        for output in answer {
            match output {
                Output::Text(Style::Problem, report) => tell(format!("{report}\n")),
                Output::Text(_, text) => texts.extend([text.as_str(), "\n"]),
                _ => {}
            }
        }
        Ok(writeln!(io::stdout(), "{texts}")?)
    }
}
