//! Plays in a terminal, with line editing, history, wrapping, colour and paging.

use std::io::{ErrorKind, Write};

use console::{Key, Term};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use skoolyard_quest::{Output, Style};

use super::Console;
use crate::failure::{Failure, Outcome};

/// Longer lines than this are hard to read, however wide the terminal.
const WIDEST: usize = 90;

pub(super) struct Terminal {
    term: Term,
    editor: DefaultEditor,
    /// Whether the last thing typed was Ctrl+C, so that another leaves without asking.
    was_interrupted: bool,
}

impl Terminal {
    pub fn new() -> Outcome<Self> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        Ok(Self {
            term: Term::stdout(),
            editor: DefaultEditor::with_config(config).map_err(unusable)?,
            was_interrupted: false,
        })
    }

    /// Waits for a key, and says whether to wait again after the next page.
    fn more(&mut self) -> Outcome<bool> {
        write!(self.term, "{}", console::style("[More]").reverse())?;
        let key = self.term.read_key_raw()?;
        self.term.clear_line()?;
        Ok(!matches!(key, Key::Escape | Key::CtrlC | Key::Char('q')))
    }
}

impl Console for Terminal {
    fn read(&mut self) -> Outcome<Option<String>> {
        let was_interrupted = std::mem::take(&mut self.was_interrupted);
        match self.editor.readline("> ") {
            Ok(line) => Ok(Some(line)),
            // Quitting asks first, if there are moves to lose.
            Err(ReadlineError::Interrupted) if !was_interrupted => {
                self.was_interrupted = true;
                Ok(Some("quit".into()))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            // Bytes that are not text make a line that is not understood.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(error) => Err(unusable(error)),
        }
    }

    fn show(&mut self, answer: &[Output]) -> Outcome {
        let (rows, columns) = self.term.size();
        let page = usize::from(rows).saturating_sub(2).max(1);
        let mut is_paging = true;
        for (number, line) in lay_out(answer, WIDEST.min(columns.into())).iter().enumerate() {
            if is_paging && number > 0 && number.is_multiple_of(page) {
                is_paging = self.more()?;
            }
            writeln!(self.term, "{line}")?;
        }
        Ok(writeln!(self.term)?)
    }
}

fn unusable(error: ReadlineError) -> Failure {
    Failure::Message(format!("cannot read from the terminal: {error}"))
}

fn lay_out(answer: &[Output], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut last = None;
    let mut points = 0u32;
    for output in answer {
        match output {
            Output::Text(style, text) => {
                let follows_on =
                    matches!((last, style), (Some(Style::Title | Style::Heading), _) | (_, Style::Item));
                lines.extend((last.is_some() && !follows_on).then(String::new));
                let wrapped = textwrap::wrap(text, if *style == Style::Problem { usize::MAX } else { width });
                lines.extend(wrapped.iter().map(|line| paint(*style).apply_to(line).to_string()));
                last = Some(*style);
            }
            Output::Points(more) => points = points.saturating_add(*more),
            _ => {}
        }
    }
    lines.extend((points > 0).then(|| console::style(format!("[Score +{points}]")).dim().to_string()));
    lines
}

fn paint(style: Style) -> console::Style {
    let plain = console::Style::new();
    match style {
        Style::Title => plain.bold().underlined(),
        Style::Heading => plain.bold().yellow(),
        Style::Story => plain,
        Style::Item => plain.green(),
        Style::Aside => plain.cyan(),
        Style::Ending => plain.bold().magenta(),
        Style::Problem => plain.red(),
    }
}
