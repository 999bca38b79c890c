//! Calls a hook, and carries out what it asks for or deals with its error.

use bevy_ecs::prelude::*;
use skoolyard_content::language::ME;
use skoolyard_content::schema::Plain;
use skoolyard_content::{Game, Id};
use skoolyard_script::{Activity, Call, Hook, Order, Reply, ScriptError, Task, This};

use super::activities::end;
use super::{Brains, Master, Mind, Owner, Thinker, Why, Workshop, holds};
use crate::core::actor::WorldExt;
use crate::core::clock::{self, Clock, Signals};
use crate::core::rules::Parties;
use crate::core::variables::Variables;
use crate::core::{remarks, senses, things};
use crate::wiring::event::Event;

/// The most hooks that one brain calls, and activities that it starts, on a tick. The rest wait.
const MAX_EFFORT: u32 = 16;
const MAX_TIMERS: usize = 64;

impl Thinker {
    /// Whether he may still make so many calls on this tick.
    pub(super) fn can_afford(self, world: &World, calls: usize) -> bool {
        self.brain(world).effort + calls as u32 <= MAX_EFFORT && world.resource::<Brains>().has_budget()
    }

    pub(super) fn is_broken(self, world: &World, game: &Game, script: Id) -> bool {
        game.scripts.get(&script).is_none_or(|it| self.brain(world).broken.contains(&(script, it.version)))
    }

    /// Calls a hook of one of his scripts, if that has it, and gives the activities that it returns.
    pub(super) fn call(
        self,
        world: &mut World,
        game: &Game,
        owner: Owner,
        hook: Hook,
        args: &[Plain],
    ) -> Vec<Task> {
        let Some(Reply { this, orders, tasks, .. }) = self.ask(world, game, owner, hook, args) else {
            return Vec::new();
        };
        if let Some(mind) = self.brain_mut(world).mind_mut(owner) {
            mind.this = this;
        }
        orders.into_iter().for_each(|order| self.obey(world, game, owner, order));
        tasks
    }

    /// Runs `init` if the script is new to him or has been edited. What `this` already holds is kept.
    pub(super) fn initialise(self, world: &mut World, game: &Game, owner: Owner) {
        let Some(mind) = self.brain_mut(world).mind_mut(owner) else { return };
        let version = game.scripts.get(&mind.script).map(|script| script.version);
        if std::mem::replace(&mut mind.version, version) == version {
            return;
        }
        let args = mind.args.clone();
        let fresh =
            self.ask(world, game, owner, Hook::Init, &args).map(|reply| reply.this).unwrap_or_default();
        if let Some(mind) = self.brain_mut(world).mind_mut(owner) {
            fresh.into_iter().for_each(|(key, value)| _ = mind.this.entry(key).or_insert(value));
        }
    }

    fn ask(self, world: &mut World, game: &Game, owner: Owner, hook: Hook, args: &[Plain]) -> Option<Reply> {
        let (brain, workshop) = (self.brain(world), world.get_resource::<Workshop>()?);
        let mind = brain.mind(owner)?;
        let script = mind.script;
        workshop.scripts.line_of(script, hook)?;
        // A worker that has gone wrong still gets the chance to tidy up.
        if self.is_broken(world, game, script) && !matches!(hook, Hook::Stop | Hook::Drop) {
            return None;
        }
        let this = if hook == Hook::Init { This::new() } else { mind.this.clone() };
        let (queued, workshop) = (brain.queue.len(), workshop.clone());
        let allocated = world.resource::<Brains>().allocated;
        let ((outcome, cost), dice) = workshop.lend(world, self, |school| {
            workshop.scripts.call(Call { script, hook, args, this: &this, queued, school, allocated })
        });
        let brains = world.resource_mut::<Brains>().into_inner();
        brains.spend(cost.operations);
        brains.allocated += cost.bytes;
        self.brain_mut(world).effort += 1;
        let mut reply = outcome.map_err(|error| self.go_wrong(world, game, owner, error)).ok()?;
        self.brain_mut(world).dice = dice;
        reply.printed.drain(..).for_each(|text| world.log(Event::Printed { by: self.id, text }));
        Some(reply)
    }

    /// Blames a hook for something that it asked for.
    pub(super) fn blame(self, world: &mut World, game: &Game, owner: Owner, hook: Hook, message: String) {
        let Some(script) = self.brain(world).mind(owner).map(|mind| mind.script) else { return };
        let line =
            world.get_resource::<Workshop>().and_then(|it| it.scripts.line_of(script, hook)).unwrap_or(1);
        self.go_wrong(world, game, owner, ScriptError { script, line, message });
    }

    /// The script is not used for him again until the bell or an edit, and his activity fails.
    fn go_wrong(self, world: &mut World, game: &Game, owner: Owner, error: ScriptError) {
        let brain = self.brain_mut(world);
        let culprit = brain.mind(owner).map(|mind| mind.script);
        brain.broken.extend(culprit.and_then(|script| Some((script, game.scripts.get(&script)?.version))));
        if owner == Owner::Master {
            brain.queue.clear();
            holds::release_all(world, self.id, Owner::Master);
        }
        end(world, game, self, 0, Why::Failed);
        report(world, game, self.id, error);
    }

    fn obey(self, world: &mut World, game: &Game, owner: Owner, order: Order) {
        match order {
            Order::Done => {
                end(world, game, self, if let Owner::Worker(depth) = owner { depth } else { 0 }, Why::Done)
            }
            Order::Queue(task) => self.brain_mut(world).queue.push_back(task),
            Order::ClearQueue => self.brain_mut(world).queue.clear(),
            Order::After(ticks, name) => {
                let due = world.resource::<Clock>().tick.saturating_add(ticks.max(1));
                let Some(mind) = self.brain_mut(world).mind_mut(owner) else { return };
                // Setting a timer again moves it.
                mind.timers.retain(|(_, other)| *other != name);
                mind.timers.push((due, name));
                if mind.timers.len() > MAX_TIMERS {
                    mind.timers.clear();
                    self.blame(
                        world,
                        game,
                        owner,
                        Hook::OnTimer,
                        format!("it has set more than {MAX_TIMERS} timers"),
                    );
                }
            }
            Order::Signal(name) => clock::raise(world, name),
            Order::Unsignal(name) => world.resource_mut::<Signals>().lower(name),
            Order::Hold(who) => holds::hold(world, game, self.entity, Some(owner), who),
            Order::Release(who) => holds::release(world, self.id, who),
            Order::Set(name, value) => world.resource_mut::<Variables>().set(game, name, value),
            Order::Put(it, place) => things::put(world, game, Parties::of(world, self.entity), it, place),
            Order::Emit(stimulus) => senses::emit(world, game, Parties::only(self.entity), stimulus, *ME),
            Order::Remark(words) => {
                remarks::say(world, game, Parties::of(world, self.entity), self.entity, words)
            }
            Order::SetMaster(task) => {
                let master = match task.resolve(game) {
                    Ok(Activity::Worker(script)) => Master::Script(Mind::new(script, task.args)),
                    _ => Master::Timetable,
                };
                self.change_master(world, game, master);
            }
        }
    }

    pub(super) fn change_master(self, world: &mut World, game: &Game, master: Master) {
        let brain = self.brain_mut(world);
        brain.master = master;
        brain.queue.clear();
        holds::release_all(world, self.id, Owner::Master);
        end(world, game, self, 0, Why::Replaced);
    }
}

/// Tells of an error, unless that line of that version of the script has been told of already.
pub(super) fn report(
    world: &mut World,
    game: &Game,
    who: Id,
    ScriptError { script, line, message }: ScriptError,
) {
    let (file, version) = match game.scripts.get(&script) {
        Some(script) => (script.path.clone(), script.version),
        None => (format!("scripts/{script}.rhai"), 0),
    };
    let reported = &mut world.resource_mut::<Brains>().into_inner().reported;
    if !reported.contains(&(script, version, line)) {
        reported.push((script, version, line));
        world.log(Event::ScriptError { who, file, line, message });
    }
}
