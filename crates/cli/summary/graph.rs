//! The summary as a Graphviz graph: who holds a secret, who teaches what, where, and how to get there.

use std::collections::HashSet;
use std::io::{self, Write};

use skoolyard_content::{Game, Id, printable};

use super::{floor_at, floor_of, secrets};

/// Things of different kinds may share an ID, so a node's name holds both.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Node {
    Secret(&'static str),
    Character(Id),
    Lesson(Id),
    Room(Id),
    Floor(Id),
}

impl Node {
    fn parts(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Secret(secret) => ("secret", secret, "diamond"),
            Self::Character(id) => ("character", id.as_str(), "ellipse"),
            Self::Lesson(id) => ("lesson", id.as_str(), "note"),
            Self::Room(id) => ("room", id.as_str(), "house"),
            Self::Floor(id) => ("floor", id.as_str(), "box"),
        }
    }

    fn name(self) -> String {
        let (kind, id, _) = self.parts();
        quoted(&format!("{kind} {id}"))
    }
}

pub(super) fn write(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let edges = edges(game);
    writeln!(out, "digraph {} {{\n  rankdir=LR;", quoted(game.title.as_str()))?;
    let places =
        game.floors.keys().copied().map(Node::Floor).chain(game.rooms.keys().copied().map(Node::Room));
    let lessons = game.lessons.keys().copied().map(Node::Lesson);
    let mut seen = HashSet::new();
    for node in edges.iter().flat_map(|(from, to, _)| [*from, *to]).chain(places).chain(lessons) {
        if seen.insert(node) {
            let (_, id, shape) = node.parts();
            let label = if let Node::Character(who) = node { game.name_of(who).as_str() } else { id };
            writeln!(out, "  {} [label={}, shape={shape}];", node.name(), quoted(label))?;
        }
    }
    for (from, to, label) in edges {
        writeln!(out, "  {} -> {} [label={}];", from.name(), to.name(), quoted(label))?;
    }
    writeln!(out, "}}")
}

fn edges(game: &Game) -> Vec<(Node, Node, &'static str)> {
    let mut edges = Vec::new();
    for (secret, holders) in secrets(game) {
        edges.extend(holders.into_iter().map(|who| (Node::Secret(secret), Node::Character(who), "held by")));
    }
    for (&id, lesson) in &game.lessons {
        edges.extend(lesson.teacher.map(|who| (Node::Character(who), Node::Lesson(id), "teaches")));
        edges.extend(lesson.room.map(|room| (Node::Lesson(id), Node::Room(room), "in")));
    }
    for (&id, room) in &game.rooms {
        edges.extend(floor_of(game, room).map(|floor| (Node::Room(id), Node::Floor(floor), "on")));
    }
    for (id, stairs) in &game.staircases {
        let ends = floor_at(game, stairs.bottom).zip(floor_at(game, stairs.top));
        edges.extend(ends.map(|(bottom, top)| (Node::Floor(bottom), Node::Floor(top), id.as_str())));
    }
    edges
}

/// Graphviz gives meanings to backslashes and to entities such as `&lt;`.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}
