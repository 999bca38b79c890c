//! Finds the moves that leave the player alive, but unable to win.

use rustc_hash::{FxHashMap, FxHashSet};

use super::DeadEnd;
use super::graph::{DIED, FIRST_STATE, Graph, NodeIx, WON};
use super::hope::Hope;
use super::routes::{Arrival, Routes};
use crate::Ending;
use crate::engine::{Deed, Lie, World};
use crate::rules::vocabulary::Builtin;
use crate::rules::{ObjectIx, RoomIx, Step};

const MAX_REPORTED: usize = 10;
/// How many rules may be looked at to rule out a win from states that the search left unfinished.
const PATIENCE: usize = 3_000_000;

/// The `suspects` are the likeliest states to be lost, and are looked at first.
pub(super) fn find(graph: &Graph, routes: &Routes, suspects: &[NodeIx]) -> Vec<DeadEnd> {
    let mut wins = vec![false; graph.len()];
    wins[WON] = true;
    graph.spread_back(&mut wins, |_| true);
    let is_dead = dead(graph, routes, &wins, suspects);
    let mut still_in_time = None;
    let mut reported = Vec::<(Cause, Vec<ObjectIx>)>::new();
    let mut dead_ends = Vec::new();
    let entries =
        routes.order.iter().filter(|node| is_dead[**node]).filter_map(|node| routes.arrivals[*node]);
    // Where the state before is in doubt, the fatal move may have come earlier, so those are a last resort.
    let (sure, unsure): (Vec<_>, Vec<_>) =
        entries.filter(|it| !is_dead[it.from]).partition(|it| wins[it.from]);
    for arrival in sure.into_iter().chain(unsure) {
        if dead_ends.len() == MAX_REPORTED || !(wins[arrival.from] || dead_ends.is_empty()) {
            break;
        }
        let (cause, world) = (cause(graph, arrival), graph.world(arrival.by.to()));
        let place = if arrival.from < FIRST_STATE { world.room } else { graph.nodes[arrival.from].room };
        let is_left = |object: &ObjectIx| world.things[*object].lie == Lie::In(place);
        let left = Vec::from_iter((0..world.things.len()).filter(|it| is_left(it) && cause.deed.is_none()));
        if reported.iter().any(|(known, pile)| *known == cause && pile.iter().all(is_left)) {
            continue;
        }
        // To be too slow for a deadly timer is not to be stuck: that is what it is for.
        if is_dying(graph, &world) {
            let alive = (FIRST_STATE..graph.len()).filter(|node| !is_dead[*node]);
            let alive: &FxHashSet<_> = still_in_time
                .get_or_insert_with(|| alive.map(|node| timeless(graph, graph.world(node))).collect());
            if alive.contains(&timeless(graph, world.clone())) {
                continue;
            }
        }
        dead_ends.extend(routes.to(arrival.by.to()).map(|route| DeadEnd {
            route,
            room: graph.rules.rooms.keys()[place],
            left: left.iter().map(|object| graph.rules.objects[*object].name.clone()).collect(),
            span: graph.rules.rooms[place].span,
        }));
        reported.push((cause, left));
    }
    dead_ends
}

/// Whether each node is proved to have no way to a win.
fn dead(graph: &Graph, routes: &Routes, wins: &[bool], suspects: &[NodeIx]) -> Vec<bool> {
    let follows_winner = |node: &NodeIx| routes.arrivals[*node].is_some_and(|arrival| wins[arrival.from]);
    let (likely, others): (Vec<_>, Vec<_>) = (FIRST_STATE..graph.len()).partition(follows_winner);
    let mut is_hopeless = vec![false; graph.len()];
    let mut verdicts = FxHashMap::default();
    let mut work = 0;
    for node in suspects.iter().copied().chain(likely).chain(others).filter(|node| !wins[*node]) {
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
#[derive(PartialEq)]
struct Cause {
    rooms: Option<[RoomIx; 2]>,
    deed: Option<Deed>,
}

fn cause(graph: &Graph, Arrival { from, by, .. }: Arrival) -> Cause {
    let rooms = [from, by.to()].map(|node| graph.nodes[node].room);
    let deed = (from >= FIRST_STATE && rooms[0] == rooms[1]).then(|| graph.deed(by));
    let is_particular = |verb: usize| {
        !matches!(
            graph.rules.vocabulary.verbs[verb].builtin,
            Some(Builtin::Take | Builtin::Drop | Builtin::Wait)
        )
    };
    // What is done with an object is the same mistake wherever it is done.
    let deed = deed.filter(|deed| is_particular(deed.verb)).cloned();
    Cause { rooms: deed.is_none().then_some(rooms), deed }
}

fn is_dying(graph: &Graph, world: &World) -> bool {
    let mut running = graph.rules.timers.values().zip(&world.timers).filter(|(_, running)| running.is_some());
    running.any(|(timer, _)| timer.steps().any(|step| *step == Step::End(Ending::Died)))
}

fn timeless(graph: &Graph, mut world: World) -> Vec<u8> {
    world.timers.fill(None);
    graph.key(&world)
}
