//! Reads the fields of one line in turn.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::Mutable;
use skoolyard_content::{Diagnostic, Id, Interval, Report, Spanned};

use super::{Excerpt, Field, FromField, Read, Section, Shape, join};

const COMMENT_HELP: &str = "a comment needs a line of its own, which starts with `;`";
const COMMA_HELP: &str = "text with a comma in it needs \"quotes\" round it";

pub struct Row<'a, 'r> {
    pub line: Excerpt<'a>,
    /// The names of its fields, for messages: `"id, x, [y]"`.
    pub layout: &'static str,
    pub report: &'r mut Report,
    fields: Vec<Field<'a>>,
    taken: usize,
    /// How many fields come before those that `layout` names.
    outer: usize,
}

impl<'a> Section<'a> {
    /// Has `read` take the fields of each line, and reports the lines that it fails on or does not finish.
    pub fn each_row(
        &self,
        layout: &'static str,
        report: &mut Report,
        mut read: impl FnMut(&mut Row<'a, '_>) -> Read<()>,
    ) {
        for &line in &self.lines {
            let mut row = Row { line, layout, report, fields: Vec::new(), taken: 0, outer: 0 };
            let result = row.split(line, !self.name.is_text()).and_then(|()| read(&mut row));
            if let Err(problem) = result.and_then(|()| row.finish()) {
                row.fail(problem);
            }
        }
    }
}

impl<'a> Row<'a, '_> {
    fn split(&mut self, text: Excerpt<'a>, has_tuples: bool) -> Read<()> {
        let mut rest = Some(text);
        while let Some(text) = rest.filter(|rest| !rest.text.is_empty()) {
            let (field, after) = Field::cut(text, has_tuples)?;
            self.fields.push(field);
            let lost;
            (lost, rest) = after.cut(|c| c == ',');
            if !lost.text.is_empty() {
                let help =
                    if lost.text.starts_with([';', '#']) { COMMENT_HELP } else { "is a comma missing?" };
                self.report.push(
                    Diagnostic::warning(format!("{} is ignored", lost.quoted())).at(lost.span).help(help),
                );
            }
        }
        Ok(())
    }

    fn finish(&mut self) -> Read<()> {
        match self.leftovers() {
            Some(extra) => {
                let problem =
                    Diagnostic::error(format!("{} is more than this line can take", extra.quoted()));
                Err(problem.at(extra.span).help(format!("it should read `{}`; {COMMA_HELP}", self.layout)))
            }
            None => Ok(()),
        }
    }

    fn fail(self, mut problem: Diagnostic) {
        if looks_commented_out(self.line) || trailing_comment(self.line).is_some() {
            problem.help = Some(COMMENT_HELP.into());
        }
        problem.help.get_or_insert_with(|| format!("the line should read `{}`", self.layout));
        self.report.push(problem);
        if let Some(id) = self.layout.split(", ").position(|name| name.starts_with("id")) {
            let ids = self.fields.get(id).map_or("", |field| field.body.text);
            let ids = ids.trim_start_matches(['#', '/', ' ']);
            // A staircase has two, with a colon between them.
            ids.split(':').chain([ids]).for_each(|id| self.report.excuse(id.into()));
        }
    }

    /// Takes every field that is left.
    fn leftovers(&mut self) -> Option<Excerpt<'a>> {
        let Field { body, shape } = self.peek()?;
        let first =
            body.span.bytes().start - self.line.span.bytes().start - usize::from(shape == Shape::Quoted);
        self.skip_rest();
        Some(self.line.part(&self.line.text[first..]))
    }

    /// Passes over the fields that are left, which Pyskool drops from a line of text.
    pub fn drop_leftovers(&mut self) {
        if let Some(lost) = self.leftovers() {
            let problem = Diagnostic::warning(format!("{} is lost after the comma", lost.quoted()));
            self.report.push(problem.at(lost.span).help(COMMA_HELP));
        }
    }

    pub fn skip_rest(&mut self) {
        self.taken = self.fields.len();
    }

    /// Lets `separator` stand for the first comma.
    pub fn split_first_at(&mut self, separator: char) -> Read<()> {
        let (body, Some(rest)) = self.line.cut(|c| c == separator) else { return Ok(()) };
        if !body.text.contains(',') {
            self.fields = vec![Field { body, shape: Shape::Bare }];
            self.split(rest, true)?;
        }
        Ok(())
    }

    /// Changes to a layout that starts with the field just taken.
    pub fn expect_from_last(&mut self, layout: &'static str) {
        (self.layout, self.outer) = (layout, self.taken - 1);
    }

    pub fn peek(&self) -> Option<Field<'a>> {
        self.fields.get(self.taken).copied()
    }

    /// Takes the rest of the line as it stands, commas and all.
    pub fn verbatim(&mut self) -> Read<Excerpt<'a>> {
        match self.remaining() {
            0 | 1 => self.text(),
            _ => Ok(self.leftovers().unwrap_or(self.line)),
        }
    }

    pub fn fields(&self) -> &[Field<'a>] {
        &self.fields
    }

    pub fn has_number_at(&self, index: usize) -> bool {
        self.fields.get(index).is_some_and(|field| field.is_number())
    }

    pub fn remaining(&self) -> usize {
        self.fields.len() - self.taken
    }

    pub fn field(&mut self) -> Read<Field<'a>> {
        let Some(&field) = self.fields.get(self.taken) else {
            let name = self.layout.split(", ").nth(self.taken - self.outer).unwrap_or("next field");
            let name = name.trim_matches(['[', ']', '.']);
            return Err(Diagnostic::error(format!("this line ends before its `{name}`")).at(self.line.span));
        };
        self.taken += 1;
        Ok(field)
    }

    pub fn get<T: FromField>(&mut self) -> Read<Spanned<T>> {
        self.field()?.read()
    }

    pub fn value<T: FromField>(&mut self) -> Read<T> {
        Ok(self.get()?.value)
    }

    pub fn slot<T: FromField>(&mut self) -> Read<Slot<T>> {
        self.get().map(Some)
    }

    /// Reads a field in one of the ways of writing yes or no.
    pub fn flag<T: FromField + Into<bool>>(&mut self) -> Read<Slot<bool>> {
        Ok(Some(self.get::<T>()?.map(Into::into)))
    }

    /// Reads a field that may be left out, or left empty.
    pub fn optional<T: FromField>(&mut self) -> Read<Slot<T>> {
        self.field().ok().filter(|field| !field.body.text.is_empty()).map(Field::read).transpose()
    }

    pub fn rest<T: FromField>(&mut self) -> Read<Vec<Spanned<T>>> {
        (0..self.remaining()).map(|_| self.get()).collect()
    }

    pub fn id(&mut self) -> Read<Spanned<Id>> {
        self.id_text().map(Excerpt::symbol)
    }

    pub fn id_text(&mut self) -> Read<Excerpt<'a>> {
        let field = self.field()?;
        let is_comment = looks_commented_out(field.body) || has_comment(field).is_some();
        if field.body.text.is_empty() || field.shape == Shape::Tuple || is_comment {
            return Err(field.expected("an ID"));
        }
        Ok(field.body)
    }

    pub fn id_slot(&mut self) -> Read<Slot<Id>> {
        self.id().map(Some)
    }

    /// Reads words for the player.
    pub fn text(&mut self) -> Read<Excerpt<'a>> {
        let field = self.field()?;
        if let Some(comment) = has_comment(field) {
            let problem = Diagnostic::warning(format!("{} is part of the text", comment.quoted()));
            self.report.push(problem.at(comment.span).help(COMMENT_HELP));
        }
        Ok(field.body)
    }

    /// Reads two numbers, in two fields, as one value.
    pub fn pair<T>(&mut self, make: fn(i32, i32) -> T) -> Read<Spanned<T>> {
        let (first, second) = (self.get()?, self.get()?);
        Ok(Spanned::new(make(first.value, second.value), join(first.span, second.span)))
    }

    pub fn min_and_max(&mut self) -> Read<Slot<Interval>> {
        self.pair(Interval::new).map(Some)
    }

    pub fn bottom_and_top(&mut self) -> Read<Slot<Interval>> {
        self.pair(|bottom, top| Interval::new(top, bottom)).map(Some)
    }

    /// Reads `(src), (size), (at)`, a cut from one of Pyskool's pictures. It is blamed on the last.
    pub fn picture(&mut self) -> Read<Spanned<Mutable>> {
        let (from, size) = (self.value()?, self.value()?);
        Ok(self.get()?.map(|at| Mutable { from, size, at }))
    }
}

/// Whether some text starts as a comment does in other languages.
fn looks_commented_out(excerpt: Excerpt) -> bool {
    excerpt.text.starts_with('#') || excerpt.text.starts_with("//")
}

fn has_comment(field: Field<'_>) -> Option<Excerpt<'_>> {
    trailing_comment(field.body).filter(|_| field.shape == Shape::Bare)
}

/// What looks like a comment at the end of some text.
fn trailing_comment(excerpt: Excerpt<'_>) -> Option<Excerpt<'_>> {
    let start = [" ;", "\t;", " # ", "\t#"].iter().filter_map(|mark| excerpt.text.find(mark)).min()?;
    Some(excerpt.part(&excerpt.text[start + 1..]))
}
