//! The life of an activity: being picked, starting, going through its steps, and stopping.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use skoolyard_content::schema::{self, Plain};
use skoolyard_content::{Game, Id};
use skoolyard_script::{Activity, Alarm, Hook, MAX_QUEUE, Task};

use super::{Master, Mind, Owner, Running, Thinker, Why, Work, holds};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::rules::Parties;
use crate::core::stack::change_list;
use crate::wiring::event::Event;

/// How deeply workers may be steps of one another.
const MAX_DEPTH: usize = 8;

/// Has everything from this depth of his activity inwards stop. Its commands are dropped at once, as
/// at a bell, and its hooks are called when he next thinks.
pub(super) fn end(world: &mut World, game: &Game, me: Thinker, depth: usize, why: Why) {
    let restart_point = world.stack(me.entity).restart_point();
    let brain = me.brain_mut(world);
    if depth >= brain.running.len() || brain.ending.is_some_and(|(already, _)| already <= depth) {
        return;
    }
    if brain.follows_timetable() && !brain.is_on_errand {
        brain.restart_point = restart_point;
    }
    brain.ending = Some((depth, why));
    if !brain.is_on_errand {
        me.follow(world, game, None);
    }
}

/// Finds a character whose commands have run out something more to do, and says whether it has.
pub(crate) fn carry_on(world: &mut World, game: &Game, entity: Entity) -> bool {
    let Some(me) = Thinker::of(world, entity) else { return false };
    let has_failed = std::mem::take(&mut world.stack_mut(entity).has_failed);
    let brain = me.brain(world);
    match brain.running.last().map(|running| &running.work) {
        _ if brain.is_on_errand => return false,
        _ if brain.ending.is_some() => {}
        Some(Work::Timetable | Work::Worker { steps: None, .. }) => return false,
        Some(Work::List | Work::Command) if has_failed => end(world, game, me, 0, Why::Failed),
        Some(Work::List) => end(world, game, me, brain.running.len() - 1, Why::Done),
        // The stack is left as it is, so that a controlling command set by one step covers the next.
        Some(Work::Command) => me.stop_innermost(world, game, Why::Done),
        _ => {}
    }
    while me.catch_up(world, game) && !me.brain(world).is_paused && me.can_afford(world, 3) {
        let Some(task) = me.next_task(world, game) else {
            if me.brain(world).ending.is_none() {
                return false;
            }
            continue;
        };
        if me.start(world, game, task) {
            return true;
        }
    }
    false
}

impl Thinker {
    pub(super) fn stop_innermost(self, world: &mut World, game: &Game, why: Why) {
        let owner = Owner::Worker(self.brain(world).running.len().saturating_sub(1));
        self.call(world, game, owner, Hook::Stop, &[Plain::Text(why.name().into())]);
        self.call(world, game, owner, Hook::Drop, &[]);
        holds::release_all(world, self.id, owner);
        if let Some(stopped) = self.brain_mut(world).running.pop() {
            world.log(Event::Stopped { who: self.id, activity: stopped.task.name, why });
        }
    }

    /// The next step of his worker; or, with nothing running, whatever is queued or his master picks.
    fn next_task(self, world: &mut World, game: &Game) -> Option<Task> {
        let brain = self.brain_mut(world);
        let depth = brain.running.len();
        match brain.running.last_mut().map(|running| &mut running.work) {
            Some(Work::Worker { steps: Some(steps), .. }) => steps.pop_front().or_else(|| {
                end(world, game, self, depth - 1, Why::Done);
                None
            }),
            Some(_) => None,
            None => brain.queue.pop_front().or_else(|| self.consult_master(world, game)),
        }
    }

    fn consult_master(self, world: &mut World, game: &Game) -> Option<Task> {
        let picked = match (&self.brain(world).master, game.character(self.id).map(|it| &it.brain)) {
            (Master::Script(_), _) => self.call(world, game, Owner::Master, Hook::Run, &[]),
            (Master::Pick, Some(schema::Brain::Pick(choices))) => {
                let situation = Parties::only(self.entity).find(world, game);
                let mut dice = self.brain(world).dice.clone();
                let choice = choices.iter().find(|choice| {
                    choice.when.iter().all(|it| situation.holds_by(&it.value, &mut |_| dice.below(100)))
                });
                self.brain_mut(world).dice = dice;
                Vec::from_iter(choice.map(|choice| Task::new(choice.activity.value.as_str(), Vec::new())))
            }
            _ => Vec::new(),
        };
        let mut picked = VecDeque::from(picked);
        let queue = &mut self.brain_mut(world).queue;
        picked.append(queue);
        let first = picked.pop_front();
        if picked.len() > MAX_QUEUE {
            self.blame(
                world,
                game,
                Owner::Master,
                Hook::Run,
                format!("it queues more than {MAX_QUEUE} activities"),
            );
            return Some(Task::timetable());
        }
        *queue = picked;
        first.or_else(|| Some(Task::timetable()))
    }

    /// Starts an activity or a step of one, and says whether that has given his stack something to do.
    fn start(self, world: &mut World, game: &Game, task: Task) -> bool {
        let now = world.resource::<Clock>().tick;
        let depth = self.brain(world).running.len();
        let activity = task.resolve(game).and_then(|activity| match activity {
            Activity::Worker(_) if depth >= MAX_DEPTH => {
                Err(format!("workers are nested more than {MAX_DEPTH} deep"))
            }
            _ => Ok(activity),
        });
        let work = match &activity {
            Ok(Activity::Timetable) => Work::Timetable,
            Ok(Activity::List(_)) => Work::List,
            Ok(Activity::Worker(script)) => {
                Work::Worker { mind: Mind::new(*script, task.args.clone()), steps: None }
            }
            Ok(Activity::Command(_)) | Err(_) => Work::Command,
        };
        let deadline = task.alarm.map(|alarm| match alarm {
            Alarm::Within(ticks) => now.saturating_add(ticks),
            Alarm::ByTick(tick) => tick,
        });
        world.log(Event::Started { who: self.id, activity: task.to_string() });
        world.stack_mut(self.entity).has_failed = false;
        let args = task.args.clone();
        let brain = self.brain_mut(world);
        brain.effort += 1;
        brain.running.push(Running { task, deadline, work });
        match activity {
            _ if deadline.is_some_and(|deadline| deadline <= now) => {
                self.abandon(world, game, depth, Why::Alarm)
            }
            Ok(Activity::Timetable) => return self.join_lesson(world, game),
            Ok(Activity::List(list)) => self.follow(world, game, Some(list)),
            Ok(Activity::Command(command)) => world.stack_mut(self.entity).begin(&command),
            Ok(Activity::Worker(script)) if self.is_broken(world, game, script) => {
                self.abandon(world, game, 0, Why::Failed)
            }
            Ok(Activity::Worker(_)) => self.start_worker(world, game, depth, &args),
            Err(problem) => {
                if let Some(asker) = depth.checked_sub(1) {
                    self.blame(world, game, Owner::Worker(asker), Hook::Start, problem);
                }
                self.abandon(world, game, 0, Why::Failed);
            }
        }
        let brain = self.brain(world);
        brain.ending.is_none()
            && brain.running.last().is_some_and(|it| matches!(it.work, Work::List | Work::Command))
    }

    /// Ends an activity that has just been put in place and cannot start, with none of its hooks called.
    fn abandon(self, world: &mut World, game: &Game, depth: usize, why: Why) {
        self.brain_mut(world).running.last_mut().into_iter().for_each(|running| running.work = Work::Command);
        end(world, game, self, depth, why);
    }

    fn start_worker(self, world: &mut World, game: &Game, depth: usize, args: &[Plain]) {
        self.initialise(world, game, Owner::Worker(depth));
        let tasks = self.call(world, game, Owner::Worker(depth), Hook::Start, args);
        if let Some(Running { work: Work::Worker { steps, .. }, .. }) =
            self.brain_mut(world).running.get_mut(depth)
        {
            *steps = (!tasks.is_empty()).then(|| tasks.into());
        }
    }

    fn join_lesson(self, world: &mut World, game: &Game) -> bool {
        let list = crate::core::master::timetabled(world, game, self.id);
        self.follow(world, game, list);
        let restart_point = self.brain(world).restart_point;
        world.stack_mut(self.entity).skip_to(restart_point);
        list.is_some()
    }

    fn follow(self, world: &mut World, game: &Game, list: Option<Id>) {
        change_list(world, game, self.entity, list);
        world.stack_mut(self.entity).assigned = list;
    }
}

impl Why {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Failed => "failed",
            Self::Alarm => "alarm",
            Self::Bell => "bell",
            Self::Replaced => "replaced",
        }
    }
}
