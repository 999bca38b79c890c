//! Plays with no terminal: nothing is coloured, wrapped, paged or echoed.

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};

use encoding_rs::{Decoder, UTF_8};
use skoolyard_quest::{Output, Session, Style};

use super::Console;
use crate::failure::{Failure, Outcome, tell};

pub(super) struct Pipe {
    /// Reads UTF-8, unless a byte-order mark says otherwise.
    decoder: Decoder,
    unread: VecDeque<char>,
    /// Whether the last letter was a carriage return, so that a line feed now would end the same line.
    is_after_return: bool,
}

impl Pipe {
    pub fn new() -> Self {
        Self { decoder: UTF_8.new_decoder(), unread: VecDeque::new(), is_after_return: false }
    }

    /// Waits for no more than it needs, since whoever is writing may be waiting for an answer.
    fn next_letter(&mut self) -> io::Result<Option<char>> {
        while self.unread.is_empty() {
            let mut input = io::stdin().lock();
            let bytes = input.fill_buf()?;
            if bytes.is_empty() {
                break;
            }
            let mut text =
                String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let (_, used, _) = self.decoder.decode_to_string(bytes, &mut text, false);
            input.consume(used);
            self.unread.extend(text.chars());
        }
        Ok(self.unread.pop_front())
    }
}

impl Console for Pipe {
    fn read(&mut self) -> Outcome<Option<String>> {
        let unreadable = |error| Failure::Message(format!("cannot read the commands: {error}"));
        let mut line = String::new();
        while let Some(letter) = self.next_letter().map_err(unreadable)? {
            let was_after_return = std::mem::replace(&mut self.is_after_return, letter == '\r');
            match letter {
                '\n' if was_after_return => {}
                '\r' | '\n' => return Ok(Some(line)),
                // Of a line that is too long, only enough is kept to show that it is.
                _ if line.len() > Session::LONGEST_LINE => {}
                _ => line.push(letter),
            }
        }
        Ok((!line.is_empty()).then_some(line))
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
