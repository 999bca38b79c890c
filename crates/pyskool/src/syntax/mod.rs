//! The syntax of ini files: sections of lines, and lines of fields.

mod field;
mod name;
mod row;
mod section;

pub use field::{Field, FromField, Shape, Switch, Yes};
pub use name::Name;
pub use row::Row;
pub use section::{Section, Sections};

use skoolyard_content::{Diagnostic, Span, Spanned};

/// A value, or why it could not be read.
pub type Read<T> = Result<T, Diagnostic>;

/// A piece of a file, which knows where it is.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt<'a> {
    pub text: &'a str,
    pub span: Span,
}

impl<'a> Excerpt<'a> {
    /// The excerpt for `part`, which must be a slice of this one's text.
    pub fn part(self, part: &'a str) -> Self {
        let start = self.span.bytes().start + (part.as_ptr().addr() - self.text.as_ptr().addr());
        Self { text: part, span: Span::new(self.span.file, start..start + part.len()) }
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    pub fn strip_prefix(self, prefix: &str) -> Option<Self> {
        self.text.strip_prefix(prefix).map(|rest| self.part(rest).trim())
    }

    /// What stands before the first `separator`, and after it if there is one. Both are trimmed.
    pub fn cut(self, separator: impl Fn(char) -> bool) -> (Self, Option<Self>) {
        match self.text.split_once(separator) {
            Some((before, after)) => (self.part(before).trim(), Some(self.part(after).trim())),
            None => (self.trim(), None),
        }
    }

    pub fn symbol(self) -> Spanned<skoolyard_content::Symbol> {
        Spanned::new(self.text.into(), self.span)
    }

    /// The text for a message, which a runaway line must not swamp.
    pub fn quoted(self) -> String {
        const LONGEST: usize = 60;
        let shown = &self.text[..self.text.floor_char_boundary(LONGEST)];
        format!("`{shown}{}`", if shown.len() < self.text.len() { "..." } else { "" })
    }
}

/// From the start of one span to the end of a later one.
pub fn join(first: Span, last: Span) -> Span {
    Span::new(first.file, first.bytes().start..last.bytes().end)
}
