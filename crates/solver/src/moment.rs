//! A state that a trial has reached, with the way by which it came there.

use std::sync::Arc;

use skoolyard_sim::Snapshot;

use crate::archive::ShelfId;
use crate::driver::Step;
use crate::plan::Deed;

pub struct Moment {
    pub state: Snapshot,
    pub shelf: ShelfId,
    /// Whether the hero has some cargo in his hands, which makes it a poor time for an errand.
    pub is_laden: bool,
    pub arrival: Option<Arrival>,
}

/// A step, and the moment at which it was begun.
#[derive(Clone)]
pub struct Arrival {
    pub from: Arc<Moment>,
    pub step: Step,
}

impl Drop for Moment {
    /// A long day makes a long chain, which must not be freed by recursion.
    fn drop(&mut self) {
        while let Some(mut earlier) = self.arrival.take().and_then(|it| Arc::into_inner(it.from)) {
            self.arrival = earlier.arrival.take();
        }
    }
}

impl Arrival {
    /// This and those that came before it, the last first.
    pub fn and_earlier(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |it| it.from.arrival.as_ref())
    }

    /// The deeds of those, but for the waits.
    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.and_earlier().map(|it| it.step.deed).filter(|it| *it != Deed::Wait)
    }
}
