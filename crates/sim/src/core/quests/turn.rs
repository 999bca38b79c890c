//! Lets one quest hear of a tick, within its allowance.

use bevy_ecs::prelude::*;
use skoolyard_content::{Game, Id, Point, fingerprint};
use skoolyard_quest::{Event as News, Output, Quest};

use super::host::Host;
use super::{Progress, QuestRules, Quests, apply, with_quest};
use crate::core::clock::Clock;
use crate::core::dice::Seed;

/// For timers and `Turn` actions.
const TICKS_PER_MOVE: u64 = 20;

/// One quest's part of a tick, and the operations that it may take and has taken.
pub(super) struct Turn {
    id: Id,
    allowance: usize,
    pub work: usize,
}

impl Turn {
    pub const fn new(id: Id, allowance: usize) -> Self {
        Self { id, allowance, work: 0 }
    }

    /// `deed` is what the hero has chosen to do, until some quest does it.
    pub fn take(
        &mut self,
        world: &mut World,
        game: &Game,
        news: &[News],
        struck: &[Point],
        deed: &mut Option<Id>,
    ) {
        self.begin(world, game);
        let host = Host { world, game };
        let Some(quest) = world.resource::<Quests>().get(self.id) else { return };
        let chosen = deed.and_then(|label| {
            let label = label.as_str().to_lowercase();
            quest.offered(&host).into_iter().find(|offer| offer.label.to_lowercase() == label)
        });
        let is_struck = |site| !struck.is_empty() && host.point(site).is_some_and(|at| struck.contains(&at));
        let hits = Vec::from_iter(
            quest.lying().filter(|(_, site)| is_struck(*site)).map(|(item, _)| News::Hit(item.id)),
        );
        if let Some(offer) = chosen {
            *deed = None;
            self.play(world, game, |quest, host| quest.perform(&offer, host));
        }
        for news in news.iter().chain(&hits) {
            self.play(world, game, |quest, host| quest.raise(news, host));
        }
        if world.resource::<Clock>().tick.is_multiple_of(TICKS_PER_MOVE) {
            self.play(world, game, |quest, host| quest.pass_move(host));
        }
    }

    fn begin(&mut self, world: &mut World, game: &Game) {
        let id = self.id;
        let is_new = !world.resource::<Quests>().begun.contains_key(&id);
        let Some(rules) = world.resource::<QuestRules>().0.get(&id).filter(|_| is_new) else { return };
        let seed = world.resource::<Seed>().for_one(fingerprint(id.as_str()), world.resource::<Clock>().tick);
        let (quest, outputs) = Quest::begin(rules.clone(), seed, &Host { world, game });
        self.work += quest.work();
        world.resource_mut::<Quests>().begun.insert(id, Progress::Playing(quest.into()));
        outputs.into_iter().for_each(|output| apply(world, game, id, output));
    }

    /// Lets the quest run with a view of the school, and then does what it asks for.
    fn play(&mut self, world: &mut World, game: &Game, run: impl FnOnce(&mut Quest, &Host) -> Vec<Output>) {
        let Some(left) = self.allowance.checked_sub(self.work) else { return };
        let outputs = with_quest(world, game, self.id, |quest, host| {
            quest.allow(left);
            let outputs = run(quest, host);
            self.work += 1 + quest.work();
            outputs
        });
        outputs.into_iter().flatten().for_each(|output| apply(world, game, self.id, output));
    }

    pub const fn is_overspent(&self) -> bool {
        self.work > self.allowance
    }
}
