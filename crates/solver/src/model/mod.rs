//! What the content says can bring what about, as a graph of ands and ors.
//!
//! It is hopeful: nothing is ever undone, and everyone is wherever he is needed. So it can be wrong about what
//! will work, which trials find out, but it is quick to ask.

mod causes;
mod conditions;
mod effects;
mod facts;
mod gradual;
mod reading;
mod remedies;
mod sketch;

use skoolyard_content::Id;
use skoolyard_content::language::{Condition, IT, ME, Time};
use skoolyard_sim::Destination;

pub use self::facts::{Fact, spell};
pub use self::gradual::Reading;
pub use self::sketch::{Chore, Outlook, Sketch};
use crate::OrderedMap;
use crate::obstacle::Obstacle;

pub type NodeId = usize;

const ALWAYS: NodeId = 0;
const NEVER: NodeId = 1;

/// What a deed of the hero's costs. All else is measured against it.
const DEED: u32 = 10;
/// What it costs to hope for something that comes and goes by itself, and for something that nothing is known to do.
const PATIENCE: u32 = 3;
const LUCK: u32 = 4 * DEED;

#[derive(Default)]
pub struct Model {
    nodes: Vec<Node>,
    /// The conditions that [`Fact::Written`] stands for.
    written: Vec<(Condition, Roles)>,
    pub goal: NodeId,
    /// Every use on everything that it can be on.
    pub uses: Vec<NodeId>,
    /// What might put an end to each obstacle.
    pub remedies: OrderedMap<Obstacle, Vec<NodeId>>,
    /// Whatever moves each person or thing that can be carried.
    pub carriage: OrderedMap<Id, Vec<NodeId>>,
}

#[derive(Default)]
struct Node {
    /// Whether it needs all of its parts, or only one.
    needs_all: bool,
    parts: Vec<NodeId>,
    wholes: Vec<NodeId>,
    cost: u32,
    /// It is free while this fact is as wanted.
    claim: Option<(Fact, bool)>,
    /// What the hero has to do, once he has the parts.
    task: Option<Task>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// `near` is where it can be done, which need not be what it is `on`.
    Use {
        id: Id,
        on: Option<Id>,
        near: Option<Destination>,
    },
    Go(Destination),
    /// Go anywhere else.
    Leave,
    WaitUntil(Time),
}

/// Who `"$me"` and `"$it"` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Roles {
    me: Id,
    it: Option<Id>,
}

impl Roles {
    fn resolve(self, name: Id) -> Id {
        match name {
            name if name == *ME => self.me,
            name if name == *IT => self.it.unwrap_or(name),
            name => name,
        }
    }
}

impl Model {
    /// Those of these uses that may be on offer today.
    pub fn uses_among(&self, ids: &[Id]) -> Vec<Id> {
        let is_known = |wanted: &Id| {
            self.uses
                .iter()
                .any(|it| matches!(self.nodes[*it].task, Some(Task::Use { id, .. }) if id == *wanted))
        };
        ids.iter().copied().filter(is_known).collect()
    }

    /// Tells each node what it is a part of.
    fn link_wholes(&mut self) {
        for whole in 0..self.nodes.len() {
            let mut parts = std::mem::take(&mut self.nodes[whole].parts);
            parts.sort_unstable();
            parts.dedup();
            parts.iter().for_each(|&part| self.nodes[part].wholes.push(whole));
            self.nodes[whole].parts = parts;
        }
    }

    fn add(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    fn all(&mut self, parts: Vec<NodeId>) -> NodeId {
        match parts[..] {
            [] => ALWAYS,
            [only] => only,
            _ => self.step(parts, 0, None),
        }
    }

    fn any(&mut self, mut parts: Vec<NodeId>) -> NodeId {
        parts.retain(|part| *part != NEVER);
        match parts[..] {
            [] => NEVER,
            [only] => only,
            _ => self.add(Node { parts, ..Node::default() }),
        }
    }

    /// Something that can happen, at a cost, once all its parts hold.
    fn step(&mut self, parts: Vec<NodeId>, cost: u32, task: Option<Task>) -> NodeId {
        if parts.contains(&NEVER) {
            return NEVER;
        }
        self.add(Node { needs_all: true, parts, cost, task, ..Node::default() })
    }
}
