//! Leaves things behind wherever there may be no going back for them.

use rustc_hash::FxHashSet;

use super::graph::{FIRST_STATE, Graph, Reach};
use crate::engine::Deed;
use crate::rules::vocabulary::{Builtin, Vocabulary};
use crate::rules::{ObjectIx, RoomIx, Rules, Step, Test};

pub(super) fn explore(graph: &mut Graph, budget: u64) {
    let places = places(graph.rules);
    let (known, limit) = (graph.len(), graph.spent + budget);
    let (mut loads, mut piles) = (FxHashSet::default(), FxHashSet::default());
    for node in FIRST_STATE..known {
        let from = graph.nodes[node].room;
        let ends = graph.nodes[node].edges.iter().filter(|edge| edge.to() >= FIRST_STATE);
        let ends = ends.map(|edge| graph.nodes[edge.to()].room).filter(|to| places[*to] != places[from]);
        for to in Vec::from_iter(ends) {
            let load = Vec::from_iter(graph.world(node).carried().filter(|it| graph.survey.is_useful[*it]));
            if graph.spent < limit && loads.insert((from, to, load.clone())) {
                for pile in piles_of(&load).filter(|pile| piles.insert((from, to, pile.clone()))) {
                    graph.add_move(node, &Deed::new(Vocabulary::stock(Builtin::Drop), pile, None));
                }
            }
        }
    }
    graph.explore(Reach::Tidy, known, limit.saturating_sub(graph.spent));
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
