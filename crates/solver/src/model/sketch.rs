//! The cheapest way that the model can see to an aim, from the state of a school.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::{RngExt, SeedableRng};
use skoolyard_sim::School;

use super::{DEED, Fact, Model, NodeId, Task};
use crate::Dice;

const UNREACHED: u32 = u32::MAX;

#[derive(Debug, Default)]
pub struct Sketch {
    /// What the hero has to do, the first things first.
    pub chores: Vec<Chore>,
    /// The claims that it has to make true, in the same order.
    pub claims: Vec<(Fact, bool)>,
    /// What is left to others, and to luck.
    pub rest: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Chore {
    pub node: NodeId,
    pub task: Task,
    /// Whether some other chore has to come before it.
    pub is_blocked: bool,
    /// Whether it waits for others to do something.
    pub is_early: bool,
}

impl Sketch {
    pub fn deeds(&self) -> usize {
        self.chores.iter().filter(|it| !matches!(it.task, Task::WaitUntil(_))).count()
    }
}

/// What everything would cost from one state, for comparing many aims.
pub struct Outlook(Vec<Reckoning>);

#[derive(Clone, Copy)]
struct Reckoning {
    cost: u32,
    is_wanted: bool,
    is_true: bool,
    /// How many more of its parts it needs, and what those that it has cost.
    waiting: usize,
    sum: u32,
    /// For a node that needs only one part, the cheapest.
    by: Option<NodeId>,
}

impl Model {
    /// With a `whim`, costs are shaken, so that each whim leads to a way of its own.
    pub fn sketch(&self, school: &School, aim: NodeId, whim: Option<u64>) -> Option<Sketch> {
        self.sketch_in(&Outlook(self.reckon(school, Some(aim), whim)), aim)
    }

    pub fn outlook(&self, school: &School) -> Outlook {
        Outlook(self.reckon(school, None, None))
    }

    pub fn sketch_in(&self, Outlook(reckonings): &Outlook, aim: NodeId) -> Option<Sketch> {
        (reckonings[aim].cost != UNREACHED).then(|| self.trace(reckonings, aim))
    }

    /// The nearest claims to an aim that nothing can make true.
    pub fn dead_ends(&self, school: &School, aim: NodeId) -> Vec<(Fact, bool)> {
        let reckonings = self.reckon(school, Some(aim), None);
        let (mut queue, mut next) = (vec![aim], 0);
        let mut claims = Vec::new();
        while let Some(node) = queue.get(next).map(|id| &self.nodes[*id]) {
            claims.extend(node.claim.filter(|(fact, _)| matches!(fact, Fact::Written(_))));
            for part in node.parts.iter().filter(|part| reckonings[**part].cost == UNREACHED) {
                if !queue.contains(part) {
                    queue.push(*part);
                }
            }
            next += 1;
        }
        claims
    }

    /// Dijkstra's search, as Knuth extended it to ands and ors, over what the aim depends on or else over all.
    fn reckon(&self, school: &School, aim: Option<NodeId>, whim: Option<u64>) -> Vec<Reckoning> {
        let blank =
            Reckoning { cost: UNREACHED, is_wanted: false, is_true: false, waiting: 0, sum: 0, by: None };
        let mut all = vec![blank; self.nodes.len()];
        let (air, mut frontier) = (Vec::from_iter(school.emissions()), BinaryHeap::new());
        let mut unseen = Vec::from_iter(aim.map_or(0..self.nodes.len(), |aim| aim..aim + 1));
        while let Some(id) = unseen.pop() {
            let (node, it) = (&self.nodes[id], &mut all[id]);
            if std::mem::replace(&mut it.is_wanted, true) {
                continue;
            }
            it.is_true = node.claim.is_some_and(|(fact, wanted)| self.is_so(school, &air, fact) == wanted);
            // Parts are reached in order of cost, so where any will do, the first is the best.
            it.waiting = if node.needs_all { node.parts.len() } else { 1 };
            if it.is_true || (node.needs_all && node.parts.is_empty()) {
                frontier.push(Reverse((self.cost(id, whim), id, id)));
            } else {
                unseen.extend(&node.parts);
            }
        }
        while let Some(Reverse((cost, id, by))) = frontier.pop() {
            (all[id].cost, all[id].by) = (cost, Some(by).filter(|by| *by != id));
            if Some(id) == aim {
                break;
            }
            for &whole in &self.nodes[id].wholes {
                let it = &mut all[whole];
                if !it.is_wanted || it.is_true || it.waiting == 0 {
                    continue;
                }
                (it.waiting, it.sum) = (it.waiting - 1, it.sum.saturating_add(cost).min(UNREACHED / 2));
                if !self.nodes[whole].needs_all {
                    frontier.push(Reverse((cost, whole, id)));
                } else if it.waiting == 0 {
                    frontier.push(Reverse((it.sum + self.cost(whole, whim), whole, whole)));
                }
            }
        }
        all
    }

    fn cost(&self, id: NodeId, whim: Option<u64>) -> u32 {
        let cost = self.nodes[id].cost;
        let Some(whim) = whim.filter(|_| cost > 0) else { return cost };
        let mut dice = Dice::seed_from_u64(whim ^ id as u64);
        match cost {
            // What others are hoped to do is doubted now and then.
            ..DEED => cost + 5 * DEED * u32::from(dice.random_ratio(1, 12)),
            _ if dice.random_ratio(1, 6) => cost * 8,
            _ => cost * dice.random_range(1..=3),
        }
    }

    /// Goes back from the aim through the parts that were chosen.
    fn trace(&self, all: &[Reckoning], aim: NodeId) -> Sketch {
        let parts_of = |id: NodeId| match &self.nodes[id] {
            node if node.needs_all => &node.parts[..],
            _ => all[id].by.as_slice(),
        };
        let mut sketch = Sketch::default();
        // For each node that is finished with, whether it has a chore in it.
        let mut has_chore = vec![None; self.nodes.len()];
        let mut path = vec![aim];
        while let Some(&id) = path.last() {
            if let Some(&part) = parts_of(id).iter().find(|part| has_chore[**part].is_none()) {
                path.push(part);
                continue;
            }
            path.pop();
            let node = &self.nodes[id];
            let is_blocked = parts_of(id).iter().any(|part| has_chore[*part] == Some(true));
            has_chore[id] = Some(is_blocked || node.task.is_some());
            sketch.claims.extend(node.claim.filter(|_| !all[id].is_true));
            match node.task {
                Some(task) => {
                    sketch.chores.push(Chore { node: id, task, is_blocked, is_early: all[id].sum > 0 })
                }
                None => sketch.rest += node.cost,
            }
        }
        sketch
    }
}
