//! Works out which item of a list has become which.

use super::tree::Node;

/// What has become of one place in a list. The steps come in the order of both lists.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Kept { old: &'a Node, new: &'a Node },
    Removed,
    Added(&'a Node),
}

/// Rows are known by their IDs, and other items by their values. Those between are taken to be edited.
pub fn align<'a>(mut old: &[&'a Node], mut new: &'a [Node]) -> Vec<Step<'a>> {
    let is_same = |a: &Node, b: &Node| a.key == b.key && (!a.key.is_empty() || a.source == b.source);
    let mut steps = Vec::new();
    while !(old.is_empty() && new.is_empty()) {
        let surplus = old.len().abs_diff(new.len());
        let step = match (old, new) {
            ([], [added, ..]) => Step::Added(added),
            ([was, later @ ..], [now, rest @ ..]) => {
                if is_same(was, now) {
                    Step::Kept { old: was, new: now }
                } else if old.len() > new.len() && later[..surplus].iter().any(|it| is_same(it, now)) {
                    Step::Removed
                } else if old.len() < new.len() && rest[..surplus].iter().any(|it| is_same(was, it)) {
                    Step::Added(now)
                } else {
                    Step::Kept { old: was, new: now }
                }
            }
            _ => Step::Removed,
        };
        old = &old[usize::from(!matches!(step, Step::Added(_)))..];
        new = &new[usize::from(!matches!(step, Step::Removed))..];
        steps.push(step);
    }
    steps
}
