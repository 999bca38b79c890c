//! Gathers the lines of all the files under their headings.

use indexmap::IndexMap;
use skoolyard_content::{Diagnostic, FileId, Report, Severity, Sources, Span};

use super::{Excerpt, Name};

pub struct Section<'a> {
    pub name: Name,
    /// Its name as it was written.
    pub word: Excerpt<'a>,
    /// The rest of its heading, which may be empty.
    pub subject: Excerpt<'a>,
    /// Its last heading without a `+`, or else its first.
    pub span: Span,
    /// Whether it takes the place of what earlier layers say.
    pub replaces: bool,
    pub lines: Vec<Excerpt<'a>>,
    /// The lines that a later heading without a `+` threw away.
    pub discarded: Vec<Excerpt<'a>>,
}

/// The sections of a game or mod, in the order in which they first appear.
#[derive(Default)]
pub struct Sections<'a> {
    sections: IndexMap<(Name, String), Section<'a>>,
    files: &'a [FileId],
    /// A heading that only Pyskool 0.1.2 has.
    pub old_heading: Option<Span>,
}

/// Where the lines of a file are going.
enum Destination {
    NoHeadingYet,
    Nowhere,
    Section(usize),
}

impl<'a> Sections<'a> {
    pub fn new(sources: &'a Sources, files: &'a [FileId], report: &mut Report) -> Self {
        let mut sections = Self { files, ..Self::default() };
        for &file in files {
            let text = sources.text(file);
            sections.add_file(Excerpt { text, span: Span::new(file, 0..text.len()) }, report);
        }
        sections
    }

    pub fn has_file(&self, file: FileId) -> bool {
        self.files.contains(&file)
    }

    /// Whether no section has a line in it, or takes any away.
    pub fn say_nothing(&self) -> bool {
        self.sections.values().all(|section| section.lines.is_empty() && !section.replaces)
    }

    /// The section of this name, for a name that has no subject.
    pub fn get(&self, name: Name) -> Option<&Section<'a>> {
        self.sections.get(&(name, String::new()))
    }

    pub fn all(&self, name: Name) -> impl Iterator<Item = &Section<'a>> {
        self.sections.values().filter(move |section| section.name == name)
    }

    fn add_file(&mut self, file: Excerpt<'a>, report: &mut Report) {
        let mut destination = Destination::NoHeadingYet;
        for raw in file.text.lines() {
            let line = file.part(raw).trim();
            // What goes on a blackboard is not split into fields, so it may start with anything.
            let is_chalk = matches!(destination, Destination::Section(index)
                if self.sections[index].name == Name::BlackboardMessages);
            if line.text.is_empty() || if is_chalk { raw } else { line.text }.starts_with(';') {
                continue;
            }
            match (heading(line, raw.starts_with('['), report), &destination) {
                (Some(heading), _) => destination = self.open(heading, report),
                (None, Destination::Section(index)) => self.sections[*index].lines.push(line),
                (None, Destination::Nowhere) => {}
                (None, Destination::NoHeadingYet) => {
                    let problem = Diagnostic::warning("everything before the first heading is ignored");
                    report
                        .push(problem.at(line.span).help("put a `[Heading]` above it, or start it with `;`"));
                    destination = Destination::Nowhere;
                }
            }
        }
    }

    fn open(&mut self, heading: Excerpt<'a>, report: &mut Report) -> Destination {
        let without_plus = heading.text.strip_suffix('+').map(|name| heading.part(name));
        let (word, subject) = without_plus.unwrap_or(heading).trim().cut(char::is_whitespace);
        let Some(name) = Name::of(word.text).filter(|name| subject.is_none() || name.allows_subject()) else {
            report.push_with(Severity::Warning, || unknown(heading, word));
            return Destination::Nowhere;
        };
        if name.needs_subject() && subject.is_none() {
            let problem = Diagnostic::error("this heading needs an ID").at(heading.span);
            report.push(problem.help(format!("write it as `[{name:?} ID]`")));
            return Destination::Nowhere;
        }
        if name.is_old() || (name == Name::BlackboardMessages && subject.is_none()) {
            self.old_heading.get_or_insert(heading.span);
        }

        let (name, subject) = (name.modern(), subject.unwrap_or(word.part(&word.text[..0])));
        let key = if name == Name::Config { word.text.to_ascii_lowercase() } else { subject.text.into() };
        let entry = self.sections.entry((name, key));
        let index = entry.index();
        let (lines, discarded) = Default::default();
        let span = heading.span;
        let section =
            entry.or_insert(Section { name, word, subject, span, replaces: false, lines, discarded });
        if without_plus.is_none() {
            if let Some(lost) = section.lines.last().filter(|line| line.span.file == span.file) {
                let problem = Diagnostic::warning("this heading throws away earlier lines of the same file")
                    .at(span)
                    .related(lost.span, "this is one of them");
                report.push(problem.help("to add to them, end the heading with `+`"));
            }
            section.discarded.append(&mut section.lines);
            (section.subject, section.span, section.replaces) = (subject, span, true);
        }
        Destination::Section(index)
    }
}

/// What is inside the brackets, if the line is a heading or was plainly meant for one.
fn heading<'a>(line: Excerpt<'a>, in_first_column: bool, report: &mut Report) -> Option<Excerpt<'a>> {
    let (heading, after) = line.strip_prefix("[")?.cut(|c| c == ']');
    if let Some(after) = after.filter(|_| in_first_column) {
        if !after.text.is_empty() && !after.text.starts_with([';', '#']) {
            let problem = Diagnostic::warning(format!("{} is ignored after a heading", after.quoted()));
            report.push(
                problem.at(after.span).help("a `+` goes inside the brackets, and data on the next line"),
            );
        }
        return Some(heading);
    }
    Name::of(heading.cut(|c| c.is_whitespace() || c == '+').0.text)?;
    let fault = if after.is_none() { "has no closing `]`" } else { "must start in the first column" };
    report.push(Diagnostic::error(format!("this heading {fault}")).at(line.span));
    Some(heading)
}

fn unknown(heading: Excerpt, word: Excerpt) -> Diagnostic {
    let problem =
        Diagnostic::warning(format!("there is no section called {}, so it is ignored", heading.quoted()));
    if matches!(word.text, "Keys" | "Menu" | "MenuItems") {
        return problem.at(heading.span).help("Skoolyard has keys and menus of its own");
    }
    problem.at(heading.span).suggest(word.text, Name::spellings())
}
