//! RON as a tree that holds every space and comment, and so prints as the text that it was read from.
//!
//! A value stays in one piece until it is opened, so only the way down to an edit is ever taken apart.

use std::fmt;

use super::scan::Scanner;

/// A value, with its key and the spaces and comments around it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub lead: String,
    /// A field's name or a row's ID.
    pub key: String,
    pub around_colon: [String; 2],
    /// The value as it was read, whatever has been done to it since.
    pub source: String,
    /// All of a value that is plain or not open, or else the name before its bracket.
    pub head: String,
    pub body: Option<Body>,
    pub before_comma: String,
    pub has_comma: bool,
    /// The rest of its line, with the line break, if no other value is there.
    pub tail: String,
}

/// A pair of brackets and what is in them.
#[derive(Clone, Debug)]
pub struct Body {
    before: String,
    pub brackets: (char, char),
    /// Like [`Node::tail`], for the opening bracket.
    pub opening: String,
    pub children: Vec<Node>,
    pub closing: String,
}

impl Node {
    /// Reads a file, and opens its value. Its `lead` and `tail` are the rest of the file.
    pub fn parse(text: &str) -> Self {
        let mut scanner = Scanner(text);
        let (lead, value) = (scanner.preamble(), scanner.value());
        let mut root = Self { lead: lead.into(), tail: scanner.0.into(), ..Self::of(value) };
        root.open();
        root
    }

    pub fn of(value: &str) -> Self {
        Self { source: value.into(), head: value.into(), ..Self::default() }
    }

    /// Finds its children, if it has brackets.
    pub fn open(&mut self) {
        let mut scanner = Scanner(&self.source);
        let name = if self.source.starts_with(['(', '[', '{']) { "" } else { scanner.token() };
        let before = scanner.gap().into();
        let (Some(open), Some(close), None) =
            (scanner.0.chars().next(), scanner.0.chars().last(), &self.body)
        else {
            return;
        };
        let mut scanner = Scanner(&scanner.0[1..scanner.0.len() - 1]);
        let (mut children, mut opening) = (Vec::<Self>::new(), String::new());
        let closing = loop {
            let (tail, lead) = split_gap(scanner.gap());
            *children.last_mut().map_or(&mut opening, |previous| &mut previous.tail) = tail.into();
            if scanner.0.is_empty() {
                break lead.into();
            }
            children.push(Self { lead: lead.into(), ..Self::child(&mut scanner) });
        };
        self.head = name.into();
        self.body = Some(Body { before, brackets: (open, close), opening, children, closing });
    }

    /// Just its value, open.
    pub fn opened(&self) -> Self {
        Self::parse(&self.source)
    }

    fn child(scanner: &mut Scanner) -> Self {
        let first = scanner.value();
        let mut child = match scanner.gap_before(':') {
            Some(gap) => {
                let around_colon = [gap.into(), scanner.gap().into()];
                Self { key: first.into(), around_colon, ..Self::of(scanner.value()) }
            }
            None => Self::of(first),
        };
        if let Some(gap) = scanner.gap_before(',') {
            (child.before_comma, child.has_comma) = (gap.into(), true);
        }
        child
    }

    pub fn children(&self) -> &[Self] {
        self.body.as_ref().map_or(&[], |body| &body.children)
    }

    pub fn field(&self, name: &str) -> Option<&Self> {
        self.children().iter().find(|child| child.is_field(name))
    }

    pub fn is_field(&self, name: &str) -> bool {
        self.key.trim_start_matches("r#") == name
    }

    /// Its key and its value, as they were read.
    pub fn entry(&self) -> String {
        if self.key.is_empty() { self.source.clone() } else { format!("{}:{}", self.key, self.source) }
    }

    pub fn is_same_entry(&self, other: &Self) -> bool {
        self.key == other.key && self.source == other.source
    }
}

/// Divides what lies between two values into the end of one's line and the way to the other.
fn split_gap(gap: &str) -> (&str, &str) {
    let ends_line = |at: &usize| gap[..*at].trim().is_empty() || gap.trim_start().starts_with("//");
    gap.split_at(gap.find('\n').filter(ends_line).map_or(0, |at| at + 1))
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [before_colon, after_colon] = &self.around_colon;
        let colon = if self.key.is_empty() { "" } else { ":" };
        write!(f, "{}{}{before_colon}{colon}{after_colon}{}", self.lead, self.key, self.head)?;
        if let Some(Body { before, brackets: (open, close), opening, children, closing }) = &self.body {
            write!(f, "{before}{open}{opening}")?;
            children.iter().try_for_each(|child| child.fmt(f))?;
            write!(f, "{closing}{close}")?;
        }
        write!(f, "{}{}{}", self.before_comma, if self.has_comma { "," } else { "" }, self.tail)
    }
}
