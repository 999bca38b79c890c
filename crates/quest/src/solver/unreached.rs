//! The rooms, objects, actions and points that no way of playing reaches.

use rustc_hash::FxHashSet;
use skoolyard_content::{Diagnostic, Span};

use super::hope::Hope;
use super::survey::Survey;
use crate::engine::Coverage;
use crate::rules::{Action, ActionIx, ActionKind, Rules, Test};

/// What the search has seen all of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proof {
    Nothing,
    /// All but the actions that only show text.
    WhatMatters,
    Everything,
}

/// Whether an action has done what it is there for. One that needs `Never` is there to refuse.
pub(super) fn is_covered(action: &Action, tried: bool, succeeded: bool) -> bool {
    succeeded || (tried && action.needs.contains(&Test::Never))
}

/// A warning for each thing that is proved to be out of reach, and the names of those that only seem to be.
pub(super) fn sort_out(
    rules: &Rules,
    hope: &Hope,
    search: Option<(&Coverage, &Survey, Proof)>,
) -> (Vec<Diagnostic>, Vec<String>) {
    let (seen, proof) = search.map_or((&hope.may, Proof::Nothing), |(seen, _, proof)| (seen, proof));
    let mut sorter = Sorter { seen, may: &hope.may, proof, never: Vec::new(), in_doubt: Vec::new() };
    let hidden = FxHashSet::from_iter(rules.hidden().into_iter().map(|(hidden, ..)| hidden));
    let actions = |sorter: &mut Sorter, owner: &str, list: &mut dyn Iterator<Item = ActionIx>| {
        for index in list.filter(|action| !hidden.contains(action)) {
            let action = &rules.actions[index];
            let name = match action.kind {
                ActionKind::Event => format!("an event of {owner}"),
                _ => format!("the action `{}` of {owner}", rules.vocabulary.phrase(action.verbs[0])),
            };
            let never = if seen.tried[index] { "can never succeed" } else { "can never run" };
            let matters = search.is_some_and(|(_, survey, _)| survey.matters[index]);
            sorter.check(name, never, action.span, matters, |it| {
                is_covered(action, it.tried[index], it.succeeded[index])
            });
        }
    };
    for (index, (id, room)) in rules.rooms.iter().enumerate() {
        let name = format!("the room `{id}`");
        if sorter.check(name.clone(), "can never be reached", room.span, true, |it| it.entered[index]) {
            actions(&mut sorter, &name, &mut room.actions.clone().chain(room.on_enter.iter().copied()));
        }
    }
    for (index, (id, object)) in rules.objects.iter().enumerate() {
        let name = format!("the object `{id}`");
        if sorter.check(name.clone(), "can never be reached", object.span, true, |it| {
            it.reached[index] || it.paid[index]
        }) {
            actions(&mut sorter, &name, &mut object.actions.clone());
            let is_paid = |it: &Coverage| it.paid[index] || object.points == 0;
            sorter.check(format!("the points for {name}"), "can never be earned", object.span, true, is_paid);
        }
    }
    let events =
        rules.on_begin.iter().chain(&rules.on_turn).chain(rules.on_school.iter().map(|(_, action)| action));
    let owner = if rules.is_quest() { "the quest" } else { "the adventure" };
    actions(&mut sorter, owner, &mut rules.lone_actions.iter().chain(events).copied());
    for (index, (id, award)) in rules.awards.iter().enumerate() {
        sorter.check(format!("the points `{id}`"), "can never be earned", award.span, true, |it| {
            it.awarded[index]
        });
    }
    (sorter.never, sorter.in_doubt)
}

struct Sorter<'a> {
    seen: &'a Coverage,
    may: &'a Coverage,
    proof: Proof,
    never: Vec<Diagnostic>,
    in_doubt: Vec<String>,
}

impl Sorter<'_> {
    /// Says whether the thing was reached.
    fn check(
        &mut self,
        name: String,
        never: &str,
        span: Span,
        matters: bool,
        is_in: impl Fn(&Coverage) -> bool,
    ) -> bool {
        if is_in(self.seen) {
            return true;
        } else if !is_in(self.may)
            || self.proof == Proof::Everything
            || (matters && self.proof == Proof::WhatMatters)
        {
            self.never.push(Diagnostic::warning(format!("{name} {never}")).at(span));
        } else {
            self.in_doubt.push(name);
        }
        false
    }
}
