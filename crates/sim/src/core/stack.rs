//! What an entity is doing, as plain data.

use std::hint::black_box;
use std::mem::discriminant;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Command, Game, Id};

use super::act::Step;
use super::actor::WorldExt;
use super::brain::holds;
use super::hero;
use super::steps::Perform;
use crate::wiring::frames::Frame;

/// An entity's place in its command list, and the commands that it has in progress.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CommandStack {
    frames: Vec<Entry>,
    list: Option<Id>,
    /// The list that his master last gave him, which an alarm or an expulsion may since have changed.
    pub(crate) assigned: Option<Id>,
    cursor: usize,
    restart_point: usize,
    /// Pushed anew on each turn of one command of the list.
    controlling: Option<Frame>,
    /// Whether that command has been fetched yet.
    controlled_has_begun: bool,
    /// Pushed anew on each turn until the list changes.
    subcommand: Option<Frame>,
    /// Counts the times that it was cut short, so that a step can tell if that befell its own frame.
    interruptions: u32,
    pub(crate) fault_logged: bool,
    /// Whether a command has ended in a fault, which fails the activity that it is part of.
    pub(crate) has_failed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub frame: Frame,
    origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Origin {
    Ordinary,
    Controlling,
    Subcommand,
}

impl CommandStack {
    pub(crate) fn following(list: Id) -> Self {
        Self { list: Some(list), assigned: Some(list), ..Self::default() }
    }

    /// The commands in progress, from the bottom up.
    pub fn frames(&self) -> impl DoubleEndedIterator<Item = &Frame> {
        self.frames.iter().map(|entry| &entry.frame)
    }

    /// The same, and those that are pushed anew on each turn.
    pub(crate) fn all_frames(&self) -> impl Iterator<Item = &Frame> {
        self.frames().chain(&self.controlling).chain(&self.subcommand)
    }

    /// Whether it has no list, and no command but those of which `test` holds.
    pub(crate) fn only_runs(&self, test: impl Fn(&Frame) -> bool) -> bool {
        self.list.is_none() && self.all_frames().all(test)
    }

    pub fn top(&self) -> Option<&Frame> {
        self.frames().next_back()
    }

    pub fn is_empty(&self) -> bool {
        self.frames.is_empty()
    }

    pub(crate) const fn depth(&self) -> usize {
        self.frames.len()
    }

    /// Its own list, and then those that heeds, errands and `Call` have put on top.
    pub fn lists(&self) -> impl Iterator<Item = Id> {
        let above =
            self.frames().filter_map(|it| if let Frame::Steps(it) = it { Some(it.list) } else { None });
        self.list.into_iter().chain(above)
    }

    pub const fn list(&self) -> Option<Id> {
        self.list
    }

    /// The index in the list of the command that was last fetched.
    pub const fn position(&self) -> Option<usize> {
        self.cursor.checked_sub(1)
    }

    pub fn is_interruptible(&self) -> bool {
        self.frames().all(Frame::is_interruptible)
    }

    pub(crate) fn bottom_mut(&mut self) -> Option<&mut Frame> {
        self.frames.first_mut().map(|entry| &mut entry.frame)
    }

    pub(crate) fn push(&mut self, frame: impl Into<Frame>) {
        self.frames.push(Entry { frame: frame.into(), origin: Origin::Ordinary });
    }

    pub(crate) fn frames_mut(&mut self) -> impl Iterator<Item = &mut Frame> {
        self.frames.iter_mut().map(|entry| &mut entry.frame)
    }

    pub(crate) fn pop_if(&mut self, test: impl Fn(&Frame) -> bool) -> Option<Frame> {
        self.frames.pop_if(|entry| test(&entry.frame)).map(|entry| entry.frame)
    }

    /// Takes commands out without letting them tidy up.
    pub(crate) fn discard(&mut self, test: impl Fn(&Frame) -> bool) {
        self.frames.retain(|entry| !test(&entry.frame));
    }

    /// Reads what a turn is about to need.
    #[inline]
    pub(crate) fn bring_into_cache(&self) {
        let ends = [self.frames.first(), self.frames.last()]
            .map(|it| it.map(|it| (discriminant(&it.frame), it.origin)));
        black_box((ends, self.controlling.is_some(), self.subcommand.is_some(), self.interruptions));
    }

    /// Pushes the commands that run ahead of the others on every turn.
    #[inline]
    pub(crate) fn begin_turn(&mut self) {
        let controlling = self.controlling.as_ref().filter(|_| !self.frames.is_empty());
        if (controlling.is_none() && self.subcommand.is_none()) || !self.is_interruptible() {
            return;
        }
        for (frame, origin) in
            [(controlling.copied(), Origin::Controlling), (self.subcommand, Origin::Subcommand)]
        {
            if let Some(frame) = frame.filter(|_| self.frames.iter().all(|entry| entry.origin != origin)) {
                self.frames.push(Entry { frame, origin });
            }
        }
    }

    /// Takes out the command to run: the top one, or else the next in the list.
    #[inline]
    pub(crate) fn take_next(&mut self, game: &Game) -> Option<(Entry, u32)> {
        let entry = self
            .frames
            .pop()
            .or_else(|| Some(Entry { frame: self.fetch(game)?, origin: Origin::Ordinary }))?;
        Some((entry, self.interruptions))
    }

    fn fetch(&mut self, game: &Game) -> Option<Frame> {
        let list = self.list?;
        let mut rest = game.lists.get(&list)?.iter().skip(self.cursor);
        rest.find_map(|command| {
            let perform = Perform::of(list, self.cursor, command);
            self.cursor += 1;
            self.admit(command).map(|frame| perform.map_or(frame, Frame::from))
        })
    }

    /// Starts a command that comes from no list.
    pub(crate) fn begin(&mut self, command: &Command) {
        self.admit(command).into_iter().for_each(|frame| self.push(frame));
    }

    /// The frame for a command, unless it is one that the stack does itself.
    fn admit(&mut self, command: &Command) -> Option<Frame> {
        if std::mem::replace(&mut self.controlled_has_begun, true) {
            self.controlling = None;
        }
        match command {
            Command::SetRestartPoint => self.restart_point = self.cursor,
            Command::SetSubcommand(inner) => self.subcommand = Some(Frame::from(&**inner)),
            Command::SetControllingCommand(inner) => {
                (self.controlling, self.controlled_has_begun) = (Some(Frame::from(&**inner)), false);
            }
            _ => return Some(Frame::from(command)),
        }
        None
    }

    pub(crate) const fn restart_point(&self) -> usize {
        self.restart_point
    }

    /// Makes this the restart point, and goes there.
    pub(crate) fn skip_to(&mut self, restart_point: usize) {
        (self.cursor, self.restart_point) = (restart_point, restart_point);
    }

    pub(crate) const fn interruptions(&self) -> u32 {
        self.interruptions
    }

    pub(crate) const fn was_interrupted_since(&self, interruptions: u32) -> bool {
        self.interruptions != interruptions
    }

    /// Puts back the command that was taken out, or whatever its step asks for instead.
    #[inline]
    pub(crate) fn settle(&mut self, entry: Entry, step: Step) {
        match step {
            Step::Yield => self.frames.push(entry),
            Step::Done | Step::Finish => {}
            Step::Push(frame) => {
                self.frames.push(entry);
                self.push(frame);
            }
            Step::Replace(frame) => self.frames.push(Entry { frame, ..entry }),
            Step::Jump(offset) => {
                self.cursor = self.cursor.saturating_add_signed(offset as isize).max(self.restart_point);
            }
            Step::Restart => self.cursor = self.restart_point,
        }
    }
}

/// Starts a list from its top. Whatever may not be interrupted finishes first.
pub(crate) fn change_list(world: &mut World, game: &Game, who: Entity, list: Option<Id>) {
    let stack = world.stack(who);
    let doomed = stack.frames().take_while(|frame| frame.is_interruptible()).count();
    cut_short(world, game, who, doomed);
    let stack = world.stack_mut(who);
    let (frames, assigned, interruptions) =
        (std::mem::take(&mut stack.frames), stack.assigned, stack.interruptions);
    *stack = CommandStack { frames, list, assigned, interruptions, ..CommandStack::default() };
    world.pace_mut(who).release();
    let id = world.id_of(who);
    if !holds::holds_hero(world, id) {
        hero::unfreeze_if_held_by(world, id);
    }
}

/// Ends everything that an entity is doing, interruptible or not. Its list starts again.
pub(crate) fn cancel_all(world: &mut World, game: &Game, who: Entity) {
    let doomed = world.stack(who).frames.len();
    cut_short(world, game, who, doomed);
    let stack = world.stack_mut(who);
    (stack.cursor, stack.restart_point) = (0, 0);
}

/// Ends the lowest command of which `test` holds, and all that are above it.
pub(crate) fn end_from(world: &mut World, game: &Game, who: Entity, test: impl Fn(&Frame) -> bool) {
    let Some(first) = world.stack(who).frames().position(test) else { return };
    for entry in world.stack_mut(who).frames.split_off(first).into_iter().rev() {
        entry.frame.cancel(world, game, who);
    }
}

/// Ends so many commands at the bottom of the stack, the innermost first.
fn cut_short(world: &mut World, game: &Game, who: Entity, count: usize) {
    let stack = world.stack_mut(who);
    stack.interruptions = stack.interruptions.wrapping_add(1);
    for index in (0..count).rev() {
        let entry = world.stack_mut(who).frames.remove(index);
        entry.frame.cancel(world, game, who);
    }
}
