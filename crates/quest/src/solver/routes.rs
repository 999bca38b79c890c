//! The shortest way to each state, as commands to type.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::Route;
use super::graph::{Edge, Graph, NodeIx, ROOT, WON};
use crate::engine::{Machine, View, World};
use crate::text;

/// How many seeds are tried, to find one that is lucky enough.
const SEEDS: RangeInclusive<usize> = 20..=2000;
/// What the moves of all those tries may cost, so that a long route in a big adventure gets the fewest.
const REPLAY_BUDGET: usize = 2_000_000;

#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub from: NodeIx,
    pub by: Edge,
    /// Beginning counts as a step.
    steps: usize,
    lucky_steps: usize,
}

pub(super) struct Routes<'g, 'a> {
    graph: &'g Graph<'a>,
    pub arrivals: Vec<Option<Arrival>>,
    /// The nodes, nearest first.
    pub order: Vec<NodeIx>,
}

impl<'g, 'a> Routes<'g, 'a> {
    /// Of equally short ways, each is the one that needs least luck.
    pub fn new(graph: &'g Graph<'a>) -> Self {
        let mut routes = Self { graph, arrivals: vec![None; graph.len()], order: Vec::new() };
        let mut waiting = VecDeque::from([ROOT]);
        while let Some(from) = waiting.pop_front() {
            routes.order.push(from);
            let (steps, lucky_steps) = routes.arrivals[from].map_or((0, 0), |it| (it.steps, it.lucky_steps));
            for &by in &graph.nodes[from].edges {
                let arrival = Arrival {
                    from,
                    by,
                    steps: steps + 1,
                    lucky_steps: lucky_steps + usize::from(by.is_lucky),
                };
                match &mut routes.arrivals[by.to()] {
                    Some(best) if (best.steps, best.lucky_steps) <= (arrival.steps, arrival.lucky_steps) => {}
                    Some(best) => *best = arrival,
                    unknown => {
                        *unknown = Some(arrival);
                        waiting.push_back(by.to());
                    }
                }
            }
        }
        routes
    }

    /// Whether there is a win, and nothing left untried could lead to a shorter one.
    pub fn is_win_shortest(&self) -> bool {
        let Some(win) = self.arrivals[WON] else { return false };
        let is_nearer = |node: &&NodeIx| self.arrivals[**node].is_none_or(|it| it.steps + 1 < win.steps);
        self.order.iter().take_while(is_nearer).all(|node| self.graph.nodes[*node].is_settled)
    }

    pub fn to(&self, node: NodeIx) -> Option<Route> {
        let last = self.arrivals[node]?;
        let mut path =
            Vec::from_iter(std::iter::successors(Some(last), |arrival| self.arrivals[arrival.from]));
        path.reverse();
        let commands = path[1..].iter().flat_map(|Arrival { from, by, .. }| {
            let view = View { rules: self.graph.rules, world: &self.graph.world(*from), school: None };
            text::spell(view, self.graph.deed(*by))
        });
        let needs_luck = last.lucky_steps > 0;
        let seeds = (REPLAY_BUDGET / (path.len() * self.graph.cost())).clamp(*SEEDS.start(), *SEEDS.end());
        let seed = (1..=seeds as u64).take_while(|_| needs_luck).find(|seed| self.replays(&path, *seed));
        Some(Route { commands: commands.collect(), moves: path.len() - 1, needs_luck, seed })
    }

    fn replays(&self, path: &[Arrival], seed: u64) -> bool {
        let rules = self.graph.rules;
        let (mut world, mut dice) = (World::new(rules), Pcg32::seed_from_u64(seed));
        path.iter().all(|Arrival { from, by, .. }| {
            let _ = if *from == ROOT {
                Machine::new(rules, &mut world, &mut dice).begin()
            } else {
                let deed = self.graph.deed(*by);
                let keys = text::keys(View { rules, world: &world, school: None }, deed);
                Machine::new(rules, &mut world, &mut dice).make_move(deed, keys)
            };
            self.graph.find(&world) == Some(by.to())
        })
    }
}
