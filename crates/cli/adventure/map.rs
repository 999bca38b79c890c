//! An adventure's map, as a Graphviz graph.

use std::io::{self, Write};

use skoolyard_content::Id;
use skoolyard_content::adventure::{Adventure, Effect, Effects};

use super::summary::{by_id, text};
use crate::summary::graph::quoted;

pub(super) fn write(adventure: &Adventure, out: &mut impl Write) -> io::Result<()> {
    let node = |kind: &str, id: Id| quoted(&format!("{kind} {id}"));
    writeln!(out, "digraph {} {{", quoted(text(adventure.title)))?;
    for (id, room) in by_id(&adventure.rooms) {
        let from = node("room", id.value);
        let label = quoted(room.name.unwrap_or(*id).value.as_str());
        let start = if adventure.start == Some(*id) { ", peripheries=2" } else { "" };
        writeln!(out, "  {from} [label={label}, shape=box{start}];")?;
        for exit in &room.exits {
            let style = if exit.when.is_empty() && exit.needs.is_empty() { "" } else { ", style=dashed" };
            let diverted = destinations(&exit.then);
            for to in if diverted.is_empty() { exit.to.iter().map(|to| to.value).collect() } else { diverted }
            {
                writeln!(out, "  {from} -> {} [label=\"{:?}\"{style}];", node("room", to), exit.dir.value)?;
            }
        }
    }
    for (id, object) in by_id(&adventure.objects) {
        let from = node("object", id.value);
        writeln!(out, "  {from} [label={}, shape=ellipse, color=gray];", quoted(id.value.as_str()))?;
        for room in &object.at {
            writeln!(out, "  {from} -> {} [color=gray, arrowhead=none];", node("room", room.value))?;
        }
        for action in object.actions.iter().map(|action| &action.value) {
            for to in destinations(&action.then) {
                let verb = quoted(text(action.verbs.first().copied()));
                writeln!(out, "  {from} -> {} [label={verb}, style=dotted];", node("room", to))?;
            }
        }
    }
    writeln!(out, "}}")
}

fn destinations(effects: &Effects) -> Vec<Id> {
    let rooms = effects.iter().flat_map(|effect| match &effect.value {
        Effect::Travel(room) => std::slice::from_ref(room),
        Effect::TravelRandom(rooms) => rooms,
        _ => &[],
    });
    rooms.map(|room| room.value).collect()
}
