//! Trials that go back a few steps in a near miss, change one thing, and do the rest as before.
//!
//! Where several people have to be out of the way at once, fresh errands seldom hit on them all. A repair keeps
//! what has worked so far, and deals with one more.

use std::sync::Arc;

use rand::RngExt;
use rand::seq::IndexedRandom;
use skoolyard_sim::School;

use super::Explorer;
use super::errands::Errand;
use crate::misses::Miss;
use crate::moment::Moment;

impl Explorer {
    /// Puts the school back to the moment that it gives.
    pub(super) fn repair(&mut self, school: &mut School, miss: &Miss) -> (Arc<Moment>, Vec<Errand>) {
        let (mut from, mut errands) = (&miss.last.from, Vec::new());
        for arrival in miss.last.and_earlier() {
            from = &arrival.from;
            errands.push(Errand::Again { step: arrival.step, began: from.state.tick() });
            if self.dice.random_ratio(if from.is_laden { 3 } else { 8 }, 12) {
                break;
            }
        }
        school.restore(&from.state);
        let change = match self.dice.random_range(0..20u32) {
            0..15 => miss
                .obstacles
                .choose(&mut self.dice)
                .and_then(|it| self.remedy(&self.model.outlook(school), *it)),
            15..17 => {
                let pause = self.dice.random_range(60..1400) >> self.dice.random_range(0..3u32);
                Some(Errand::WaitUntil(school.clock().tick + pause))
            }
            17 => self.errand(school, &self.model.outlook(school), from.shelf),
            _ => None,
        };
        match change {
            Some(errand) => errands.push(errand),
            // With nothing to put in, a step is left out.
            None => _ = errands.pop(),
        }
        (from.clone(), errands)
    }
}
