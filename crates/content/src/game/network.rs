//! Shortest ways, over a graph of the places where a walker has a choice or may be stopped.
//!
//! A way is first sought as if everything were open. Only the gates on it are asked about, and it is sought
//! again without any that are closed. The answer so depends on nothing but the present state, and what is
//! remembered between queries need be in no save.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::way::{Gate, Way};
use super::{BarrierKind, Layout};
use crate::schema::{Content, Routing};
use crate::{Facing, Point};

/// The most distances that are remembered.
const MEMORY: usize = 4 << 20;
/// After so many ways that turn out to be closed, every gate is asked about at once.
const MAX_GUESSES: usize = 6;
const FAR: u32 = u32::MAX / 2;

#[derive(Clone, Debug, Default)]
pub(super) struct Network {
    /// By row, and then by column.
    nodes: Vec<Point>,
    /// For each node, how many gaps in the floors come before it, so that those on one stretch are alike.
    stretches: Vec<u32>,
    edges: Vec<Edge>,
    gates: BTreeSet<Gate>,
    leaving: Vec<Vec<u32>>,
    arriving: Vec<Vec<u32>>,
    memory: Arc<Mutex<Memory>>,
}

#[derive(Clone, Debug)]
struct Edge {
    from: usize,
    to: usize,
    cost: u32,
    by: Option<Gate>,
    gates: Vec<Gate>,
}

/// For each set of closed gates and each node, the distance to it from every other.
#[derive(Debug, Default)]
struct Memory {
    distances: FxHashMap<Vec<Gate>, FxHashMap<usize, Arc<[u32]>>>,
    size: usize,
}

impl Network {
    pub fn new(content: &Content, layout: &Layout) -> Self {
        if content.routing() != Routing::Shortest {
            return Self::default();
        }
        let nodes = landmarks(content, layout);
        let unlinked = vec![Vec::new(); nodes.len()];
        let mut network = Self { nodes, leaving: unlinked.clone(), arriving: unlinked, ..Self::default() };
        let mut stretch = 0;
        for index in 0..network.nodes.len() {
            network.stretches.push(stretch);
            let left = network.nodes[index];
            let is_joined = |right: &Point| {
                right.y == left.y
                    && (left.x..right.x).all(|x| layout.spot(Point::new(x, left.y)).floor.is_some())
            };
            match network.nodes.get(index + 1).copied().filter(is_joined) {
                Some(right) => {
                    network.add_walk(content, layout, left, right);
                    network.add_walk(content, layout, right, left);
                }
                None => stretch += 1,
            }
        }
        for (index, stairs) in content.staircases.values().enumerate() {
            for (from, to) in [(stairs.bottom, stairs.top), (stairs.top, stairs.bottom)] {
                let by = Gate::Staircase(index as u16);
                network.add(content, from, to, from.steps_to(to), Some(by), vec![by]);
            }
        }
        for (index, link) in content.links.values().enumerate() {
            for (from, to) in link.crossings() {
                let by = Gate::Link(index as u16);
                network.add(content, from, to, link.cost(), Some(by), vec![by]);
            }
        }
        network
    }

    fn add_walk(&mut self, content: &Content, layout: &Layout, from: Point, to: Point) {
        let facing = if to.x < from.x { Facing::Left } else { Facing::Right };
        let is_forced_off =
            layout.stairs_at(from, facing).is_some_and(|it| content.staircases[usize::from(it)].forced);
        let crossed = Vec::from_iter(layout.numbered_barriers_facing(from, facing));
        if !is_forced_off && crossed.iter().all(|(_, barrier)| barrier.kind != BarrierKind::Wall) {
            let gates = crossed.into_iter().map(|(index, _)| Gate::Barrier(index)).collect();
            self.add(content, from, to, from.steps_to(to), None, gates);
        }
    }

    fn add(
        &mut self,
        content: &Content,
        from: Point,
        to: Point,
        cost: i32,
        by: Option<Gate>,
        mut gates: Vec<Gate>,
    ) {
        let entered = content
            .regions
            .values()
            .enumerate()
            .filter(|(_, it)| it.closed && it.holds(to) && !it.holds(from));
        gates.extend(entered.map(|(index, _)| Gate::Region(index as u16)));
        if let (Ok(from), Ok(to)) = (self.find(from), self.find(to)) {
            self.leaving[from].push(self.edges.len() as u32);
            self.arriving[to].push(self.edges.len() as u32);
            self.gates.extend(&gates);
            self.edges.push(Edge { from, to, cost: cost.max(1) as u32, by, gates });
        }
    }

    fn find(&self, at: Point) -> Result<usize, usize> {
        self.nodes.binary_search_by_key(&(at.y, at.x), |node| (node.y, node.x))
    }

    /// The nodes on either side of a place on a floor, which are both itself if it is one.
    fn around(&self, layout: &Layout, at: Point) -> Option<[usize; 2]> {
        layout.spot(at).floor?;
        match self.find(at) {
            Ok(node) => Some([node; 2]),
            Err(next) => (self.stretches.get(next) == self.stretches.get(next.checked_sub(1)?))
                .then_some([next - 1, next]),
        }
    }

    pub fn shortest(
        &self,
        layout: &Layout,
        from: Point,
        to: Point,
        mut is_open: impl FnMut(Gate) -> bool,
    ) -> Option<Way> {
        let (starts, ends) = (self.around(layout, from)?, self.around(layout, to)?);
        let mut way = Way::default();
        if starts == ends {
            way.extend(from, to, None);
            return Some(way);
        }
        let mut closed = Vec::new();
        for guess in 0.. {
            let tables = ends.map(|end| (end, self.distances_to(end, &closed)));
            let choices = starts
                .into_iter()
                .flat_map(|start| tables.iter().map(move |(end, table)| (start, *end, table)));
            let (mut node, end, distances) = choices.min_by_key(|&(start, end, distances)| {
                distances[start] + (from.steps_to(self.nodes[start]) + to.steps_to(self.nodes[end])) as u32
            })?;
            let known = closed.len();
            way.legs.clear();
            way.extend(from, self.nodes[node], None);
            while node != end {
                let mut edges = self.leaving[node].iter().map(|&edge| &self.edges[edge as usize]);
                let edge = edges.find(|it| {
                    it.cost + distances[it.to] == distances[node] && it.avoids(&closed[..known])
                })?;
                closed.extend(edge.gates.iter().filter(|gate| !is_open(**gate)));
                way.extend(self.nodes[node], self.nodes[edge.to], edge.by);
                node = edge.to;
            }
            if closed.len() == known {
                way.extend(self.nodes[end], to, None);
                break;
            }
            if guess == MAX_GUESSES {
                closed.extend(self.gates.iter().filter(|gate| !is_open(**gate)));
            }
            closed.sort_unstable();
            closed.dedup();
        }
        Some(way)
    }

    fn distances_to(&self, end: usize, closed: &[Gate]) -> Arc<[u32]> {
        let mut memory = self.memory.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = memory.distances.get(closed).and_then(|tables| tables.get(&end)) {
            return known.clone();
        }
        if memory.size > MEMORY {
            *memory = Memory::default();
        }
        let distances = Arc::<[u32]>::from(self.search(end, closed));
        memory.size += distances.len() + closed.len();
        memory.distances.entry(closed.to_vec()).or_default().insert(end, distances.clone());
        distances
    }

    /// Dijkstra's search, backwards from the end.
    fn search(&self, end: usize, closed: &[Gate]) -> Vec<u32> {
        let mut distances = vec![FAR; self.nodes.len()];
        let mut frontier = BinaryHeap::from([Reverse((0, end))]);
        while let Some(Reverse((distance, node))) = frontier.pop() {
            if distance < distances[node] {
                distances[node] = distance;
                let edges = self.arriving[node].iter().map(|&edge| &self.edges[edge as usize]);
                frontier.extend(
                    edges.filter(|it| it.avoids(closed)).map(|it| Reverse((distance + it.cost, it.from))),
                );
            }
        }
        distances
    }
}

impl Edge {
    fn avoids(&self, closed: &[Gate]) -> bool {
        self.gates.iter().all(|gate| closed.binary_search(gate).is_err())
    }
}

/// The ends of floors, stairs and links, and both sides of whatever can stop someone on a floor.
fn landmarks(content: &Content, layout: &Layout) -> Vec<Point> {
    let either_side = |x: i32, y: i32| [Point::new(x - 1, y), Point::new(x, y)];
    let levels = BTreeSet::from_iter(content.floors.values().map(|floor| floor.y));
    let mut points = Vec::new();
    for floor in content.floors.values() {
        points.extend([floor.x.min, floor.x.max].map(|x| Point::new(x, floor.y)));
    }
    for stairs in content.staircases.values() {
        points.extend([stairs.bottom, stairs.top]);
        if stairs.forced {
            points.extend([stairs.bottom.ahead(stairs.upwards(), 1), stairs.top.ahead(stairs.upwards(), -1)]);
        }
    }
    points.extend(content.links.values().flat_map(|link| [link.from, link.to]));
    for region in content.regions.values().filter(|region| region.closed) {
        points.extend([region.x.min, region.x.max + 1].into_iter().flat_map(|x| either_side(x, region.y)));
    }
    for barrier in layout.barriers() {
        let barred = levels.range(barrier.rows.min - content.settings.sprite_size.y + 1..=barrier.rows.max);
        // Someone who comes from the left is stopped as soon as his picture touches it.
        let columns = barrier.x - (content.settings.sprite_size.x - 1).max(1)..=barrier.x;
        points.extend(barred.flat_map(|&y| columns.clone().map(move |x| Point::new(x, y))));
    }
    points.retain(|at| layout.spot(*at).floor.is_some());
    points.sort_unstable_by_key(|at| (at.y, at.x));
    points.dedup();
    points
}
