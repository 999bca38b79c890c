//! Finds where the parts of some RON begin and end.
//!
//! Nothing is checked here. A file is only rewritten once `ron` or [`parse`](super::parse()) has accepted it.

use skoolyard_loader::comment_length;

/// What is left to read.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(pub &'a str);

const MARKS: &str = "()[]{},:#!";

impl<'a> Scanner<'a> {
    /// Any spaces and comments.
    pub fn gap(&mut self) -> &'a str {
        self.taken_by(|it| {
            loop {
                it.0 = it.0.trim_start_matches(is_space);
                let Some(length) = comment_length(it.0) else { break };
                it.0 = &it.0[length..];
            }
        })
    }

    /// A mark, a string, a number or a name. It is empty at the end of the text.
    pub fn token(&mut self) -> &'a str {
        self.taken_by(|it| {
            if it.eat('"') {
                return it.pass_string();
            }
            let after_fence = it.0.strip_prefix('r').map(|rest| rest.trim_start_matches('#'));
            if let Some(raw) = after_fence.and_then(|rest| rest.strip_prefix('"')) {
                let end = format!("\"{}", "#".repeat(it.0.len() - raw.len() - 2));
                it.0 = raw;
                return it.pass(&end);
            }
            let word = it.0.strip_prefix("r#").unwrap_or(it.0);
            let length = word.find(|c| is_space(c) || c == '/' || MARKS.contains(c)).unwrap_or(word.len());
            it.0 = &word[word.ceil_char_boundary(length.max(1))..];
        })
    }

    /// A plain value, or a pair of brackets with all that is in them and any name before them.
    pub fn value(&mut self) -> &'a str {
        self.taken_by(|it| {
            let mut depth = nesting(it.token());
            if depth == 0 && it.gap_before('(').is_some() {
                depth = 1;
            }
            while depth > 0 && !it.0.is_empty() {
                it.gap();
                depth += nesting(it.token());
            }
        })
    }

    /// All that comes before a file's value: its comments, and lines such as `#![enable(implicit_some)]`.
    pub fn preamble(&mut self) -> &'a str {
        self.taken_by(|it| {
            while it.gap_before('#').and_then(|_| it.gap_before('!')).is_some() {
                it.gap();
                it.value();
            }
            it.gap();
        })
    }

    /// If this mark comes next but for a gap, takes both and gives the gap.
    pub fn gap_before(&mut self, mark: char) -> Option<&'a str> {
        let mut ahead = *self;
        let gap = ahead.gap();
        ahead.eat(mark).then(|| *self = ahead).map(|()| gap)
    }

    fn eat(&mut self, mark: char) -> bool {
        self.0.strip_prefix(mark).map(|rest| self.0 = rest).is_some()
    }

    fn pass(&mut self, end: &str) {
        self.0 = self.0.split_once(end).map_or("", |(_, rest)| rest);
    }

    fn pass_string(&mut self) {
        let mut is_escaped = false;
        let end = self.0.bytes().position(|byte| {
            let was_escaped = std::mem::take(&mut is_escaped);
            is_escaped = !was_escaped && byte == b'\\';
            !was_escaped && byte == b'"'
        });
        self.0 = end.map_or("", |end| &self.0[end + 1..]);
    }

    fn taken_by(&mut self, read: impl FnOnce(&mut Self)) -> &'a str {
        let start = self.0;
        read(self);
        &start[..start.len() - self.0.len()]
    }
}

/// The comments in some RON. Those that stand together come as one.
pub fn comments(text: &str) -> Vec<&str> {
    let (mut scanner, mut comments) = (Scanner(text), Vec::new());
    while !scanner.0.is_empty() {
        comments.extend(Some(scanner.gap().trim_matches(is_space)).filter(|gap| !gap.is_empty()));
        scanner.token();
    }
    comments
}

/// `ron` also skips the marks that set the direction of writing.
fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}')
}

fn nesting(token: &str) -> i32 {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
