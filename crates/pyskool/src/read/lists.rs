//! Command lists.

use skoolyard_content::{Command, Layer, Spanned};

use super::old::OldCommands;
use super::{Reader, arguments};
use crate::syntax::Name;

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    let old = OldCommands::new(reader);
    for section in reader.sections.all(Name::CommandList) {
        let id = section.subject.symbol();
        let is_in_base = reader.base.lists.get(id.value).is_some();
        if section.lines.is_empty() {
            // An empty list does not exist.
            if section.replaces && is_in_base {
                layer.lists.remove(id);
            }
            continue;
        }
        let mut lines = Vec::new();
        section.each_row("command, [arguments...]", reader.report, |row| {
            let commands = match old.read(row) {
                Some(commands) => commands,
                None => vec![arguments::command(row, &reader.spellings)?],
            };
            lines.push(Spanned::new(commands, row.line.span));
            Ok(())
        });
        let list = layer.lists.row(id);
        *list = reader.empty_list(section);
        flatten(lines).for_each(|command| list.push(command));
    }
}

/// A line of the old dialect may become no command or two, so each jump is aimed again at its line.
fn flatten(lines: Vec<Spanned<Vec<Command>>>) -> impl Iterator<Item = Spanned<Command>> {
    let mut starts = vec![0];
    for line in &lines {
        starts.push(starts[starts.len() - 1] + line.value.len() as i32);
    }
    let last = lines.len();
    lines.into_iter().enumerate().flat_map(move |(index, mut line)| {
        if let [Command::JumpIfOpen(_, offset) | Command::JumpIfShut(_, offset)] = &mut line.value[..] {
            // A jump may leave these lines for others of the same list, in another layer.
            let next = index + 1;
            let target = next.saturating_add_signed(*offset as isize).min(last);
            let growth = (starts[target] - starts[next]) - (target as i32 - next as i32);
            *offset = offset.saturating_add(growth);
        }
        line.value.into_iter().map(move |command| Spanned::new(command, line.span))
    })
}
