//! Checks that every ID names something.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;

use crate::language::{IT, ME};
use crate::layer::{Gone, Kind};
use crate::schema::{Layer, REST, Sound, Verb};
use crate::{
    Command, Diagnostic, EVERYONE, Extras, Id, Offence, Report, Severity, Sources, Span, Spanned, Table,
};

/// The IDs that the layers define, and those that were used without being defined.
pub(crate) struct References<'a> {
    layer: &'a Layer,
    /// The names that are the keys of no table.
    coined: IndexSet<(Kind, Id)>,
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

/// Says what each kind is called, and the tables in which it is defined.
macro_rules! kinds {
    ($( $kind:pat => $noun:literal in [$($table:ident),*], )*) => {
        impl Kind {
            pub const fn noun(self) -> &'static str {
                match self { $( $kind => $noun, )* }
            }

            /// The tables whose keys are IDs of this kind.
            pub const fn tables(self) -> &'static [&'static str] {
                match self { $( $kind => &[$( stringify!($table) ),*], )* }
            }
        }

        fn tables_of(layer: &Layer, kind: Kind) -> (&'static str, Vec<&dyn Keys>) {
            match kind { $( $kind => ($noun, vec![$( &layer.$table ),*]), )* }
        }
    };
}

kinds! {
    Kind::Action => "action" in [actions],
    Kind::Activity => "activity" in [lists],
    Kind::Animation => "animation" in [animations],
    Kind::Body => "character, thing or tag" in [characters, hero, groups, things],
    Kind::Button => "button" in [],
    Kind::Character => "character" in [characters, hero],
    Kind::Day => "day" in [days],
    Kind::Door => "door or window" in [doors, windows],
    Kind::Floor | Kind::Floors => "floor" in [floors],
    Kind::Key => "key" in [],
    Kind::Layer => "layer" in [layers],
    Kind::Lesson => "lesson" in [lessons],
    Kind::Light => "light" in [lights],
    Kind::List | Kind::Steps => "command list" in [lists],
    Kind::Location => "location" in [locations],
    Kind::Look => "look" in [looks],
    Kind::Offence => "offence" in [],
    Kind::People => "character or group" in [characters, hero, groups],
    Kind::Piece => "piece" in [pieces],
    Kind::Place => "location, room or thing" in [locations, rooms, regions, characters, hero, groups, things],
    Kind::Pursuit => "duty, heed or list" in [lists],
    Kind::Room => "room" in [rooms],
    Kind::Sound => "sound" in [sounds],
    Kind::Sprites => "sprite set" in [sprites],
    Kind::Staircase => "staircase" in [staircases],
    Kind::Stimulus => "stimulus" in [stimuli],
    Kind::Thing => "thing" in [things],
    Kind::Use => "use" in [uses],
    Kind::Variable => "variable" in [variables],
    Kind::Style => "style" in [styles],
    Kind::Pose => "pose" in [],
    Kind::Signal => "signal" in [],
    Kind::Tag => "tag" in [],
    Kind::Timer => "timer" in [],
}

impl<'a> References<'a> {
    pub(crate) fn new(layer: &'a Layer, extras: &Extras) -> Self {
        Self {
            layer,
            coined: coined_names(layer, extras),
            unknown: IndexMap::new(),
            lists_in_use: FxHashSet::default(),
        }
    }

    /// What to call a kind, and the tables in which it is defined.
    fn tables(&self, kind: Kind) -> (&'static str, impl Iterator<Item = &'a dyn Keys> + use<'a>) {
        let (noun, tables) = tables_of(self.layer, kind);
        let noun = match kind {
            Kind::Body if self.layer.things.rows().is_empty() => "character",
            Kind::Place if self.layer.things.rows().is_empty() => "location",
            _ => noun,
        };
        (noun, tables.into_iter())
    }

    /// The IDs that were used without being defined.
    pub(crate) fn unknown_names(&self) -> impl Iterator<Item = (Kind, Id)> {
        self.unknown.keys().copied()
    }

    /// The names of a kind that are the keys of no table.
    fn other_names(&self, kind: Kind) -> impl Iterator<Item = &'static str> {
        self.coined.iter().filter(move |(of, _)| *of == kind).map(|(_, id)| id.as_str())
    }

    /// What to call a kind, and every name of it.
    fn all(&self, kind: Kind) -> (&'static str, Vec<&'static str>) {
        let (noun, tables) = self.tables(kind);
        (noun, tables.flat_map(Keys::names).chain(self.other_names(kind)).collect())
    }

    /// Notes a use of an ID, and says whether it is known.
    pub(crate) fn note(&mut self, kind: Kind, id: Spanned<Id>, lenient: bool) -> bool {
        self.lists_in_use.extend((kind == Kind::List).then_some(id.value));
        let known = kind.is_free()
            || self.tables(kind).1.any(|table| table.has(id.value))
            || (matches!(kind, Kind::People | Kind::Floors) && id.value == EVERYONE)
            || (kind == Kind::Offence && id.value.as_str().starts_with(Offence::COME_ALONG))
            || self.coined.contains(&(kind, id.value));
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
        let (noun, known) = self.all(kind);
        let mut spans = uses.spans.clone();
        spans.sort();
        spans.dedup();
        let mut spans = spans.into_iter().take(USES_SHOWN).map(|span| sources.narrow(span, id.as_str()));
        let problem =
            Diagnostic::new(uses.severity, format!("there is no {noun} called `{id}`")).at(spans.next());
        let problem = spans.fold(problem, |problem, span| problem.related(span, "also used here"));
        match gone {
            Some(Gone::Removed(span)) => problem.related(span, "it is removed here"),
            _ => problem.suggest(id.as_str(), known),
        }
    }
}

fn coined_names(layer: &Layer, extras: &Extras) -> IndexSet<(Kind, Id)> {
    let mut names = IndexSet::new();
    let mut coin = |kind, ids: &mut dyn Iterator<Item = Id>| names.extend(ids.map(|id| (kind, id)));
    let known = |names: &'static [&str]| names.iter().copied().map(Id::new);
    coin(Kind::Offence, &mut known(Offence::KNOWN));
    coin(Kind::Sound, &mut known(Sound::KNOWN).chain([Id::new(REST)]));
    coin(Kind::Key, &mut Verb::key_names());
    coin(Kind::Button, &mut known(Verb::BUTTONS));
    coin(Kind::Action, &mut known(&["UP", "DOWN"]));
    coin(Kind::Activity, &mut known(Command::names()).chain(extras.scripts.keys().copied()));
    coin(
        Kind::Staircase,
        &mut layer.staircases.rows().values().filter_map(|row| Some(row.value.alias?.value)),
    );
    let duties = layer.routines.rows().values().flat_map(|row| row.value.rows().keys());
    let heeds = layer.heeds.rows().values().flat_map(|row| row.value.rows().keys());
    coin(Kind::Pursuit, &mut duties.chain(heeds).copied());
    for kind in [Kind::Body, Kind::Place] {
        let of_people =
            layer.characters.rows().values().chain(layer.hero.rows().values()).map(|it| &it.value.tags);
        let tags = of_people.chain(layer.things.rows().values().map(|it| &it.value.tags));
        coin(kind, &mut tags.flat_map(|tags| tags.items()).map(|tag| tag.value).chain([*ME, *IT]));
    }
    names
}
