//! The hero's lesson: a dialogue in which either the teacher or the swot has the move.
//!
//! Whose move it is lives in the [`Class`], not in either's frame, so one who is called away in the
//! middle of his move just makes it again when he is back.

mod swot;
mod teacher;

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Point};

pub(crate) use self::swot::Grass;
pub(crate) use self::teacher::TeachHero;
use crate::core::act::Step;

/// This period's class, once its teacher has begun it.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Class(Option<Progress>);

impl Class {
    /// Whether its teacher and its swot are still in the game.
    pub fn is_staffed(&self, game: &Game) -> bool {
        let staff = self.0.iter().flat_map(|class| [Some(class.teacher), class.swot]);
        staff.flatten().all(|id| game.character(id).is_some())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Progress {
    cue: Cue,
    teacher: Id,
    swot: Option<Id>,
    /// Where the teacher comes back to after fetching the hero.
    base: (Point, Facing),
    has_questions: bool,
    has_asked: bool,
    has_set_work: bool,
    tales_are_told: bool,
    /// What the swot will say to the latest question.
    answer: String,
}

/// Whose move it is, and what it is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Cue {
    Swot(SwotCue),
    Teacher(TeacherCue),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum SwotCue {
    LookForHero { roll_call: bool },
    TellOfHitting,
    TellOfWriting,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum TeacherCue {
    HearOfAbsence { roll_call: bool },
    GoBack,
    Resume,
    JudgeHitting(Option<Id>),
    JudgeWriting(Option<Id>),
    StepBack,
    Write,
    Teach,
}

const CHECK_ON_HERO: Cue = Cue::Swot(SwotCue::LookForHero { roll_call: false });
const TEACH: Cue = Cue::Teacher(TeacherCue::Teach);

/// A move: what to do first, if anything, and whose move comes after that.
type Move = (Option<Step>, Cue);

/// Makes moves for as long as they are one's own. `next` holds the cue while a move is being acted out.
fn converse(
    world: &mut World,
    next: &mut Option<Cue>,
    mut make: impl FnMut(&mut World, &mut Progress) -> Option<Move>,
) -> Step {
    let Some(mut class) = world.resource_mut::<Class>().0.take() else { return Step::Yield };
    let step = loop {
        class.cue = next.take().unwrap_or(class.cue);
        let Some((step, cue)) = make(world, &mut class) else { break Step::Yield };
        *next = Some(cue);
        if let Some(step) = step {
            break step;
        }
    };
    world.resource_mut::<Class>().0 = Some(class);
    step
}
