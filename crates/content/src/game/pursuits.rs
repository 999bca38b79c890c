//! Duties and heeds. The steps of each become a command list, so that stacks, saves and edits treat all alike.

use super::Game;
use crate::layer::Map;
use crate::schema::{Content, Duty, Heed, Layer};
use crate::{Command, EVERYONE, Id, List, Spanned, Table, Text};

/// A duty or a heed.
#[derive(Clone, Copy, Debug)]
pub struct Pursuit {
    /// Its ID among its owner's.
    pub key: Id,
    /// The character or group whose it is, or `"*"`.
    pub owner: Id,
    pub label: Text,
    pub icon: Option<Id>,
    /// For a heed, the index of its owner in `heeds`, and its own there.
    heed: Option<(usize, usize)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pursuits {
    pub by_list: Map<Pursuit>,
    /// For each owner: the list of each duty, and its place in `routines`.
    duties: Map<Vec<(Id, usize, usize)>>,
    /// For each owner: the stimulus and the list of each heed.
    heeds: Map<Vec<(Id, Id)>>,
}

fn duty_list(owner: Id, key: Id) -> Id {
    Id::new(&format!("{owner}: {key}"))
}

fn heed_list(owner: Id, key: Id) -> Id {
    Id::new(&format!("{owner} heeds: {key}"))
}

impl Layer {
    /// Its `lists` and the steps of its duties and heeds, under the IDs that the game has for them.
    pub fn all_lists(&self) -> Table<List<Command>> {
        let mut lists = self.lists.clone();
        for (&owner, duties) in self.routines.rows() {
            for (&key, duty) in duties.value.rows() {
                lists.row(Spanned::new(duty_list(owner, key), duty.span)).clone_from(&duty.value.steps);
            }
        }
        for (&owner, heeds) in self.heeds.rows() {
            for (&key, heed) in heeds.value.rows() {
                lists.row(Spanned::new(heed_list(owner, key), heed.span)).clone_from(&heed.value.steps);
            }
        }
        lists
    }
}

impl Pursuits {
    pub fn new(Content { routines, heeds, lists, .. }: &mut Content) -> Self {
        let mut all = Self::default();
        for (row, (owner, duties)) in routines.iter().enumerate() {
            for (index, (&key, duty)) in duties.iter().enumerate() {
                let list = duty_list(*owner, key);
                lists.insert(list, duty.steps.clone());
                all.by_list.insert(
                    list,
                    Pursuit {
                        key,
                        owner: *owner,
                        label: duty.label.unwrap_or(key),
                        icon: duty.icon,
                        heed: None,
                    },
                );
                all.duties.entry(*owner).or_default().push((list, row, index));
            }
        }
        for (row, (owner, heeds)) in heeds.iter().enumerate() {
            for (index, (&key, heed)) in heeds.iter().enumerate() {
                let list = heed_list(*owner, key);
                lists.insert(list, heed.steps.clone());
                let label = heed.label.unwrap_or(key);
                all.by_list.insert(
                    list,
                    Pursuit { key, owner: *owner, label, icon: heed.icon, heed: Some((row, index)) },
                );
                all.heeds.entry(*owner).or_default().push((heed.notices, list));
            }
        }
        all
    }
}

impl Game {
    /// The duty or heed whose steps are this list.
    pub fn pursuit(&self, list: Id) -> Option<&Pursuit> {
        self.pursuits.by_list.get(&list)
    }

    pub fn heed(&self, list: Id) -> Option<&Heed> {
        self.pursuit(list)?.heed.map(|(row, index)| &self.heeds[row][index])
    }

    /// Someone's duties, each with its list: his own, then his groups', then everyone's.
    pub fn duties_of(&self, who: Id) -> impl Iterator<Item = (Id, &Duty)> {
        let duties = self.rows_for(&self.pursuits.duties, who).flatten();
        duties.map(|&(list, row, index)| (list, &self.routines[row][index]))
    }

    /// The stimulus and the list of each of someone's heeds, in the same order. The hero is not among `"*"`.
    pub fn heeds_of(&self, who: Id) -> impl Iterator<Item = (Id, Id)> {
        let is_own = move |list| self.pursuit(list).is_some_and(|it| it.owner != EVERYONE);
        let heeds = self.rows_for(&self.pursuits.heeds, who).flatten().copied();
        heeds.filter(move |(_, list)| who != self.hero_id() || is_own(*list))
    }
}
