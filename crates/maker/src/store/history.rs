//! The edits that can be undone and redone.

use std::collections::VecDeque;

use super::Change;

/// The most edits that can be undone.
const STEPS: usize = 500;
/// The most bytes of earlier files that are kept for that.
const BYTES: usize = 256 << 20;

#[derive(Clone, Copy)]
pub enum Way {
    Back,
    Forward,
}

#[derive(Default)]
pub struct History {
    /// The changes that lead back, and those that lead forward again. The next of each is its last.
    stacks: [VecDeque<Change>; 2],
    /// The drag or the typing that the last edit was part of.
    pub gesture: Option<u64>,
}

impl History {
    /// An edit that is part of the same gesture as the last is one step with it.
    pub fn record(&mut self, change: Change, gesture: Option<u64>) {
        let [past, future] = &mut self.stacks;
        let mut undo = change.reversed();
        if gesture.is_some() && gesture == self.gesture {
            undo.extend(past.pop_back().unwrap_or_default());
        }
        self.gesture = gesture.filter(|_| !undo.is_empty());
        past.extend(Some(undo).filter(|undo| !undo.is_empty()));
        let mut size: usize = past.iter().map(Change::size).sum();
        while past.len() > STEPS || (size > BYTES && past.len() > 1) {
            size -= past.pop_front().map_or(0, |oldest| oldest.size());
        }
        future.clear();
    }

    pub fn next(&self, way: Way) -> Option<&Change> {
        self.stacks[way as usize].back()
    }

    pub fn take(&mut self, way: Way) -> Option<Change> {
        self.gesture = None;
        self.stacks[way as usize].pop_back()
    }

    /// Notes what came of going one way, so that the other undoes it.
    pub fn went(&mut self, way: Way, change: Change) {
        self.stacks[1 - way as usize].push_back(change.reversed());
    }
}
