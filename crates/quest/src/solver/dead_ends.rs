//! Finds the moves that leave the player alive, but unable to win.

use rustc_hash::{FxHashMap, FxHashSet};

use super::DeadEnd;
use super::graph::{DIED, FIRST_STATE, Graph, NodeIx, WON};
use super::hope::Hope;
use super::routes::{Arrival, Routes};
use crate::Ending;
use crate::engine::{Lie, World};
use crate::rules::Step;
use crate::rules::vocabulary::Builtin;

const MAX_REPORTED: usize = 10;
/// How many rules may be looked at to rule out a win from states that the search left unfinished.
const PATIENCE: usize = 3_000_000;

/// The nodes from `first_leaving` on are where things were left behind, and so are the likeliest to be lost.
pub(super) fn find(graph: &Graph, routes: &Routes, first_leaving: NodeIx) -> Vec<DeadEnd> {
    let is_dead = dead(graph, routes, first_leaving);
    let mut still_in_time = None;
    let mut causes = FxHashSet::default();
    let mut dead_ends = Vec::new();
    for &node in routes.order.iter().filter(|node| **node >= FIRST_STATE && is_dead[**node]) {
        let Some(arrival) = routes.arrivals[node].filter(|arrival| !is_dead[arrival.from]) else { continue };
        let cause = cause(graph, arrival);
        if causes.contains(&cause) {
            continue;
        }
        // To be too slow for a deadly timer is not to be stuck: that is what it is for.
        let world = graph.world(node);
        if is_dying(graph, &world) {
            let alive = (FIRST_STATE..graph.len()).filter(|node| !is_dead[*node]);
            let alive: &FxHashSet<_> = still_in_time
                .get_or_insert_with(|| alive.map(|node| timeless(graph, graph.world(node))).collect());
            if alive.contains(&timeless(graph, world.clone())) {
                continue;
            }
        }
        causes.insert(cause);
        let place = if arrival.from < FIRST_STATE { world.room } else { graph.nodes[arrival.from].room };
        let left = (0..world.things.len()).filter(|it| world.things[*it].lie == Lie::In(place));
        dead_ends.extend(routes.to(node).map(|route| DeadEnd {
            route,
            room: graph.rules.rooms.keys()[place],
            left: left.map(|object| graph.rules.objects[object].name.clone()).collect(),
            span: graph.rules.rooms[place].span,
        }));
        if dead_ends.len() == MAX_REPORTED {
            break;
        }
    }
    dead_ends
}

/// Whether each node is proved to have no way to a win.
fn dead(graph: &Graph, routes: &Routes, first_leaving: NodeIx) -> Vec<bool> {
    let mut wins = vec![false; graph.len()];
    wins[WON] = true;
    graph.spread_back(&mut wins, |_| true);

    let follows_winner = |node: &NodeIx| routes.arrivals[*node].is_some_and(|arrival| wins[arrival.from]);
    let in_doubt = (first_leaving..graph.len()).chain(FIRST_STATE..first_leaving).filter(|node| !wins[*node]);
    let (likely, others): (Vec<_>, Vec<_>) = in_doubt.partition(follows_winner);
    let mut is_hopeless = vec![false; graph.len()];
    let mut verdicts = FxHashMap::default();
    let mut work = 0;
    for node in likely.into_iter().chain(others) {
        let mut world = graph.world(node);
        world.timers.iter_mut().for_each(|timer| *timer = timer.and(Some(0)));
        work += world.things.len() + world.visited.len();
        is_hopeless[node] = *verdicts.entry(graph.key(&world)).or_insert_with(|| {
            let hope = Hope::new(graph.rules, world, &[]);
            work += hope.work;
            !hope.wins
        });
        if work > PATIENCE {
            break;
        }
    }

    let is_open = |node: NodeIx| wins[node] || !(graph.nodes[node].is_settled || is_hopeless[node]);
    let mut may_win = Vec::from_iter((0..graph.len()).map(is_open));
    graph.spread_back(&mut may_win, |node| !is_hopeless[node]);
    (0..graph.len()).map(|node| node != DIED && !may_win[node]).collect()
}

/// What a dead end is put down to, so that each is reported once and not in all its variations.
fn cause(graph: &Graph, Arrival { from, by, .. }: Arrival) -> (usize, usize, Option<(usize, Vec<usize>)>) {
    let rooms = [from, by.to()].map(|node| graph.nodes[node].room);
    let deed = (from >= FIRST_STATE && rooms[0] == rooms[1]).then(|| graph.deed(by));
    let is_particular = |verb: usize| {
        !matches!(
            graph.rules.vocabulary.verbs[verb].builtin,
            Some(Builtin::Take | Builtin::Drop | Builtin::Wait)
        )
    };
    match deed.filter(|deed| is_particular(deed.verb)) {
        // What is done with an object is the same mistake wherever it is done.
        Some(deed) => (0, 0, Some((deed.verb, deed.objects.clone()))),
        None => (rooms[0], rooms[1], None),
    }
}

fn is_dying(graph: &Graph, world: &World) -> bool {
    let mut running = graph.rules.timers.values().zip(&world.timers).filter(|(_, running)| running.is_some());
    running.any(|(timer, _)| timer.steps().any(|step| *step == Step::End(Ending::Died)))
}

fn timeless(graph: &Graph, mut world: World) -> Vec<u8> {
    world.timers.fill(None);
    graph.key(&world)
}
