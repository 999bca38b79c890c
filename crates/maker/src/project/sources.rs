//! Which file and line says what, and which part of the game each mistake is in.

use skoolyard_content::shape::Shape;
use skoolyard_content::{Game, Id, Merge, Severity, Sources, Span};
use skoolyard_loader::Loaded;

use super::Project;
use super::merging::{ADD, ONLY, has_entries};
use super::page::{is_page, root_of};
use super::view::unit_of;
use crate::{Path, Step, path, text};

/// A line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub file: String,
    /// From 1.
    pub line: usize,
    pub text: String,
    /// Whether it is in the folder that is being edited.
    pub is_own: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    pub path: Option<Path>,
    pub source: Option<Source>,
}

impl Source {
    pub(super) fn at(file: &str, text: &str, offset: usize, is_own: bool) -> Self {
        let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let line = text[start..].lines().next().unwrap_or_default().trim();
        Self { file: file.into(), line: text[..start].matches('\n').count() + 1, text: line.into(), is_own }
    }
}

/// The duty, heed or list that one of the simulation's command lists was made from.
pub fn path_of_list(game: &Game, list: Id) -> Path {
    match game.pursuit(list) {
        Some(it) => path![if game.heed(list).is_some() { "heeds" } else { "routines" }, it.owner, it.key],
        None => path!["lists", list],
    }
}

impl Project {
    /// The line that gives a value, or that first declares a row. For what is not written, that of its holder.
    pub fn source(&self, path: &[Step]) -> Option<Source> {
        let ((unit, shape), view) = (unit_of(path), &self.view);
        let (said, rest) = (view.said(unit), &path[unit.len()..]);
        let own = |page: usize, inside: &[Step]| {
            let page = &view.pages[page];
            Some(Source::at(
                &self.shown_name(&page.name),
                &page.text,
                text::offset_of(&page.text, inside),
                true,
            ))
        };
        if let (Shape::List(_), [Step::Item(index), rest @ ..]) = (shape, rest)
            && let Some(item) = view.items(unit).get(*index)
        {
            let Some((page, list)) = said.iter().find(|(page, _)| Some(*page) == item.page) else {
                return self.source_beneath(unit, Some(item.index));
            };
            let list =
                if list.value.field(ADD).is_some() { list.inside.join(ADD) } else { list.inside.clone() };
            return own(*page, &[&list.join(item.index)[..], rest].concat());
        }
        let is_beneath = view.in_base(unit).is_some();
        match if has_entries(shape) { said.first().filter(|_| !is_beneath) } else { said.last() } {
            _ if unit.is_empty() => None,
            Some((page, reach)) => own(*page, &[&reach.inside[..], rest].concat()),
            None if is_beneath => self.source_beneath(unit, None),
            None => self.source(&unit[..unit.len() - 1]),
        }
    }

    fn source_beneath(&self, unit: &[Step], item: Option<usize>) -> Option<Source> {
        let item = item.map(|index| index.to_string());
        let keys = Vec::from_iter(unit.iter().map(Step::key).chain(item.as_deref()));
        Some(self.source_of(&self.view.beneath.sources, self.view.beneath.layer.span_at(&keys)?))
    }

    pub(super) fn source_of(&self, sources: &Sources, span: Span) -> Source {
        let is_own = sources.package(sources.package_of(span.file)).name == self.store.files.name;
        Source::at(sources.path(span.file), sources.text(span.file), span.bytes().start, is_own)
    }

    pub(super) fn shown_name(&self, file: &str) -> String {
        std::path::Path::new(&self.store.files.name).join(file).display().to_string()
    }

    /// The problems that a [check](Self::checker) found, with errors first.
    pub fn mistakes(&self, Loaded { report, sources, .. }: &Loaded) -> Vec<Mistake> {
        let mistakes = report.sorted().into_iter().map(|problem| Mistake {
            severity: problem.severity,
            message: problem.message.clone(),
            help: problem.help.clone(),
            path: problem.span.and_then(|span| self.path_of(sources, span)),
            source: problem.span.map(|span| self.source_of(sources, span)),
        });
        mistakes.collect()
    }

    fn path_of(&self, sources: &Sources, span: Span) -> Option<Path> {
        let (package, text) = (sources.package(sources.package_of(span.file)), sources.text(span.file));
        let name = std::path::Path::new(sources.path(span.file)).strip_prefix(&package.name).ok()?;
        let name = Some(name.to_string_lossy().replace('\\', "/")).filter(|name| is_page(name))?;
        text::parse(text)?;
        let is_own = package.name == self.store.files.name;
        let page = self.view.pages.iter().position(|page| is_own && page.name == name);

        let mut path = root_of(&name);
        for step in text::path_to(text, span.bytes()).0 {
            let (unit, shape) = unit_of(&path);
            match (shape, step) {
                (_, step) if unit.len() < path.len() => path.0.push(step),
                (Shape::Table(..), Step::Key(key)) if key == ONLY => {}
                (Shape::List(_), Step::Key(key)) if key == ADD => {}
                (Shape::List(_), Step::Item(index)) => {
                    let items = self.view.items(&path);
                    match items.iter().position(|item| item.page == page && item.index == index) {
                        Some(index) => path.0.push(index.into()),
                        None => break,
                    }
                }
                (Shape::List(_), _) => break,
                (_, step) => path.0.push(step),
            }
        }
        Some(path)
    }
}
