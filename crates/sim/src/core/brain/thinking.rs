//! Waking a brain for its alarms, timers and mail, and calling the hooks that it is owed.

use bevy_ecs::prelude::*;
use skoolyard_content::Game;
use skoolyard_content::schema::Plain;
use skoolyard_script::Hook;

use super::activities::end;
use super::{Brain, Brains, Mind, Owner, Thinker, Why, holds};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::wiring::hooks;

/// The start of a tick: each brain in turn hears its alarms, its timers and its mail.
pub(crate) fn think(world: &mut World, game: &Game) {
    let now = world.resource::<Clock>().tick;
    let brains = world.resource_mut::<Brains>().into_inner();
    brains.renew_budget();
    let mut awake = Vec::new();
    for (id, brain) in &mut brains.of {
        brain.effort = 0;
        awake.extend(brain.has_news(now).then_some(*id));
    }
    for id in awake {
        if let Some(entity) = world.actor(id) {
            Thinker { entity, id }.wake(world, game, now);
        }
    }
}

impl Brain {
    /// Whether there is anything to wake it for. A brain that is only waiting costs no more than this.
    fn has_news(&self, now: u64) -> bool {
        let is_due = |mind: &Mind| mind.version.is_none() || mind.timers.iter().any(|(due, _)| *due <= now);
        self.ending.is_some()
            || self.is_paused
            || self.senses.may_be_paused
            || !self.mail.is_empty()
            || self.overdue(now).is_some()
            || self.minds().any(is_due)
    }

    /// The outermost activity whose alarm has gone off.
    fn overdue(&self, now: u64) -> Option<usize> {
        self.running.iter().position(|running| running.deadline.is_some_and(|deadline| deadline <= now))
    }
}

impl Thinker {
    fn wake(self, world: &mut World, game: &Game, now: u64) {
        if let Some(depth) = self.brain(world).overdue(now) {
            end(world, game, self, depth, Why::Alarm);
        }
        let brain = self.brain_mut(world);
        // An errand puts off his timers.
        let owners = (!brain.is_on_errand).then(|| brain.owners());
        for owner in owners.into_iter().flatten() {
            let due = brain
                .mind_mut(owner)
                .map(|mind| Vec::from_iter(mind.timers.extract_if(.., |(due, _)| *due <= now)));
            due.into_iter()
                .flatten()
                .for_each(|(_, name)| brain.post(Hook::OnTimer, vec![Plain::Text(name)]));
        }
        while self.catch_up(world, game) && !self.brain(world).is_paused && self.can_afford_everyone(world) {
            let Some((hook, args)) = self.brain_mut(world).mail.pop_front() else { return };
            self.tell_everyone(world, game, hook, &args);
        }
    }

    fn can_afford_everyone(self, world: &World) -> bool {
        self.can_afford(world, self.brain(world).minds().count())
    }

    /// Tells each of his scripts but the workers that are stopping.
    fn tell_everyone(self, world: &mut World, game: &Game, hook: Hook, args: &[Plain]) {
        for owner in self.brain(world).owners() {
            let ending = self.brain(world).ending;
            if !matches!((owner, ending), (Owner::Worker(depth), Some((left, _))) if depth >= left) {
                self.call(world, game, owner, hook, args);
            }
        }
    }

    /// Calls the hooks that are owed: of stopping, of new scripts and of pauses. Says whether all have been.
    pub(super) fn catch_up(self, world: &mut World, game: &Game) -> bool {
        loop {
            let brain = self.brain(world);
            let unready =
                brain.owners().find(|owner| brain.mind(*owner).is_some_and(|mind| mind.version.is_none()));
            match (brain.ending, unready) {
                (Some((left, _)), _) if brain.running.len() <= left => self.brain_mut(world).ending = None,
                (Some((_, why)), _) if self.can_afford(world, 2) => self.stop_innermost(world, game, why),
                (None, Some(owner)) if self.can_afford(world, 1) => self.initialise(world, game, owner),
                (None, None) => {
                    let is_paused = self.is_held_up(world);
                    if is_paused == brain.is_paused {
                        self.brain_mut(world).senses.may_be_paused = false;
                        return true;
                    }
                    if !self.can_afford_everyone(world) {
                        return false;
                    }
                    self.brain_mut(world).is_paused = is_paused;
                    self.tell_everyone(world, game, if is_paused { Hook::Pause } else { Hook::Resume }, &[]);
                }
                _ => return false,
            }
        }
    }

    fn is_held_up(self, world: &World) -> bool {
        holds::is_held(world, self.id) || hooks::is_down(world, self.entity)
    }
}
