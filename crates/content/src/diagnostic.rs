//! Problems found in users' files, and how they are shown.

use std::borrow::Cow;

use annotate_snippets::{AnnotationKind, Element, Group, Level, Origin, Renderer, Snippet};
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::{Id, Sources, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The game cannot be played.
    Error,
    /// The game can be played, but probably not as its author meant.
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    /// Where the problem is, unless it is that something is missing altogether.
    pub span: Option<Span>,
    /// Other places that explain it, each with a label.
    pub related: Vec<(Span, String)>,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn new(severity: Severity, message: impl Into<String>) -> Self {
        Self { severity, message: message.into(), span: None, related: Vec::new(), help: None }
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Severity::Error, message)
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, message)
    }

    pub fn at(mut self, span: impl Into<Option<Span>>) -> Self {
        self.span = span.into();
        self
    }

    pub fn related(mut self, span: impl Into<Option<Span>>, label: impl Into<String>) -> Self {
        self.related.extend(span.into().map(|span| (span, label.into())));
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to what was `written`.
    pub fn suggest<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(written, known) {
            Some(meant) => self.help(format!("did you mean `{meant}`?")),
            None => self,
        }
    }

    /// The problem on one line: `file:line:column: message`.
    pub fn headline(&self, sources: &Sources) -> String {
        let headline = match self.span.map(|span| sources.place(span)) {
            Some(place) => format!("{}:{}:{}: {}", place.file, place.line, place.column, self.message),
            None => self.message.clone(),
        };
        printable(&headline).into_owned()
    }

    /// The problem with its source lines underlined, in colour for a terminal if `styled`.
    pub fn render(&self, sources: &Sources, styled: bool) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
        };
        let primary = self.span.map(|span| excerpt(sources, span, None));
        let related = self.related.iter().map(|(span, label)| excerpt(sources, *span, Some(label)));
        let group = Group::with_title(level.primary_title(printable(&self.message)))
            .elements(primary.into_iter().chain(related))
            .elements(self.help.as_deref().map(|help| Level::HELP.message(printable(help))));
        if styled { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

/// The lines that hold `span`, and no others, since the renderer takes time over all that it is given.
fn excerpt<'a>(sources: &'a Sources, span: Span, label: Option<&'a str>) -> Element<'a> {
    const LONGEST: usize = 64 << 10;
    let (text, bytes) = (sources.text(span.file), span.bytes());
    // The end of a file is shown on its last line.
    let first = text.floor_char_boundary(bytes.start.min(text.len().saturating_sub(1)));
    let start = text[..first].rfind('\n').map_or(0, |newline| newline + 1);
    let end = text[bytes.end..].find('\n').map_or(text.len(), |newline| bytes.end + newline + 1);
    let path = printable(sources.path(span.file));
    if end - start > LONGEST {
        let place = sources.place(span);
        return Origin::path(path).line(place.line).char_column(place.column).into();
    }
    // The renderer spells out only the controls of ASCII. The others are two bytes long, as this is.
    let lines = text[start..end].replace(|c: char| c.is_control() && !c.is_ascii(), "¿");
    let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
    Snippet::source(lines)
        .line_start(sources.place(Span::new(span.file, start..start)).line)
        .path(path)
        .annotation(kind.span(bytes.start - start..bytes.end - start).label(label.map(printable)))
        .into()
}

/// Everything found wrong with a game so far.
#[derive(Clone, Debug, Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    errors: usize,
    left_out: usize,
    excused: FxHashSet<Id>,
}

impl Report {
    /// The most problems of one severity that are kept. Past this, a file is wrong as a whole.
    pub const LIMIT: usize = 50;

    pub fn push(&mut self, diagnostic: Diagnostic) {
        if self.has_room_for(diagnostic.severity) {
            self.errors += usize::from(diagnostic.severity == Severity::Error);
            self.diagnostics.push(diagnostic);
        } else {
            self.left_out += 1;
        }
    }

    /// Like [`Self::push`], for a problem that is costly to describe and may not be kept.
    pub fn push_with(&mut self, severity: Severity, describe: impl FnOnce() -> Diagnostic) {
        if self.has_room_for(severity) { self.push(describe()) } else { self.left_out += 1 }
    }

    /// Whether another such problem would be kept, and not merely counted.
    pub fn has_room_for(&self, severity: Severity) -> bool {
        Self::LIMIT > if severity == Severity::Error { self.errors } else { self.warnings() }
    }

    /// Notes that the definition of `id` could not be read, so that its uses are not reported too.
    pub fn excuse(&mut self, id: Id) {
        self.excused.insert(id);
    }

    pub(crate) fn is_excused(&self, id: Id) -> bool {
        self.excused.contains(&id)
    }

    pub fn errors(&self) -> usize {
        self.errors
    }

    pub fn warnings(&self) -> usize {
        self.diagnostics.len() - self.errors
    }

    /// How many problems were found beyond [`Self::LIMIT`].
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// The problems: errors first, then in the order of the files.
    pub fn sorted(&self) -> Vec<&Diagnostic> {
        let mut sorted = Vec::from_iter(&self.diagnostics);
        sorted.sort_by_key(|diagnostic| (diagnostic.severity, diagnostic.span));
        sorted
    }

    pub fn render(&self, sources: &Sources, styled: bool) -> String {
        let mut text: String =
            self.sorted().iter().map(|diagnostic| diagnostic.render(sources, styled) + "\n\n").collect();
        if self.left_out > 0 {
            text += &format!("... and {} more\n\n", self.left_out);
        }
        text
    }
}

/// The known word that `written` is most likely a slip for.
pub fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 100;
    if written.len() > LONGEST_WORD {
        return None;
    }
    let written = written.to_lowercase();
    let length = written.chars().count();
    let allowed = length.div_ceil(3);
    (known.into_iter())
        .filter(|word| word.len() <= LONGEST_WORD && word.chars().count().abs_diff(length) <= allowed)
        .map(|word| (strsim::osa_distance(&written, &word.to_lowercase()), word))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// What to do about a character that comes from a word processor, a web page or another language.
pub fn advice_on_stray(stray: char) -> Option<&'static str> {
    match stray {
        '\'' | '‘' | '’' | '“' | '”' | '„' => {
            Some("IDs and sentences go in straight double quotes: \"...\"")
        }
        '#' => Some("a comment starts with `//`"),
        ';' => Some("commas go between things, and a comment starts with `//`"),
        '=' => Some("a colon goes between a name and its value"),
        '−' | '–' => Some("a minus sign is a plain `-`"),
        '\u{200b}' | '\u{feff}' => Some("it is an invisible character, so delete it"),
        _ if stray.is_whitespace() => Some("it only looks like a space, so type a real one"),
        _ if stray.is_control() => Some("it is a control character, so delete it"),
        _ => None,
    }
}

/// Users' text with its control characters spelt out, so that it cannot drive a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect::<String>().into()
}
