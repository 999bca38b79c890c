//! The edits that can be undone and redone. Each is kept as only the bytes that it changed.

use std::collections::VecDeque;
use std::ops::Range;

use skoolyard_content::Package;

/// The most edits that can be undone.
const STEPS: usize = 500;

#[derive(Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
}

impl History {
    pub fn record(&mut self, before: &Package, after: &Package) {
        self.past.push_back(Step::between(after, before));
        self.past.drain(..self.past.len().saturating_sub(STEPS));
        self.future.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The files as they were before the last edit.
    pub fn undo(&mut self, now: &Package) -> Option<Package> {
        let earlier = self.past.pop_back()?.take_from(now);
        self.future.push(Step::between(&earlier, now));
        Some(earlier)
    }

    pub fn redo(&mut self, now: &Package) -> Option<Package> {
        let later = self.future.pop()?.take_from(now);
        self.past.push_back(Step::between(&later, now));
        Some(later)
    }
}

/// The name of each file that changes, a stretch of it, and what goes there instead.
struct Step(Vec<(String, Range<usize>, Box<[u8]>)>);

impl Step {
    fn between(from: &Package, to: &Package) -> Self {
        let changed = from.files.iter().zip(to.files.values()).filter(|((_, old), new)| old != new);
        let splices = changed.map(|((name, old), new)| {
            let head = old.iter().zip(new.iter()).take_while(|(a, b)| a == b).count();
            let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
            let tail = tails.take_while(|(a, b)| a == b).count();
            (name.clone(), head..old.len() - tail, new[head..new.len() - tail].into())
        });
        Self(splices.collect())
    }

    fn take_from(self, from: &Package) -> Package {
        let mut to = from.clone();
        for (name, stretch, bytes) in self.0 {
            let old = &from.files[&name];
            to.files.insert(name, [&old[..stretch.start], &bytes, &old[stretch.end..]].concat().into());
        }
        to
    }
}
