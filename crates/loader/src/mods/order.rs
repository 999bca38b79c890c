//! The order in which mods apply.

use super::{Choices, Found, Names};

/// The player's order, with new mods last, except that each waits for those that it needs or follows.
pub(super) fn sort(mut mods: Vec<Found>, choices: &Choices) -> Vec<Found> {
    mods.sort_by_cached_key(|found| {
        choices.order.iter().position(|id| *id == found.id).unwrap_or(usize::MAX)
    });
    let names = Vec::from_iter(mods.iter().map(Found::names));
    let waits_for = |found: &Found| {
        let is_awaited = |other: &Names| other.id != found.id && found.manifest.goes_after(other);
        Vec::from_iter((0..mods.len()).filter(|&other| is_awaited(&names[other])))
    };
    let awaited = Vec::from_iter(mods.iter().map(waits_for));
    let mut waiting = Vec::from_iter(mods.into_iter().map(Some));
    let next = || {
        let is_waiting = |index: &usize| waiting[*index].is_some();
        let left = || (0..waiting.len()).filter(is_waiting);
        // Mods that follow one another in a circle keep the player's order.
        let next = left().find(|&index| !awaited[index].iter().any(is_waiting)).or(left().next())?;
        waiting[next].take()
    };
    std::iter::from_fn(next).collect()
}
