//! What people say and write.

use skoolyard_content::layer::Slot;
use skoolyard_content::schema::{AssemblyPatch, TalesPatch};
use skoolyard_content::{Diagnostic, EVERYONE, Id, Layer, List, Merge, Spanned, Table, Text};

use super::Reader;
use super::old::Dialect;
use super::settings::respell;
use super::tables::{empty_table, growing};
use crate::syntax::{Name, Section};

type Sayings = Table<List<Text>>;

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    layer.sit_down_calls = sit_down_calls(reader);
    layer.chalk = chalk(reader);
    (layer.classwork, layer.board_classwork) = classwork(reader);
    layer.reprimands = reprimands(reader);
    layer.tales = tales(reader);
    layer.assembly = assembly(reader);
}

/// The list of what `who` says, for a line of `section` to add to.
fn sayings_of<'t>(
    who: Spanned<Id>,
    section: &Section,
    table: &'t mut Sayings,
    base: &Sayings,
) -> &'t mut List<Text> {
    growing(table, who, section.replaces || base.get(who.value).is_none())
}

fn sit_down_calls(reader: &mut Reader) -> Sayings {
    let base = &reader.base.sit_down_calls;
    let Some(section) = reader.sections.get(Name::SitDownMessages) else { return Table::default() };
    let mut calls = empty_table(Some(section), base);
    section.each_row("character, message", reader.report, |row| {
        let (who, message) = (row.id()?, row.text()?);
        sayings_of(who, section, &mut calls, base).push(message.symbol());
        Ok(())
    });
    calls
}

fn chalk(reader: &mut Reader) -> Sayings {
    let (base, spellings) = (&reader.base.chalk, &reader.spellings);
    // Pyskool 0.1.2 has one section for everyone.
    let shared = reader.sections.get(Name::BlackboardMessages);
    let mut chalk = empty_table(shared, base);
    if let Some(section) = shared {
        section.each_row("character, message", reader.report, |row| {
            let (who, message) = (row.id()?, row.verbatim()?);
            sayings_of(who, section, &mut chalk, base).push(spellings.with_breaks(message));
            Ok(())
        });
    }
    for section in reader.sections.all(Name::BlackboardMessages).filter(|it| !it.subject.text.is_empty()) {
        let who = section.subject.symbol();
        if section.replaces {
            *chalk.row(who) = List::default();
        }
        let messages = sayings_of(who, section, &mut chalk, base);
        section.lines.iter().for_each(|line| messages.push(spellings.with_breaks(*line)));
    }
    chalk
}

/// The work that can always be set, and the work that needs writing on the board.
fn classwork(reader: &mut Reader) -> (Sayings, Sayings) {
    let Some(section) = reader.sections.get(Name::LessonMessages) else { return Default::default() };
    let bases = [&reader.base.classwork, &reader.base.board_classwork];
    let mut tables = bases.map(|base| empty_table(Some(section), base));
    let macros: &[_] = if reader.dialect == Dialect::Old { &[("$n", "$(100, 999)")] } else { &[] };
    let board_dirty = reader.spellings.board_dirty.as_str();
    section.each_row("character or *, message, [condition]", reader.report, |row| {
        let (who, message) = (row.id()?, respell(row.text()?.symbol(), macros));
        let needs_board = row.peek().is_some_and(|condition| condition.body.text == board_dirty);
        if needs_board {
            row.field()?;
        }
        if let Some(unknown) = row.peek().filter(|_| !needs_board).map(|field| field.body) {
            let problem = format!("{} is no condition, so it is lost after the comma", unknown.quoted());
            let help =
                format!("the only condition is `{board_dirty}`; text with a comma in it needs \"quotes\"");
            row.report.push(Diagnostic::warning(problem).at(unknown.span).help(help));
            row.skip_rest();
        }
        row.drop_leftovers();
        let index = usize::from(needs_board);
        sayings_of(who, section, &mut tables[index], bases[index]).push(message);
        Ok(())
    });
    tables.into()
}

fn reprimands(reader: &mut Reader) -> Table<Table<Slot<Text>>> {
    let (base, spellings) = (&reader.base.reprimands, &reader.spellings);
    let Some(section) = reader.sections.get(Name::LinesMessages) else { return Table::default() };
    let mut reprimands = empty_table(Some(section), base);
    section.each_row("character or *, offence, message", reader.report, |row| {
        let (who, offence, message) = (row.id()?, row.id()?, spellings.with_breaks(row.text()?));
        let said_in = |table: &Table<Table<_>>| table.get(who.value)?.span(offence.value);
        match said_in(&reprimands).or(said_in(base).filter(|_| !section.replaces)) {
            Some(first) => {
                let whose = if who.value == EVERYONE { "name a teacher, or " } else { "" };
                let problem =
                    Diagnostic::warning("this is ignored, because the first message for an offence wins")
                        .at(row.line.span)
                        .related(first, "the first is here")
                        .help(format!("to change it, {whose}restate them all under `[LinesMessages]`"));
                row.report.push(problem);
            }
            None => *reprimands.row(who).row(offence) = Some(message),
        }
        Ok(())
    });
    reprimands
}

fn tales(reader: &mut Reader) -> TalesPatch {
    const KINDS: [&str; 5] = ["Writers", "Hitters", "WriteTale", "HitTale", "AbsentTale"];
    let Some(section) = reader.sections.get(Name::GrassMessages) else { return TalesPatch::default() };
    let mut tales =
        TalesPatch { fresh: section.replaces && !reader.base.tales.is_unset(), ..Default::default() };
    let macros = [(reader.spellings.title.as_str(), "$TITLE"), (&reader.spellings.accused, "$1")];
    section.each_row("kind, text or characters...", reader.report, |row| {
        let kind = row.field()?.body;
        let tale = match kind.text {
            "Writers" | "Hitters" => {
                let accused = if kind.text == "Writers" { &mut tales.writers } else { &mut tales.hitters };
                *accused = List::replacing(kind.span, []);
                return (0..row.remaining()).try_for_each(|_| row.id().map(|who| accused.push(who)));
            }
            "WriteTale" => &mut tales.wrote,
            "HitTale" => &mut tales.hit,
            "AbsentTale" => &mut tales.absent,
            _ => {
                let problem = Diagnostic::error(format!("there is no kind of tale called {}", kind.quoted()));
                let help = format!("the choices are {}", KINDS.join(", "));
                return Err(problem.at(kind.span).help(help).suggest(kind.text, KINDS));
            }
        };
        *tale = List::replacing(kind.span, [respell(row.text()?.symbol(), &macros)]);
        row.drop_leftovers();
        Ok(())
    });
    tales
}

fn assembly(reader: &mut Reader) -> AssemblyPatch {
    let base = &reader.base.assembly;
    let Some(section) = reader.sections.get(Name::AssemblyMessages) else { return AssemblyPatch::default() };
    let (mut speeches, mut words) = (reader.empty_list(section), Table::default());
    section.each_row("MESSAGE or a word, text", reader.report, |row| {
        let (word, text) = (row.id()?, row.text()?.symbol());
        row.drop_leftovers();
        match word.value.as_str() {
            "MESSAGE" => speeches.push(text),
            _ => sayings_of(word, section, &mut words, &base.words).push(text),
        }
        Ok(())
    });
    AssemblyPatch { speeches, words, fresh: section.replaces && !base.is_unset() }
}
