//! Goals and changes, put into plain words.

use skoolyard_maker::{Path, Project, Value};

use super::forms::called;
use super::survey::entry_of;

/// A condition as a clause, if it is a usual one, and otherwise as it is written.
pub fn clause(project: &Project, condition: &Value) -> String {
    let (is_denied, term) = match (condition.word(), condition.items()) {
        ("Not", [inner]) => (true, inner),
        _ => (false, condition),
    };
    let (is, has) = if is_denied { ("is not", "does not have") } else { ("is", "has") };
    let name = |it: &Value| match it.text() {
        Some("$me") => "the hero".into(),
        Some(id) => called(project, id),
        None => it.to_string(),
    };
    match (term.word(), term.items()) {
        ("Has", [thing]) => format!("the hero {has} {}", name(thing)),
        ("In", [place]) => format!("the hero {is} in {}", name(place)),
        ("Near", [thing]) => format!("the hero {is} near {}", name(thing)),
        ("At", [body, place]) => format!("{} {is} at {}", name(body), name(place)),
        ("Within", [a, b, columns]) => format!("{} {is} within {columns} columns of {}", name(a), name(b)),
        ("Flag", [variable]) => format!("{} {is} set", name(variable)),
        ("After", [time]) => format!("it {is} {} or later", name(time)),
        _ => condition.to_string(),
    }
}

/// The entries in which two versions of a game differ.
pub fn differences(before: Option<&Value>, after: Option<&Value>, at: &Path) -> Vec<Path> {
    let [old, new] = [before, after].map(|it| it.and_then(Value::fields));
    let is_entry = !at.is_empty() && entry_of(&at.join("")).len() == at.len();
    if before == after {
        return Vec::new();
    } else if is_entry || old.or(new).is_none() {
        return vec![at.clone()];
    }
    let added =
        new.into_iter().flat_map(|it| it.keys()).filter(|key| old.is_none_or(|it| !it.contains_key(*key)));
    let keys = old.into_iter().flat_map(|it| it.keys()).chain(added);
    let within = |key: &String| {
        differences(old.and_then(|it| it.get(key)), new.and_then(|it| it.get(key)), &at.join(key.as_str()))
    };
    keys.flat_map(within).collect()
}
