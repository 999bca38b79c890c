//! The settings, which all the `Config` sections feed as one table.

use skoolyard_content::layer::{Patch, Slot};
use skoolyard_content::schema::SettingsPatch;
use skoolyard_content::{Diagnostic, Id, Layer, Merge, Severity, Span, Spanned, Table, Text};

use super::Reader;
use super::keys::{COSMETIC, KEYS, Key, SCREEN_KEYS, SPELLINGS};
use super::tables::whole;
use crate::syntax::{Excerpt, Name, Read, Row};

pub const EXPELLER: &str = "WACKER";
pub const EXPULSION_LIST: &str = "ExpelEric:TooManyLines";

/// How these files spell the macros and keywords that a game may respell.
pub struct Spellings {
    pub line_break: String,
    pub title: String,
    pub accused: String,
    pub number: String,
    pub recipient: String,
    pub location: String,
    pub board_dirty: String,
}

impl Default for Spellings {
    fn default() -> Self {
        Self {
            line_break: "^".into(),
            title: "$TITLE".into(),
            accused: "$1".into(),
            number: "$n".into(),
            recipient: "$r".into(),
            location: "Location:".into(),
            board_dirty: "BoardDirty".into(),
        }
    }
}

impl Spellings {
    pub fn with_breaks(&self, text: Excerpt) -> Spanned<Text> {
        respell(text.symbol(), &[(&self.line_break, "\n")])
    }

    pub fn with_title(&self, text: Excerpt) -> Spanned<Text> {
        respell(text.symbol(), &[(&self.title, "$TITLE")])
    }
}

/// Replaces the first of each pair by the second, in one pass so that no result is respelt in its turn.
pub fn respell(text: Spanned<Text>, changes: &[(&str, &str)]) -> Spanned<Text> {
    let (mut rest, mut respelt) = (text.value.as_str(), String::new());
    while let Some(letter) = rest.chars().next() {
        let (old, new) = (changes.iter().copied())
            .find(|(old, _)| rest.starts_with(old))
            .unwrap_or((&rest[..letter.len_utf8()], &rest[..letter.len_utf8()]));
        respelt += new;
        rest = &rest[old.len()..];
    }
    text.map(|_| Text::new(&respelt))
}

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let sections = reader.sections;
    for section in sections.all(Name::Config).chain(sections.get(Name::SkoolMessages)) {
        section.each_row("key, value", reader.report, |row| setting(row, layer, &mut reader.spellings));
    }
    let (settings, spellings) = (&mut layer.settings, &reader.spellings);
    let line_break = (spellings.line_break.as_str(), "\n");
    let macros = [line_break, (&spellings.number, "$n"), (&spellings.recipient, "$r")];
    settings.lines_notice = settings.lines_notice.map(|text| respell(text, &macros));
    settings.year_message = settings.year_message.map(|text| respell(text, &[line_break]));
}

fn setting(row: &mut Row, layer: &mut Layer, spellings: &mut Spellings) -> Read<()> {
    // The 0.1.2 manual has a setting written `Scale: 2`.
    row.split_first_at(':')?;
    let name = row.field()?.body;
    if let Some(key) = KEYS.iter().find(|key| key.name == name.text) {
        (key.read)(row, &mut layer.settings)?;
    } else if let Some(key) = SCREEN_KEYS.iter().find(|key| key.name == name.text) {
        (key.read)(row, &mut layer.classic.screen)?;
    } else if let Some((_, spelling)) = SPELLINGS.iter().find(|(key, _)| *key == name.text) {
        let field = row.field()?;
        if field.body.text.is_empty() {
            return Err(field.expected("some text"));
        }
        *spelling(spellings) = field.body.text.into();
    } else if name.text == "Name" {
        layer.title = Some(row.text()?.symbol());
    } else if COSMETIC.split_whitespace().any(|key| key == name.text) {
        row.field()?;
    } else {
        let known = KEYS.iter().map(|key| key.name).chain(SCREEN_KEYS.iter().map(|key| key.name));
        let known = known.chain(SPELLINGS.iter().map(|(key, _)| *key));
        let problem = format!("there is no setting called {}, so it is ignored", name.quoted());
        row.skip_rest();
        row.report.push_with(Severity::Warning, || {
            let problem = Diagnostic::warning(problem).at(name.span).help("a line should read `key, value`");
            problem.suggest(name.text, known.chain(COSMETIC.split_whitespace()).chain(["Name"]))
        });
    }
    Ok(())
}

/// Resets the settings of each replaced section, supplies Pyskool's IDs, and leaves out what goes without saying.
pub fn finish(reader: &mut Reader, layer: &mut Layer) {
    let base = reader.base;
    let screen = merged(kept(reader, SCREEN_KEYS, &base.classic.screen), &layer.classic.screen);
    restate(&mut layer.classic.screen, &base.classic.screen, screen, reader.is_whole);
    let mut wanted = merged(kept(reader, KEYS, &base.settings), &layer.settings);
    supply_ids(reader, layer, &mut wanted);

    let own = &mut layer.settings;
    let pick = |wanted: Slot<Id>, before: Slot<Id>| wanted.filter(|_| wanted != before);
    own.expeller = pick(wanted.expeller, base.settings.expeller);
    own.expulsion_list = pick(wanted.expulsion_list, base.settings.expulsion_list);
    own.assembly_hall = pick(wanted.assembly_hall, base.settings.assembly_hall);
    own.drinks_cabinet = pick(wanted.drinks_cabinet, base.settings.drinks_cabinet);
    own.storeroom_door = pick(wanted.storeroom_door, base.settings.storeroom_door);
    restate(own, &base.settings, wanted, base.settings.is_unset());
}

/// What is left of `base` once each replaced section has lost its keys.
fn kept<P: Clone>(reader: &Reader, keys: &[Key<P>], base: &P) -> P {
    let mut kept = base.clone();
    for section in reader.sections.all(Name::Config).filter(|section| section.replaces) {
        let keys = keys.iter().filter(|key| key.section.eq_ignore_ascii_case(section.word.text));
        keys.for_each(|key| (key.clear)(&mut kept));
    }
    kept
}

/// A layer can take a setting away only by starting afresh. The first layer has no need of defaults either.
fn restate<P: Patch + PartialEq>(own: &mut P, base: &P, wanted: P, is_first: bool) {
    if is_first || merged(base.clone(), own) != wanted {
        *own = whole(wanted, !base.is_unset());
    }
}

fn merged<P: Merge>(mut earlier: P, later: &P) -> P {
    earlier.merge(later.clone(), &mut Vec::new());
    earlier
}

/// Each of Pyskool's settings that names something has a default, which counts if that thing exists.
fn supply_ids(reader: &mut Reader, layer: &Layer, settings: &mut SettingsPatch) {
    fn find<T>(id: Id, own: &Table<T>, base: &Table<T>, replaces: bool) -> Option<Span> {
        own.span(id).or(base.span(id).filter(|_| !replaces))
    }
    let base = reader.base;
    let [cast, rooms, doors] = [Name::Characters, Name::Rooms, Name::Doors].map(|name| reader.replaces(name));
    let door = |id| find(id, &layer.doors, &base.doors, doors);
    let mut replaced = reader.sections.all(Name::Config).filter(|section| section.replaces);
    let is_reset = replaced.any(|section| section.word.text.eq_ignore_ascii_case("GameConfig"));
    let defaults: [(&mut Slot<Id>, &str, bool, &dyn Fn(Id) -> Option<Span>); 5] = [
        (&mut settings.expeller, EXPELLER, false, &|id| find(id, &layer.characters, &base.characters, cast)),
        (&mut settings.expulsion_list, EXPULSION_LIST, false, &|id| {
            find(id, &layer.lists, &base.lists, false)
        }),
        (&mut settings.assembly_hall, "AssemblyHall", true, &|id| find(id, &layer.rooms, &base.rooms, rooms)),
        (&mut settings.drinks_cabinet, "DrinksCabinet", true, &door),
        (&mut settings.storeroom_door, "ScienceLabDoor", true, &door),
    ];
    for (setting, default, may_be_absent, find) in defaults {
        let found = find(default.into()).map(|span| Spanned::new(Id::new(default), span));
        let is_ours = |id: &Spanned<Id>| reader.sections.has_file(id.span.file);
        match *setting {
            None => *setting = found.filter(|found| is_reset || is_ours(found)),
            Some(id) if may_be_absent && find(id.value).is_none() => {
                if is_ours(&id) && id.value.as_str() != default {
                    let problem = format!("there is nothing called `{}`, so this is ignored", id.value);
                    reader.report.push(Diagnostic::warning(problem).at(id.span));
                }
                *setting = None;
            }
            Some(_) => {}
        }
    }
}
