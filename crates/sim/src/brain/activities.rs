//! The life of an activity: being picked, starting, going through its steps, and stopping.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;
use skoolyard_content::schema::{self, Plain};
use skoolyard_content::{Game, Id};
use skoolyard_script::{Activity, Alarm, Hook, MAX_QUEUE, Task};

use super::{Brain, Brains, Master, Mind, Owner, Running, Thinker, Why, Work, holds};
use crate::actor::WorldExt;
use crate::commands::Frame;
use crate::event::Event;
use crate::rules::clock::Clock;
use crate::rules::conditions;
use crate::stack::change_list;

/// How deeply workers may be steps of one another.
const MAX_DEPTH: usize = 8;

/// The start of a tick: each brain in turn hears its alarms, its timers and its mail.
pub(crate) fn think(world: &mut World, game: &Game) {
    let now = world.resource::<Clock>().tick;
    let brains = world.resource_mut::<Brains>().into_inner();
    brains.operations = 0;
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
    fn wake(self, world: &mut World, game: &Game, now: u64) {
        if let Some(depth) = self.brain(world).overdue(now) {
            end(world, game, self, depth, Why::Alarm);
        }
        let brain = self.brain_mut(world);
        for owner in brain.owners() {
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
    fn catch_up(self, world: &mut World, game: &Game) -> bool {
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
        let is_down = |frame: &Frame| matches!(frame, Frame::Floored(_) | Frame::KnockedOver(_));
        holds::is_held(world, self.id) || world.stack(self.entity).frames().any(is_down)
    }

    fn stop_innermost(self, world: &mut World, game: &Game, why: Why) {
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
                let mut dice = self.brain(world).dice.clone();
                let choice =
                    choices.iter().find(|choice| conditions::all_hold(world, game, &choice.when, &mut dice));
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
            Activity::Worker(_) if depth == MAX_DEPTH => {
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
        let list = crate::master::timetabled(world, game, self.id);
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
