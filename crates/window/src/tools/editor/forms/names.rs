//! What the editor calls tables and their rows.

use skoolyard_content::layer::Kind;
use skoolyard_maker::{Project, Step, Value, path};

use super::super::workshop::key;
use crate::tools::forms::spoken;

/// What a row of this table is.
pub fn noun(path: &[Step]) -> String {
    let noun = match key(path, 0).unwrap_or_default() {
        "characters" => "person",
        "routines" => "duty",
        "stimuli" => "stimulus",
        "locations" => "place",
        "mod" => "name and description",
        whole @ ("settings" | "sprites") => whole,
        table => table.strip_suffix('s').unwrap_or(table),
    };
    noun.replace('_', " ")
}

fn own_name<'a>(project: &'a Project, path: &[Step]) -> Option<&'a str> {
    let entry = project.get(path)?;
    ["name", "label", "title"]
        .into_iter()
        .find_map(|field| entry.field(field).and_then(Value::text))
        .filter(|it| !it.is_empty())
}

/// A row's name, or else its ID.
pub fn name_in(project: &Project, path: &[Step]) -> String {
    own_name(project, path).or_else(|| key(path, path.len().checked_sub(1)?)).unwrap_or_default().into()
}

pub fn title(project: &Project, path: &[Step]) -> String {
    let kind = spoken(&noun(path));
    match (path.len(), key(path, 1)) {
        (0 | 1, _) => kind,
        (3, Some(owner)) => format!("{kind} of {}: {}", called(project, owner), name_in(project, path)),
        _ => format!("{kind}: {}", name_in(project, path)),
    }
}

/// What an ID stands for, wherever it is named.
pub fn called(project: &Project, id: &str) -> String {
    let tables = ["characters", "hero", "things", "rooms", "stimuli", "uses", "days"];
    tables.into_iter().find_map(|table| own_name(project, &path![table, id])).unwrap_or(id).into()
}

/// The same in one entry, where `$me` and `$it` have their meanings.
pub fn called_at(project: &Project, entry: &[Step], id: &str) -> String {
    let words = match (id, key(entry, 0).unwrap_or_default()) {
        ("$me", "heeds" | "routines" | "lists" | "characters") => "this person",
        ("$me", "links" | "regions") => "whoever passes",
        ("$me", "things") => "whoever carries it",
        ("$me", _) => "the hero",
        ("$it", "heeds") => "what was noticed",
        ("$it", "stimuli" | "rules") => "the source",
        ("$it", "characters" | "hero") => "this one",
        ("$it", _) => "the thing",
        _ => return called(project, id),
    };
    words.into()
}

/// The name to start with, where one of this kind is needed.
pub fn newest(project: &Project, entry: &[Step], kind: Kind) -> String {
    let table = match kind {
        Kind::Place => "rooms",
        Kind::Body => "things",
        _ => "",
    };
    let likeliest = project.keys(&path![table]).pop().map(str::to_owned);
    let newest = || project.names_at(entry, kind).into_iter().rfind(|name| !name.starts_with(['$', '*']));
    likeliest.or_else(newest).unwrap_or_default()
}
