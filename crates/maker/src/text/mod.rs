//! Rewrites an adventure's files to say something new, keeping every comment and all that has not changed.

mod align;
mod patch;
mod tree;

use skoolyard_content::adventure::Adventure;
use skoolyard_content::ron_options;

use self::align::{Step, align};
use self::patch::patch;
use self::tree::Node;

/// One file of an adventure.
pub struct Sheet {
    pub path: String,
    pub text: String,
    pub says: Adventure,
}

/// The new text of each sheet.
pub fn rewrite(sheets: &[Sheet], edited: &Adventure) -> Option<Vec<String>> {
    let meaning = |adventure| Node::parse(&ron_options().to_string(adventure).ok()?);
    let before: Vec<_> = sheets.iter().map(|sheet| meaning(&sheet.says)).collect::<Option<_>>()?;
    let after = share_out(&meaning(edited)?, &before);
    let rewritten = sheets.iter().zip(&before).zip(after).map(|((sheet, old), new)| {
        if old.source == new {
            return Some(sheet.text.clone());
        }
        let mut root = Node::parse(&sheet.text)?;
        patch(&mut root, old, &Node::parse(&new)?, "");
        Some(root.to_string())
    });
    rewritten.collect()
}

/// Divides an adventure among its files. Each thing stays where it was, and a new one joins its neighbour.
fn share_out(whole: &Node, files: &[Node]) -> Vec<String> {
    let holder = |field: &str| files.iter().position(|file| file.field(field).is_some());
    let mut fields = vec![Vec::new(); files.len()];
    for field in whole.children() {
        let mut file = holder(&field.key).or(holder("start")).unwrap_or(0);
        let Some(body) = field.body.as_ref().filter(|body| !body.children.is_empty()) else {
            fields[file].push(field.entry());
            continue;
        };
        let held = files.iter().map(|file| file.field(&field.key).map_or(&[][..], Node::children));
        let (owners, old): (Vec<_>, Vec<_>) =
            held.enumerate().flat_map(|(file, items)| items.iter().map(move |item| (file, item))).unzip();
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
