//! Divides an edited adventure among its files.

use skoolyard_content::adventure::Adventure;
use skoolyard_content::ron_options;

use super::align::{Step, align};
use super::reworded;
use super::tree::Node;

/// One file of an adventure.
pub struct Sheet {
    pub path: String,
    pub text: String,
    /// Its part of the adventure, as `ron` writes that.
    meaning: String,
}

impl Sheet {
    pub fn new(path: String, text: String, says: &Adventure) -> Self {
        Self { path, text, meaning: meaning(says) }
    }
}

fn meaning(adventure: &Adventure) -> String {
    // Only nesting past the limit fails, and what is written without it does not read back the same.
    ron_options().to_string(adventure).unwrap_or_default()
}

/// Each sheet as it must be for them all to say `edited`.
pub fn rewrite(sheets: &[Sheet], edited: &Adventure) -> Vec<Sheet> {
    let before = Vec::from_iter(sheets.iter().map(|sheet| Node::parse(&sheet.meaning)));
    let after = share_out(&Node::parse(&meaning(edited)), &before);
    let rewritten = sheets.iter().zip(after).map(|(sheet, meaning)| Sheet {
        path: sheet.path.clone(),
        text: reworded(&sheet.text, &sheet.meaning, &meaning),
        meaning,
    });
    rewritten.collect()
}

/// Each thing stays where it was, and a new one joins its neighbour.
fn share_out(whole: &Node, files: &[Node]) -> Vec<String> {
    let holder = |field: &str| files.iter().position(|file| file.field(field).is_some());
    let mut fields = vec![Vec::new(); files.len()];
    for field in whole.children() {
        let mut file = holder(&field.key).or(holder("start")).unwrap_or(0);
        let Some(body) = field.opened().body.filter(|body| !body.children.is_empty()) else {
            fields[file].push(field.entry());
            continue;
        };
        let held = Vec::from_iter(
            files.iter().map(|file| file.field(&field.key).map(Node::opened).unwrap_or_default()),
        );
        let (owners, old): (Vec<_>, Vec<_>) = held
            .iter()
            .enumerate()
            .flat_map(|(file, items)| items.children().iter().map(move |item| (file, item)))
            .unzip();
        let (mut owners, mut items) = (owners.into_iter(), vec![Vec::new(); files.len()]);
        for step in align(&old, &body.children) {
            if !matches!(step, Step::Added(_)) {
                file = owners.next().unwrap_or(file);
            }
            if let Step::Kept { new, .. } | Step::Added(new) = step {
                items[file].push(new.entry());
            }
        }
        let (open, close) = body.brackets;
        for (fields, items) in fields.iter_mut().zip(items).filter(|(_, items)| !items.is_empty()) {
            fields.push(format!("{}:{open}{}{close}", field.key, items.join(",")));
        }
    }
    fields.iter().map(|fields| format!("({})", fields.join(","))).collect()
}
