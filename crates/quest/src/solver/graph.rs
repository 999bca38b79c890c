//! The states found so far, and the moves between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::key::Keys;
use super::luck::EveryWay;
use super::moves::Moves;
use super::survey::Survey;
use crate::engine::{Coverage, Deed, Machine, View, World};
use crate::rules::RoomIx;
use crate::{Ending, Rules, text};

pub(super) type NodeIx = usize;

pub(super) const WON: NodeIx = 0;
pub(super) const DIED: NodeIx = 1;
/// Before the adventure begins, which it may do in several ways.
pub(super) const ROOT: NodeIx = 2;
pub(super) const FIRST_STATE: NodeIx = 3;

/// The most ways in which the dice of one move are followed.
const MAX_OUTCOMES: usize = 1024;
/// The most states that each search for a win may add, which holds memory to some hundreds of megabytes.
const MAX_STATES: usize = 600_000;
const NODES_PER_REPORT: usize = 4096;
/// So many rooms, objects, flags and timers make each move cost as much again.
const SIZE_PER_COST: usize = 128;
/// So does looking at this many actions, conditions and effects.
const WORK_PER_COST: usize = 64;
/// The most that is spent on the commands of one state.
const MAX_PER_STATE: u64 = 500_000;

/// Which commands have been tried in a state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    #[default]
    None,
    /// Nothing useless is picked up, and nothing is put down unless some rule asks for it.
    Tidy,
    Untidy,
}

/// Which state is explored next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Order {
    /// The one that is fewest moves from the start.
    Nearest,
    /// The one in which most has been done.
    Furthest,
}

#[derive(Default)]
pub(super) struct Node {
    pub edges: Box<[Edge]>,
    pub room: RoomIx,
    reach: Reach,
    /// Whether no command that is yet to be tried could do better than those that have been.
    pub is_settled: bool,
    /// Whether every command has been tried.
    is_whole: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    to: u32,
    deed: u32,
    /// Whether the same move can also lead elsewhere.
    pub is_lucky: bool,
}

impl Edge {
    pub fn to(self) -> NodeIx {
        self.to as NodeIx
    }
}

pub(super) struct Graph<'a> {
    pub rules: &'a Rules,
    pub survey: &'a Survey,
    pub nodes: Vec<Node>,
    pub coverage: Coverage,
    keys: Keys<'a>,
    moves: Moves<'a>,
    states: IndexSet<Box<[u8]>, FxBuildHasher>,
    deeds: IndexSet<Deed, FxBuildHasher>,
    is_won: bool,
    /// The cost of the moves made so far.
    pub spent: u64,
    progress: &'a mut dyn FnMut(usize),
    scratch: (World, Vec<u8>),
}

impl<'a> Graph<'a> {
    pub fn new(rules: &'a Rules, survey: &'a Survey, progress: &'a mut dyn FnMut(usize)) -> Self {
        let special = || Node { reach: Reach::Untidy, is_settled: true, is_whole: true, ..Node::default() };
        let mut graph = Self {
            rules,
            survey,
            nodes: vec![special(), special(), special()],
            coverage: Coverage::new(rules),
            keys: Keys::new(rules, survey),
            moves: Moves::new(rules, survey),
            // No state's key ends in such a byte.
            states: [0xfd, 0xfe, 0xff].into_iter().map(|byte| Box::from([byte])).collect(),
            deeds: IndexSet::default(),
            is_won: false,
            spent: 0,
            progress,
            scratch: (World::new(rules), Vec::new()),
        };
        let mut edges = Vec::new();
        graph.nodes[ROOT].is_settled = graph.follow(ROOT, &World::new(rules), None, Some(&mut edges));
        graph.nodes[ROOT].edges = edges.into();
        graph
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn states(&self) -> usize {
        self.len() - FIRST_STATE
    }

    /// What a move or a state counts for.
    pub fn cost(&self) -> usize {
        let Rules { rooms, objects, flags, timers, rationed, awards, .. } = self.rules;
        let awards = if self.survey.reads_score { awards.len() } else { 0 };
        1 + (rooms.len() + objects.len() + flags.len() + timers.len() + rationed.len() + awards)
            / SIZE_PER_COST
    }

    pub fn is_won(&self) -> bool {
        self.is_won
    }

    /// Whether every win that there is has been found, or one as good.
    pub fn is_settled(&self) -> bool {
        self.nodes.iter().all(|node| node.is_settled)
    }

    /// Whether every command has been tried in every state.
    pub fn is_whole(&self) -> bool {
        self.nodes.iter().all(|node| node.is_settled && node.is_whole)
    }

    pub fn deed(&self, edge: Edge) -> &Deed {
        &self.deeds[edge.deed as usize]
    }

    pub fn world(&self, node: NodeIx) -> World {
        let mut world = World::new(self.rules);
        self.keys.read(&self.states[node], &mut world);
        world
    }

    pub fn key(&self, world: &World) -> Vec<u8> {
        let mut key = Vec::new();
        self.keys.write(world, &mut key);
        key
    }

    pub fn find(&self, world: &World) -> Option<NodeIx> {
        world.ending.map(ending_node).or_else(|| self.states.get_index_of(&self.key(world)[..]))
    }

    pub fn seek_win(&mut self, reach: Reach, order: Order, budget: u64) {
        let (limit, most_states) = (self.spent + budget, self.len() + MAX_STATES / self.cost());
        let (mut waiting, mut queued) = (BinaryHeap::new(), FIRST_STATE);
        while !self.is_won && self.spent < limit && self.len() < most_states {
            let progress = |node| if order == Order::Furthest { self.world(node).progress() } else { 0 };
            waiting.extend((queued..self.len()).map(|node| (progress(node), Reverse(node))));
            queued = self.len();
            let Some((_, Reverse(node))) = waiting.pop() else { return };
            self.expand(node, reach, true);
        }
    }

    /// Tries the commands in each state from `first` on, and says whether the budget was enough.
    pub fn explore(&mut self, reach: Reach, first: NodeIx, budget: u64) -> bool {
        let limit = self.spent + budget;
        let mut node = first;
        while node < self.len() && self.spent < limit {
            self.expand(node, reach, false);
            node += 1;
        }
        node == self.len()
    }

    fn expand(&mut self, node: NodeIx, reach: Reach, is_seeking: bool) {
        if self.nodes[node].reach >= reach {
            return;
        } else if node.is_multiple_of(NODES_PER_REPORT) {
            let states = self.states();
            (self.progress)(states);
        }
        let world = self.world(node);
        let mut counters = world.flags.iter().zip(&self.survey.counters);
        if !is_seeking && counters.any(|(value, counter)| value.unsigned_abs() > counter.usual) {
            return;
        }
        let choices = self.moves.choices(
            View { rules: self.rules, world: &world, school: None },
            reach,
            &mut self.coverage,
        );
        self.spent += (choices.work / WORK_PER_COST) as u64;
        let (mut is_settled, mut edges, limit) =
            (!choices.is_partial, Vec::new(), self.spent + MAX_PER_STATE);
        for deed in &choices.moves {
            is_settled &= self.spent < limit && self.follow(node, &world, Some(deed), Some(&mut edges));
        }
        for deed in &choices.asides {
            if self.spent >= limit {
                is_settled = false;
                break;
            }
            self.follow(node, &world, Some(deed), None);
        }
        // Only a partial list of commands can lack a move that was added on its own.
        if !is_settled {
            edges.extend(&self.nodes[node].edges);
        }
        let is_whole = is_settled && reach == Reach::Untidy;
        is_settled |= self.nodes[node].is_settled;
        self.nodes[node] = Node { edges: edges.into(), room: world.room, reach, is_settled, is_whole };
    }

    /// Tries one more command in a state, and gives a state that the player is then in, if the game goes on.
    pub fn add_move(&mut self, node: NodeIx, deed: &Deed) -> Option<NodeIx> {
        let mut edges = std::mem::take(&mut self.nodes[node].edges).into_vec();
        let known = edges.len();
        self.follow(node, &self.world(node), Some(deed), Some(&mut edges));
        let outcome = edges.get(known).map_or(node, |edge| edge.to());
        self.nodes[node].edges = edges.into();
        (outcome >= FIRST_STATE).then_some(outcome)
    }

    /// Makes a move, or else begins, with the dice falling every way. Says whether there were not too many.
    fn follow(
        &mut self,
        from: NodeIx,
        world: &World,
        deed: Option<&Deed>,
        mut edges: Option<&mut Vec<Edge>>,
    ) -> bool {
        let rules = self.rules;
        let keys = deed.map_or(0, |deed| text::keys(View { rules, world, school: None }, deed));
        let mut dice = EveryWay::default();
        let mut first_outcome = None;
        let first_edge = edges.as_ref().map_or(0, |edges| edges.len());
        for _ in 0..MAX_OUTCOMES {
            self.scratch.0.copy_from(world);
            let mut machine = Machine::new(rules, &mut self.scratch.0, &mut dice);
            machine.coverage = Some(&mut self.coverage);
            let _ = match deed {
                Some(deed) => machine.make_move(deed, keys),
                None => machine.begin(),
            };
            self.spent += (machine.work / WORK_PER_COST + self.cost()) as u64;
            if let Some(edges) = &mut edges {
                let to = self.add_outcome(from);
                if to != from && edges[first_edge..].iter().all(|edge| edge.to() != to) {
                    let deed = deed.map_or(0, |deed| {
                        self.deeds
                            .get_index_of(deed)
                            .unwrap_or_else(|| self.deeds.insert_full(deed.clone()).0)
                    });
                    edges.push(Edge { to: to as u32, deed: deed as u32, is_lucky: false });
                }
                if *first_outcome.get_or_insert(to) != to
                    || edges.get(first_edge).is_some_and(|edge| edge.is_lucky)
                {
                    edges[first_edge..].iter_mut().for_each(|edge| edge.is_lucky = true);
                }
            }
            if !dice.advance() {
                return true;
            }
        }
        false
    }

    /// The node for the world that the last move led to.
    fn add_outcome(&mut self, from: NodeIx) -> NodeIx {
        let (world, key) = &mut self.scratch;
        if let Some(ending) = world.ending {
            self.is_won |= ending == Ending::Won;
            return ending_node(ending);
        }
        self.keys.write(world, key);
        if *self.states[from] == key[..] {
            return from;
        }
        self.states.get_index_of(&key[..]).unwrap_or_else(|| {
            self.nodes.push(Node { room: world.room, ..Node::default() });
            self.states.insert_full(key[..].into()).0
        })
    }

    /// Marks every node from which one that is marked already can be reached.
    pub fn spread_back(&self, marked: &mut [bool], may_pass: impl Fn(NodeIx) -> bool) {
        let edges = self
            .nodes
            .iter()
            .zip(0u32..)
            .filter(|(_, from)| !marked[*from as usize] && may_pass(*from as usize));
        let mut edges =
            Vec::from_iter(edges.flat_map(|(node, from)| node.edges.iter().map(move |edge| (edge.to, from))));
        edges.sort_unstable();
        let mut waiting = Vec::from_iter((0..self.len() as u32).filter(|node| marked[*node as usize]));
        while let Some(node) = waiting.pop() {
            let into =
                edges[edges.partition_point(|(to, _)| *to < node)..].iter().take_while(|(to, _)| *to == node);
            waiting.extend(
                into.map(|(_, from)| *from)
                    .filter(|from| !std::mem::replace(&mut marked[*from as usize], true)),
            );
        }
    }
}

fn ending_node(ending: Ending) -> NodeIx {
    match ending {
        Ending::Won => WON,
        Ending::Died => DIED,
    }
}
