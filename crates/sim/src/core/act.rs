//! What a command in progress can do.

use bevy_ecs::prelude::*;
use skoolyard_content::Game;

use crate::wiring::frames::Frame;

/// What a command does next.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Step {
    /// It has used the turn.
    Yield,
    /// It has ended, and the command beneath it runs at once.
    Done,
    /// It has ended, and used the turn.
    Finish,
    /// This command runs at once, and then it carries on.
    Push(Frame),
    /// This command runs at once, in its place.
    Replace(Frame),
    /// It has ended, and moves the list's cursor.
    Jump(i32),
    /// It has ended, and sends the list back to its restart point.
    Restart,
}

impl Step {
    pub fn push(command: impl Into<Frame>) -> Self {
        Self::Push(command.into())
    }

    pub fn replace(command: impl Into<Frame>) -> Self {
        Self::Replace(command.into())
    }

    /// The same as the last thing that a command does: it is not come back to.
    pub fn lastly(self) -> Self {
        match self {
            Self::Push(frame) => Self::Replace(frame),
            Self::Yield => Self::Finish,
            other => other,
        }
    }

    pub const fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::Yield }
    }
}

pub(crate) trait Act {
    /// Whether a bell, a controlling command, a mouse or a kiss may break in.
    const INTERRUPTIBLE: bool = true;

    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step;

    /// Tidies up when it is ended from outside.
    fn cancel(&self, _world: &mut World, _game: &Game, _me: Entity) {}
}
