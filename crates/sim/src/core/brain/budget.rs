//! The one budget that scripts, quests and the senses of brains share, in operations.

use bevy_ecs::prelude::*;

use super::Brains;

/// Once this many have been done on a tick, scripts wait.
const A_TICK: u64 = 200_000;
/// The most that is owed, so that no save can keep scripts waiting for long.
const MOST_DEBT: u64 = 20 * A_TICK;

/// Quests and senses cannot wait for scripts, so each has a share that it can count on.
pub(crate) const QUESTS_SHARE: usize = 100_000;
pub(super) const SENSES_SHARE: usize = 40_000;

/// The most signals of one tick that are heard.
pub(crate) const MAX_SIGNALS: usize = 256;

impl Brains {
    /// Starts a tick, which pays for whatever the ones before it overspent.
    pub(super) fn renew_budget(&mut self) {
        self.operations = self.operations.saturating_sub(A_TICK).min(MOST_DEBT);
    }

    pub(super) const fn has_budget(&self) -> bool {
        self.operations < A_TICK
    }

    pub(super) const fn spend(&mut self, operations: u64) {
        self.operations = self.operations.saturating_add(operations);
    }
}

pub(crate) fn spend(world: &mut World, operations: usize) {
    world.resource_mut::<Brains>().spend(operations as u64);
}
