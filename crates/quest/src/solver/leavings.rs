//! Leaves things behind wherever there may be no going back for them.

use rustc_hash::FxHashSet;

use super::graph::{FIRST_STATE, Graph, NodeIx, Reach};
use crate::engine::{Deed, Second, View};
use crate::rules::vocabulary::{Builtin, Vocabulary};
use crate::rules::{ObjectIx, RoomIx, Rules, Step, Test};

/// The most moves spent waiting for the timers to run out, and shut whatever they hold open.
const LONGEST_WAIT: usize = 50;

/// Gives the states in which each pile has been left behind.
pub(super) fn explore(graph: &mut Graph, budget: u64) -> Vec<NodeIx> {
    let places = places(graph.rules);
    let (known, limit) = (graph.len(), graph.spent + budget);
    let (mut loads, mut piles) = (FxHashSet::default(), FxHashSet::default());
    let mut suspects = Vec::new();
    for node in FIRST_STATE..known {
        let from = graph.nodes[node].room;
        let edges = graph.nodes[node].edges.iter().filter(|edge| edge.to() >= FIRST_STATE);
        let crossings = edges
            .map(|edge| (*edge, graph.nodes[edge.to()].room))
            .filter(|(_, to)| places[*to] != places[from]);
        for (edge, to) in Vec::from_iter(crossings) {
            let load = Vec::from_iter(graph.world(node).carried().filter(|it| graph.survey.is_useful[*it]));
            if graph.spent < limit && loads.insert((from, to, load.clone())) {
                let crossing = graph.deed(edge).clone();
                for pile in piles_of(&load).filter(|pile| piles.insert((from, to, pile.clone()))) {
                    if graph.spent >= limit {
                        break;
                    }
                    suspects.extend(leave_behind(graph, node, pile, &crossing));
                }
            }
        }
    }
    graph.explore(Reach::Tidy, known, limit.saturating_sub(graph.spent));
    suspects
}

fn leave_behind(graph: &mut Graph, from: NodeIx, pile: Vec<ObjectIx>, crossing: &Deed) -> Option<NodeIx> {
    let mut node = graph.add_move(from, &Deed::new(Vocabulary::stock(Builtin::Drop), pile, None))?;
    let world = graph.world(node);
    let reach = Vec::from_iter(View { rules: graph.rules, world: &world, school: None }.in_reach());
    let is_possible = crossing.objects.iter().all(|object| reach.contains(object))
        && !matches!(crossing.second, Second::Object(with) if !reach.contains(&with));
    if world.room == graph.nodes[from].room && is_possible {
        node = graph.add_move(node, crossing)?;
    }
    let wait = Deed::new(Vocabulary::stock(Builtin::Wait), None, None);
    for _ in 0..LONGEST_WAIT {
        let is_ticking = graph.world(node).timers.iter().any(Option::is_some);
        let Some(later) = is_ticking.then(|| graph.add_move(node, &wait)).flatten() else { break };
        node = later;
    }
    Some(node)
}

/// Each object, each pair, and all of them.
fn piles_of(load: &[ObjectIx]) -> impl Iterator<Item = Vec<ObjectIx>> {
    let pairs =
        (0..load.len()).flat_map(move |last| (0..last).map(move |first| vec![load[first], load[last]]));
    load.iter().map(|object| vec![*object]).chain(pairs).chain((load.len() > 2).then(|| load.to_vec()))
}

/// For each room, the first of those joined to it by two-way exits that, once open, stay so.
fn places(rules: &Rules) -> Vec<RoomIx> {
    let mut is_lasting = vec![true; rules.flags.len()];
    for step in rules.steps() {
        if let Step::Set(flag, 0) | Step::Add(flag, ..0) = step {
            is_lasting[*flag] = false;
        }
    }
    let lasts = |test: &Test| match test {
        Test::Flag(flag) | Test::AtLeast(flag, _) => is_lasting[*flag],
        other => matches!(other, Test::Visited(_) | Test::Score(_)),
    };
    let free_exits = |room: RoomIx| {
        let exits = rules.rooms[room].exits.iter().map(|(_, exit)| &rules.actions[*exit]);
        exits.filter(|exit| exit.when.iter().chain(&exit.needs).all(lasts)).filter_map(|exit| {
            match &exit.then[..] {
                [Step::Travel(rooms)] if rooms.len() == 1 => Some(rooms[0]),
                _ => None,
            }
        })
    };
    let mut places = vec![None; rules.rooms.len()];
    for first in 0..places.len() {
        let mut waiting = vec![first];
        while let Some(room) = waiting.pop() {
            if places[room].is_none() {
                places[room] = Some(first);
                waiting.extend(free_exits(room).filter(|next| free_exits(*next).any(|back| back == room)));
            }
        }
    }
    places.into_iter().flatten().collect()
}
