//! Finds the slip of punctuation behind a RON error.
//!
//! A parser meets a missing quote or bracket lines later, and blames what it finds there.

use skoolyard_content::{
    Diagnostic, FileId, MAX_BRACKETS, Sources, Span, advice_on_stray, nested_too_deeply,
};

/// What came of reading a file, unless it has too many brackets or a slip that explains its problem.
pub(crate) fn review<T>(
    read: Result<T, Diagnostic>,
    sources: &Sources,
    file: FileId,
) -> Result<T, Diagnostic> {
    let mut scanner = Scanner { file, text: sources.text(file), open: Vec::new(), indent: 0, suspect: None };
    let Err(slip) = scanner.scan() else { return read };
    let comes_first = |problem: &Diagnostic| {
        slip.span.zip(problem.span).is_none_or(|(slip, problem)| slip.bytes().start <= problem.bytes().end)
    };
    let is_cause = read.as_ref().err().map_or(scanner.is_too_deep(), comes_first);
    if is_cause { Err(slip) } else { read }
}

#[derive(Clone, Copy)]
struct Bracket {
    at: usize,
    closer: char,
    /// How far its line is indented.
    indent: usize,
}

struct Scanner<'a> {
    file: FileId,
    text: &'a str,
    open: Vec<Bracket>,
    /// How far the current line is indented.
    indent: usize,
    /// The first bracket that is still open where the indentation says that it should be shut.
    suspect: Option<Bracket>,
}

impl Scanner<'_> {
    fn scan(&mut self) -> Result<(), Diagnostic> {
        let (mut at, mut line_start, mut is_empty) = (0, Some(0), true);
        while let Some(next) = self.text[at..].chars().next() {
            let rest = &self.text[at..];
            at += match next {
                '\n' => {
                    line_start = Some(at + 1);
                    1
                }
                ' ' | '\t' => 1,
                '/' if rest.starts_with("//") || rest.starts_with("/*") => {
                    comment_length(rest).ok_or_else(|| self.error(at, "this comment has no closing `*/`"))?
                }
                _ => {
                    let indent = line_start.take().map(|start| at - start);
                    is_empty = false;
                    self.token(at, next, indent)?
                }
            };
        }
        match self.open.last() {
            Some(innermost) => Err(self.unclosed(self.suspect.unwrap_or(*innermost))),
            None if is_empty => Err(Diagnostic::error("this file is empty")
                .at(Span::new(self.file, 0..0))
                .help("the least that it can hold is `()`")),
            None => Ok(()),
        }
    }

    /// Takes in the token at `at`, which has an `indent` if it starts a line, and gives its length.
    fn token(&mut self, at: usize, first: char, indent: Option<usize>) -> Result<usize, Diagnostic> {
        let rest = &self.text[at..];
        if let Some(indent) = indent {
            let is_outside = |bracket: &Bracket| {
                indent < bracket.indent || (indent == bracket.indent && indent > 0 && first != bracket.closer)
            };
            self.suspect = self.suspect.or(self.open.last().copied().filter(is_outside));
            self.indent = indent;
        }
        match first {
            '"' => return self.string(at),
            '(' => self.open.push(Bracket { at, closer: ')', indent: self.indent }),
            '[' => self.open.push(Bracket { at, closer: ']', indent: self.indent }),
            '{' => self.open.push(Bracket { at, closer: '}', indent: self.indent }),
            ')' | ']' | '}' => self.close(at, first, indent.is_some())?,
            '#' if rest.starts_with("#!") => {}
            'r' if rest[1..].trim_start_matches('#').starts_with('"') => return self.raw_string(at),
            _ => {
                if let Some(help) = advice_on_stray(first) {
                    let name = if first == '\'' { first.into() } else { first.escape_debug().to_string() };
                    return Err(self.error(at, format!("`{name}` has no meaning here")).help(help));
                }
            }
        }
        if self.is_too_deep() { Err(nested_too_deeply().at(self.span(at))) } else { Ok(first.len_utf8()) }
    }

    fn is_too_deep(&self) -> bool {
        self.open.len() > MAX_BRACKETS
    }

    fn string(&self, at: usize) -> Result<usize, Diagnostic> {
        let mut escaped = false;
        let length = self.text[at + 1..].find(|next| {
            let ends = next == '"' && !escaped;
            escaped = next == '\\' && !escaped;
            ends
        });
        let unclosed = || {
            let line = self.text[at..].lines().next().unwrap_or_default();
            let problem = self.error(at, "this text has no closing quote");
            if line.contains('”') {
                problem.help("a curly quote does not close it, so type a straight one")
            } else {
                problem
            }
        };
        let end = at + 2 + length.ok_or_else(unclosed)?;
        let (text, after) = (&self.text[at..end], &self.text[end..]);
        if text.contains('\n') && !after.trim_start().starts_with([',', ':', ')', ']', '}', '/']) {
            Err(unclosed())
        } else if after.starts_with(char::is_alphanumeric) {
            Err(unclosed().help("if the next quote is part of the text, write it as \\\""))
        } else {
            Ok(text.len())
        }
    }

    /// `r"..."`, with as many `#`s after the closing quote as there are before the opening one.
    fn raw_string(&self, at: usize) -> Result<usize, Diagnostic> {
        let (hashes, body) = self.text[at + 1..].split_once('"').unwrap_or_default();
        let length = body.find(&format!("\"{hashes}"));
        let length = length.ok_or_else(|| self.error(at, "this text has no closing quote"))?;
        Ok(length + 2 * hashes.len() + "r\"\"".len())
    }

    fn close(&mut self, at: usize, closer: char, starts_line: bool) -> Result<(), Diagnostic> {
        match self.open.pop() {
            Some(bracket) if bracket.closer == closer => Ok(()),
            Some(bracket) if starts_line || self.suspect.is_some() => {
                let problem = self.unclosed(self.suspect.unwrap_or(bracket));
                Err(problem.related(self.span(at), "it must be closed before this"))
            }
            Some(bracket) => Err(self
                .error(at, format!("expected `{}`, but found `{closer}`", bracket.closer))
                .related(self.span(bracket.at), "this is still open")),
            None => Err(self.error(at, format!("there is nothing for this `{closer}` to close"))),
        }
    }

    fn unclosed(&self, Bracket { at, closer, .. }: Bracket) -> Diagnostic {
        self.error(at, format!("this bracket has no closing `{closer}`"))
    }

    fn error(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(message).at(self.span(at))
    }

    fn span(&self, at: usize) -> Span {
        Span::new(self.file, at..self.text.ceil_char_boundary(at + 1))
    }
}

/// The length of the comment that `text` starts with, if it does and that is closed. Block comments nest.
pub fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let (mut rest, mut depth) = (text.strip_prefix("/*")?.as_bytes(), 1);
    while depth > 0 {
        (rest, depth) = match rest {
            [b'/', b'*', rest @ ..] => (rest, depth + 1),
            [b'*', b'/', rest @ ..] => (rest, depth - 1),
            _ => (rest.get(1..)?, depth),
        };
    }
    Some(text.len() - rest.len())
}
