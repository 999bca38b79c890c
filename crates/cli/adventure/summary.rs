//! Lists everything in an adventure, with the file and line where it is written.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::Serialize;
use skoolyard_content::adventure::{Action, Adventure, Conditions, Effects, Prose, Rows};
use skoolyard_content::{FileId, Id, Sources, Span, Spanned, printable, ron_options};
use skoolyard_loader::{Assets, LoadedAdventure};

use super::{accept, map};
use crate::failure::Outcome;

pub fn run(assets: &Assets, path: &Path, dot: bool) -> Outcome {
    let loaded = LoadedAdventure::load(assets, path);
    let rules = accept(&loaded)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if dot {
        map::write(&loaded.written, &mut out)?;
    } else {
        let by = if rules.author().is_empty() { String::new() } else { format!(", by {}", rules.author()) };
        writeln!(
            out,
            "{}",
            printable(&format!("{}{by}: {} points in all", rules.title(), rules.max_score()))
        )?;
        Listing { out: &mut out, sources: &loaded.sources, line_ends: BTreeMap::new() }
            .write(&loaded.written)?;
    }
    Ok(out.flush()?)
}

struct Listing<'a> {
    out: &'a mut dyn Write,
    sources: &'a Sources,
    /// Found once for each file, since there is a place to look up on every line of the listing.
    line_ends: BTreeMap<FileId, Vec<usize>>,
}

impl Listing<'_> {
    fn write(&mut self, adventure: &Adventure) -> io::Result<()> {
        adventure
            .start
            .iter()
            .try_for_each(|start| self.line(0, start.span, format!("Starts in {}", start.value)))?;
        adventure
            .carrying
            .iter()
            .try_for_each(|it| self.line(0, it.span, format!("Starts with {}", it.value)))?;
        self.heading("Rooms", adventure.rooms.0.len())?;
        for (id, room) in by_id(&adventure.rooms) {
            self.line(1, id.span, format!("{} \"{}\"", id.value, text(room.name)))?;
            for exit in &room.exits {
                let to = exit.to.map_or("barred".into(), |to| format!("to {}", to.value));
                let rule = rule(&exit.when, &exit.needs, &exit.then, &exit.otherwise);
                self.line(2, exit.dir.span, format!("{:?} {to}{rule}", exit.dir.value))?;
            }
            self.actions(2, &room.actions)?;
        }
        self.heading("Objects", adventure.objects.0.len())?;
        for (id, object) in by_id(&adventure.objects) {
            let at = if object.at.is_empty() { ", offstage".into() } else { part("at", &object.at) };
            let portable = if object.portable { ", portable" } else { "" };
            self.line(1, id.span, format!("{}{}{at}{portable}", id.value, part("called", &object.names)))?;
            self.actions(2, &object.actions)?;
        }
        self.heading("Actions", adventure.actions.len())?;
        self.actions(1, &adventure.actions)?;
        self.heading("Flags", adventure.flags.len())?;
        adventure.flags.iter().try_for_each(|flag| self.line(1, flag.span, flag.value.to_string()))?;
        self.heading("Timers", adventure.timers.0.len())?;
        for (id, timer) in by_id(&adventure.timers) {
            self.line(
                1,
                id.span,
                format!("{}, counting {}", id.value, if timer.per_key { "keys" } else { "moves" }),
            )?;
            for stage in &timer.stages {
                self.line(
                    2,
                    stage.after.span,
                    format!("after {}{}", stage.after.value, part("then", &stage.then)),
                )?;
            }
        }
        self.heading("Hints", adventure.hints.len())?;
        for Spanned { value: hint, span } in &adventure.hints {
            self.line(
                1,
                *span,
                format!("\"{}\"{}", text(hint.steps.first().copied()), part("when", &hint.when)),
            )?;
        }
        self.heading("Sounds", adventure.sounds.0.len())?;
        for (id, tune) in by_id(&adventure.sounds) {
            self.line(1, id.span, format!("{}, {} notes", id.value, tune.notes.len()))?;
        }
        self.heading("Synonyms", adventure.synonyms.0.len())?;
        for (verb, synonyms) in by_id(&adventure.synonyms) {
            self.line(1, verb.span, format!("{}{}", verb.value, part("also", synonyms)))?;
        }
        self.heading("Messages", adventure.messages.0.len())?;
        adventure
            .messages
            .0
            .iter()
            .try_for_each(|(key, it)| self.line(1, key.span, format!("{:?} \"{}\"", key.value, it.value)))
    }

    fn actions(&mut self, depth: usize, actions: &[Spanned<Action>]) -> io::Result<()> {
        actions.iter().try_for_each(|Spanned { value: action, span }| {
            let verbs = Vec::from_iter(action.verbs.iter().map(|verb| verb.value.as_str())).join(", ");
            let call = action.on.as_ref().map_or(verbs, |on| format!("on {}", ron(on)));
            let with = action.with.map(|with| format!(" with {}", with.value)).unwrap_or_default();
            self.line(
                depth,
                *span,
                [call, with, rule(&action.when, &action.needs, &action.then, &action.otherwise)].concat(),
            )
        })
    }

    fn heading(&mut self, name: &str, count: usize) -> io::Result<()> {
        if count == 0 { Ok(()) } else { writeln!(self.out, "\n{name} ({count})") }
    }

    fn line(&mut self, depth: usize, span: Span, text: String) -> io::Result<()> {
        let line_ends = (self.line_ends.entry(span.file))
            .or_insert_with(|| self.sources.text(span.file).match_indices('\n').map(|(at, _)| at).collect());
        let line = line_ends.partition_point(|end| *end < span.bytes().start) + 1;
        let entry = format!("{}{text}  ({}:{line})", "  ".repeat(depth), self.sources.path(span.file));
        writeln!(self.out, "{}", printable(&entry))
    }
}

pub(super) fn by_id<T>(rows: &Rows<Id, T>) -> Vec<&(Spanned<Id>, T)> {
    let mut rows = Vec::from_iter(&rows.0);
    rows.sort_by_cached_key(|(id, _)| id.value.as_str());
    rows
}

pub(super) fn text(prose: Option<Prose>) -> &'static str {
    prose.map_or("", |prose| prose.value.as_str())
}

fn rule(when: &Conditions, needs: &Conditions, then: &Effects, otherwise: &Effects) -> String {
    [part("when", when), part("needs", needs), part("then", then), part("otherwise", otherwise)].concat()
}

fn part(label: &str, list: &[impl Serialize]) -> String {
    if list.is_empty() {
        String::new()
    } else {
        format!(", {label} {}", Vec::from_iter(list.iter().map(ron)).join(" "))
    }
}

fn ron(value: &impl Serialize) -> String {
    ron_options().to_string(value).unwrap_or_default()
}
