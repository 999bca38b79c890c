//! What the editor calls tables and their rows.

use skoolyard_content::layer::Kind;
use skoolyard_maker::{Project, Step, Value, path};

use super::super::workshop::key;

/// A field's or a table's name, as a heading.
pub fn spoken(name: &str) -> String {
    let words = if name == "characters" { "people".into() } else { name.replace('_', " ") };
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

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
    ["name", "label"]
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
    let tables = ["characters", "hero", "things", "rooms", "stimuli"];
    tables.into_iter().find_map(|table| own_name(project, &path![table, id])).unwrap_or(id).into()
}

/// The name to start with, where one of this kind is needed.
pub fn newest(project: &Project, kind: Kind) -> String {
    let likeliest =
        if kind == Kind::Place { project.keys(&path!["rooms"]).pop().map(str::to_owned) } else { None };
    let newest = || project.names(kind).into_iter().rfind(|name| !name.starts_with(['$', '*']));
    likeliest.or_else(newest).unwrap_or_default()
}
