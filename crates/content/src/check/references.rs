//! Checks that every ID names something.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::layer::{Gone, Kind};
use crate::schema::{Layer, Sound};
use crate::{Diagnostic, EVERYONE, Id, Offence, Report, Severity, Sources, Span, Spanned, Table};

/// The IDs that the layers define, and those that were used without being defined.
pub(crate) struct References<'a> {
    layer: &'a Layer,
    unknown: IndexMap<(Kind, Id), Uses>,
    /// The lists that a lesson, a thing or a rule puts someone on.
    pub lists_in_use: FxHashSet<Id>,
}

struct Uses {
    spans: Vec<Span>,
    severity: Severity,
}

/// The keys of a table, whatever its rows are.
trait Keys {
    fn has(&self, id: Id) -> bool;
    fn gone(&self, id: Id) -> Option<Gone>;
    fn names(&self) -> Vec<&'static str>;
}

impl<T> Keys for Table<T> {
    fn has(&self, id: Id) -> bool {
        self.get(id).is_some()
    }

    fn gone(&self, id: Id) -> Option<Gone> {
        Table::gone(self, id)
    }

    fn names(&self) -> Vec<&'static str> {
        self.rows().keys().map(|id| id.as_str()).collect()
    }
}

impl<'a> References<'a> {
    pub(super) fn new(layer: &'a Layer) -> Self {
        Self { layer, unknown: IndexMap::new(), lists_in_use: FxHashSet::default() }
    }

    /// What to call a kind, and the tables in which it is defined.
    fn tables(&self, kind: Kind) -> (&'static str, impl Iterator<Item = &'a dyn Keys> + use<'a>) {
        let layer = self.layer;
        let one = |table: &'a dyn Keys| [Some(table), None, None];
        let (noun, tables) = match kind {
            Kind::Animation => ("animation", one(&layer.animations)),
            Kind::Character => ("character", [Some(&layer.characters as _), Some(&layer.hero as _), None]),
            Kind::Door => ("door or window", [Some(&layer.doors as _), Some(&layer.windows as _), None]),
            Kind::Floor | Kind::Floors => ("floor", one(&layer.floors)),
            Kind::Lesson => ("lesson", one(&layer.lessons)),
            Kind::List => ("command list", one(&layer.lists)),
            Kind::Location => ("location", one(&layer.locations)),
            Kind::Look => ("look", one(&layer.looks)),
            Kind::Offence => ("offence", [None; 3]),
            Kind::People => {
                let tables: [&dyn Keys; 3] = [&layer.characters, &layer.hero, &layer.groups];
                ("character or group", tables.map(Some))
            }
            Kind::Piece => ("piece", one(&layer.pieces)),
            Kind::Room => ("room", one(&layer.rooms)),
            Kind::Sound => ("sound", [None; 3]),
            Kind::Sprites => ("sprite set", one(&layer.sprites)),
            Kind::Staircase => ("staircase", one(&layer.staircases)),
            Kind::Style => ("style", one(&layer.styles)),
        };
        (noun, tables.into_iter().flatten())
    }

    /// The names of a kind that are the keys of no table.
    fn other_names(&self, kind: Kind) -> Vec<&'static str> {
        let staircases = self.layer.staircases.rows().values();
        match kind {
            Kind::Offence => Offence::KNOWN.to_vec(),
            Kind::Sound => Sound::KNOWN.to_vec(),
            Kind::Staircase => staircases.filter_map(|row| Some(row.value.alias?.value.as_str())).collect(),
            _ => Vec::new(),
        }
    }

    /// Notes a use of an ID, and says whether it is known.
    pub(crate) fn note(&mut self, kind: Kind, id: Spanned<Id>, lenient: bool) -> bool {
        self.lists_in_use.extend((kind == Kind::List).then_some(id.value));
        let known = self.tables(kind).1.any(|table| table.has(id.value))
            || (matches!(kind, Kind::People | Kind::Floors) && id.value == EVERYONE)
            || (kind == Kind::Offence && id.value.as_str().starts_with(Offence::COME_ALONG))
            || self.other_names(kind).contains(&id.value.as_str());
        if !known {
            let severity = if lenient { Severity::Warning } else { Severity::Error };
            let uses = self.unknown.entry((kind, id.value)).or_insert(Uses { spans: Vec::new(), severity });
            uses.severity = uses.severity.min(severity);
            uses.spans.push(id.span);
        }
        known
    }

    /// The hero's ID, if someone who is not him has been given that or his name.
    pub(crate) fn hero_known_as(&self, word: Id) -> Option<Id> {
        let (&id, hero) = self.layer.hero.rows().first().filter(|_| self.layer.characters.has(word))?;
        let is_name =
            hero.value.name.is_some_and(|name| name.value.as_str().eq_ignore_ascii_case(word.as_str()));
        (id == word || is_name).then_some(id)
    }

    /// Whether a layer removed this on purpose, so that the rows and list items about it go too.
    pub(crate) fn is_removed(&self, kind: Kind, id: Id) -> bool {
        self.tables(kind).1.any(|table| matches!(table.gone(id), Some(Gone::Removed(_))))
    }

    pub(super) fn report_unknown(&self, sources: &Sources, report: &mut Report) {
        let mut dropped = IndexMap::<Span, Vec<(Id, Span)>>::new();
        for (&(kind, id), uses) in &self.unknown {
            match self.tables(kind).1.find_map(|table| table.gone(id)) {
                _ if report.is_excused(id) => {}
                Some(Gone::Dropped(_)) if uses.severity == Severity::Warning => {}
                Some(Gone::Dropped(table)) => dropped.entry(table).or_default().push((id, uses.spans[0])),
                gone => report.push_with(uses.severity, || self.describe(kind, id, uses, gone, sources)),
            }
        }
        for (table, ids) in dropped {
            let (id, first_use) = ids[0];
            let others = if ids.len() > 1 { format!(" and {} more", ids.len() - 1) } else { String::new() };
            let problem = format!("this replaces the whole table, and so drops `{id}`{others}, still in use");
            let problem = Diagnostic::error(problem)
                .at(table)
                .related(sources.narrow(first_use, id.as_str()), "used here")
                .help("add to the table instead: leave out `only:`, or end the section's name with `+`");
            report.push(problem);
        }
    }

    fn describe(&self, kind: Kind, id: Id, uses: &Uses, gone: Option<Gone>, sources: &Sources) -> Diagnostic {
        const USES_SHOWN: usize = 3;
        let (noun, tables) = self.tables(kind);
        let mut spans = uses.spans.clone();
        spans.sort();
        spans.dedup();
        let mut spans = spans.into_iter().take(USES_SHOWN).map(|span| sources.narrow(span, id.as_str()));
        let problem =
            Diagnostic::new(uses.severity, format!("there is no {noun} called `{id}`")).at(spans.next());
        let problem = spans.fold(problem, |problem, span| problem.related(span, "also used here"));
        match gone {
            Some(Gone::Removed(span)) => problem.related(span, "it is removed here"),
            _ => problem.suggest(id.as_str(), tables.flat_map(Keys::names).chain(self.other_names(kind))),
        }
    }
}
