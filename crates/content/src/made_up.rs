//! Text that scripts and quests make up during play.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::Symbol;

impl Symbol {
    /// Puts it in the name table, unless play has used up its allowance of that, which never shrinks.
    pub fn made_up(text: &str) -> Option<Self> {
        const ALLOWANCE: usize = 32 << 20;
        const OVERHEAD: usize = 48;
        static SPENT: AtomicUsize = AtomicUsize::new(0);
        let spend = |spent: usize| (spent < ALLOWANCE).then_some(spent + text.len() + OVERHEAD);
        Self::existing(text).or_else(|| {
            SPENT.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend).is_ok().then(|| Self::new(text))
        })
    }
}
