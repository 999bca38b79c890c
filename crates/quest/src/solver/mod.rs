//! Plays an adventure every way, to find a shortest win, the dead ends and what is never reached.
//!
//! The trap is `drop`: ten objects in twenty rooms make more states than could ever be stored. So the
//! search widens in three rounds, each with its own budget:
//!
//! 1. Things are put down only where some rule minds their being carried. This finds the win: the nearest, or
//!    if there are too many states for that, whichever comes of always pressing on.
//! 2. One or two things, or all, are left behind at each crossing that may have no way back.
//! 3. Anything is put down anywhere. A small adventure is finished off here, and is then fully proved.
//!
//! Whatever is reported is true. What the budget did not settle is listed as unproved.

mod dead_ends;
mod findings;
mod graph;
mod hope;
mod key;
mod leavings;
mod luck;
mod moves;
mod routes;
mod survey;
mod unreached;

use skoolyard_content::Report;

pub use findings::{DeadEnd, Findings, Route, Verdict};
use graph::{Graph, Order, Reach};
use hope::Hope;
use routes::Routes;
use survey::Survey;
use unreached::Proof;

use crate::Rules;

/// How many moves each round may try. In a big adventure, each move counts for more.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// For as long as no win has been found.
    pub win: u64,
    /// The rest of the first round.
    pub tidy: u64,
    pub leavings: u64,
    pub untidy: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { win: 12_000_000, tidy: 500_000, leavings: 150_000, untidy: 250_000 }
    }
}

/// Searches a text adventure. Now and then, `progress` is told how many states have been found.
pub fn solve(rules: &Rules, budget: Budget, progress: &mut dyn FnMut(usize)) -> Findings {
    let hope = Hope::at_start(rules);
    let survey = Survey::new(rules);
    let mut graph = Graph::new(rules, &survey, progress);
    let to_win = if hope.wins { budget.win / 3 } else { 0 };
    graph.seek_win(Reach::Tidy, Order::Nearest, to_win);
    graph.seek_win(Reach::Tidy, Order::Furthest, to_win);
    let was_tidy_finished = graph.explore(Reach::Tidy, 0, budget.tidy);
    if !graph.is_settled() {
        graph.seek_win(Reach::Untidy, Order::Nearest, to_win);
    }
    // The later rounds add states that they do not finish with, which takes nothing from what is proved by now.
    let (was_settled, was_shortest) = (graph.is_settled(), Routes::new(&graph).is_win_shortest());
    let suspects = if graph.is_won() { leavings::explore(&mut graph, budget.leavings) } else { Vec::new() };
    graph.explore(Reach::Untidy, 0, budget.untidy);

    let routes = Routes::new(&graph);
    let proof = match (graph.is_whole(), was_settled || graph.is_settled()) {
        (true, _) => Proof::Everything,
        (_, true) => Proof::WhatMatters,
        _ => Proof::Nothing,
    };
    let verdict = match routes.to(graph::WON) {
        Some(route) => Verdict::Won { is_shortest: was_shortest || routes.is_win_shortest(), route },
        None if !rules.has_win() => Verdict::Tour,
        None if !hope.wins || proof != Proof::Nothing => Verdict::Impossible,
        None => Verdict::Unknown,
    };
    let (unreached, in_doubt) = unreached::sort_out(rules, &hope, Some((&graph.coverage, &survey, proof)));
    let mut findings = Findings {
        dead_ends: if graph.is_won() { dead_ends::find(&graph, &routes, &suspects) } else { Vec::new() },
        verdict,
        unreached,
        unproved: Vec::new(),
        states: graph.states(),
        win: rules.win,
    };
    findings.own_up(proof == Proof::Everything, was_tidy_finished, &in_doubt);
    findings
}

/// Reports what can never happen in a quest, even if the school does whatever the quest could wish.
pub fn examine_quest(rules: &Rules, report: &mut Report) {
    let hope = Hope::at_start(rules);
    if rules.has_win() && !hope.wins {
        report.push(findings::impossible("quest", rules.win));
    }
    unreached::sort_out(rules, &hope, None).0.into_iter().for_each(|problem| report.push(problem));
}
