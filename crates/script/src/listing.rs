//! Turns Rhai's lines and columns into places in a script's file.

use rhai::{Expr, Position};
use skoolyard_content::schema::Script;
use skoolyard_content::{FileId, Id, Span, Spanned};

pub(crate) struct Listing<'a> {
    pub file: FileId,
    pub text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub fn of(Script { file, text, .. }: &'a Script) -> Self {
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { file: *file, text, line_starts }
    }

    /// The word or the string that starts at a position.
    pub fn span(&self, position: Position) -> Span {
        let line_start = self.line_starts.get(position.line().unwrap_or(1) - 1);
        let mut letters = self.text[line_start.copied().unwrap_or(self.text.len())..].chars();
        if let Some(before) = position.position().and_then(|column| column.checked_sub(2)) {
            letters.nth(before);
        }
        let rest = letters.as_str();
        let length = match rest.strip_prefix('"') {
            Some(quoted) => quoted.find('"').map_or(1, |end| end + 2),
            None => rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()),
        };
        let start = self.text.len() - rest.len();
        Span::new(self.file, start..start + length)
    }

    /// The ID that an expression spells out, if it is only a string.
    pub fn literal(&self, expression: &Expr) -> Option<Spanned<Id>> {
        match expression {
            Expr::StringConstant(text, position) => Some(Spanned::new(Id::new(text), self.span(*position))),
            _ => None,
        }
    }
}
