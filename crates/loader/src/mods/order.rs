//! The order in which mods apply.

use super::{Choices, Found};

/// The player's order, with new mods last, except that each waits for those that it needs or follows.
pub(super) fn sort(mut waiting: Vec<Found>, choices: &Choices) -> Vec<Found> {
    waiting.sort_by_key(|found| choices.order.iter().position(|id| *id == found.id).unwrap_or(usize::MAX));
    let mut sorted = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |found: &Found| {
            !waiting.iter().any(|other| other.id != found.id && found.manifest.goes_after(&other.id))
        };
        // Mods that follow one another in a circle keep the player's order.
        let next = waiting.iter().position(is_ready).unwrap_or(0);
        sorted.push(waiting.remove(next));
    }
    sorted
}
