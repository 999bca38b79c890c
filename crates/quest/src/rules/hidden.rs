//! Finds actions and exits that an earlier one always runs in place of.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use skoolyard_content::{Diagnostic, Report};

use super::{Action, ActionIx, Rules};

/// How many rivals each action is compared with, which keeps the work linear.
const RIVALS: usize = 32;

pub(super) fn warn(rules: &Rules, report: &mut Report) {
    for (hidden, by, noun) in rules.hidden() {
        let problem = Diagnostic::warning(format!("this {noun} is hidden by an earlier one, and never runs"))
            .at(rules.actions[hidden].span)
            .related(rules.actions[by].span, "this always comes first")
            .help("put the one with more in its `when` first");
        report.push(problem);
    }
}

impl Rules {
    /// Each hidden action, with the one that hides it and what to call them.
    pub(crate) fn hidden(&self) -> Vec<(ActionIx, ActionIx, &'static str)> {
        let mut found = Vec::new();
        let lists =
            self.rooms.values().map(|room| &room.actions).chain(self.objects.values().map(|it| &it.actions));
        for list in lists.map(|range| Vec::from_iter(range.clone())).chain([self.lone_actions.clone()]) {
            let calls = list.into_iter().map(|index| {
                let Action { verbs, with, .. } = &self.actions[index];
                (index, verbs.iter().map(|verb| (*verb, *with)).collect())
            });
            self.find_hidden(calls, "action", &mut found);
        }
        for room in self.rooms.values() {
            self.find_hidden(room.exits.iter().map(|(way, exit)| (*exit, vec![*way])), "exit", &mut found);
        }
        found
    }

    /// An action is hidden if every way of calling for it is.
    fn find_hidden<Call: Eq + Hash>(
        &self,
        list: impl Iterator<Item = (ActionIx, Vec<Call>)>,
        noun: &'static str,
        found: &mut Vec<(ActionIx, ActionIx, &'static str)>,
    ) {
        let mut earlier = FxHashMap::<Call, Vec<ActionIx>>::default();
        for (index, calls) in list {
            let rival = |call| {
                let mut rivals = earlier.get(call)?.iter().take(RIVALS).copied();
                rivals.find(|rival| hides(&self.actions[*rival], &self.actions[index]))
            };
            if let Some([by, ..]) = calls.iter().map(rival).collect::<Option<Vec<_>>>().as_deref() {
                found.push((index, *by, noun));
            }
            calls.into_iter().for_each(|call| earlier.entry(call).or_default().push(index));
        }
    }
}

fn hides(earlier: &Action, later: &Action) -> bool {
    earlier.every.is_none()
        && earlier.when.len() <= RIVALS
        && earlier.when.iter().all(|test| !test.is_random() && later.when.contains(test))
}
