//! Starting a class, and keeping one busy when the hero is not in it.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::schema::{Chance, Signal};
use skoolyard_content::{Game, Id, Text};

use super::boards::{self, Boards, WipeBoard, WriteOnBoard};
use super::lesson::TeachHero;
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::{self, Clock, Signals};
use crate::core::movement::{SetOut, walk_back};
use crate::core::{speech, text};
use crate::pyskool::secrets;
use crate::school::text::with_numbers;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Teaching {
    StartLesson(Signal),
    /// Calls the hero to dinner or assembly.
    Gather(Option<Signal>),
    CallForQuiet,
    SetWork,
    /// Writes on a clean board, unless this signal is up.
    ScribbleUnless(Signal),
    Conduct {
        signal: Option<Signal>,
        topic: Option<Id>,
    },
}

impl Act for Teaching {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let id = world.id_of(me);
        let clock = world.resource::<Clock>();
        match *self {
            Self::StartLesson(_) | Self::Gather(_) if !clock.is_lesson_time(game) => Step::Restart,
            Self::StartLesson(signal) => {
                clock::raise(world, signal);
                secrets::read_the_board(world, game, me);
                Step::replace(Self::CallForQuiet)
            }
            Self::Gather(signal) => {
                world.resource_mut::<Clock>().call_hero_in(game);
                signal.into_iter().for_each(|signal| clock::raise(world, signal));
                Step::Done
            }
            Self::CallForQuiet => match world.dice().pick(game.own(&game.sit_down_calls, id)) {
                Some(call) => speech::say(world, game, me, text::with_names(game, call)).lastly(),
                None => Step::Done,
            },
            Self::SetWork => set_work(world, game, me).lastly(),
            Self::ScribbleUnless(signal) => {
                if world.resource::<Signals>().is_up(signal) || board_is_dirty(world, game, me) {
                    return Step::Done;
                }
                chalk_up(world, game, me, Chance(1.0)).map_or(Step::Done, Step::lastly)
            }
            Self::Conduct { signal, topic } => {
                if clock.lesson_in(game).and_then(|lesson| lesson.teacher) != Some(id) {
                    Step::replace(TeachOthers::Wipe)
                } else if signal.is_some_and(|signal| world.resource::<Signals>().is_up(signal)) {
                    Step::replace(TeachHero::new(topic))
                } else {
                    Step::Yield
                }
            }
        }
    }
}

fn board_is_dirty(world: &World, game: &Game, me: Entity) -> bool {
    boards::beside(world, game, me).is_some_and(|(room, _)| world.resource::<Boards>().is_dirty(room))
}

fn set_work(world: &mut World, game: &Game, me: Entity) -> Step {
    let id = world.id_of(me);
    let from_board = game.rows_for(&game.board_classwork, id).filter(|_| board_is_dirty(world, game, me));
    let tasks: Vec<Text> = game.rows_for(&game.classwork, id).chain(from_board).flatten().copied().collect();
    let Some(task) = world.dice().pick(&tasks) else { return Step::Done };
    let task = with_numbers(task, world.dice());
    speech::say(world, game, me, task)
}

/// With this chance, writes one of his messages on the board.
pub(super) fn chalk_up(world: &mut World, game: &Game, me: Entity, chance: Chance) -> Option<Step> {
    let messages = game.own(&game.chalk, world.id_of(me));
    let message = world.dice().chance(chance).then(|| world.dice().pick(messages))??;
    Some(Step::push(WriteOnBoard::new(Text::new(&text::with_names(game, message)))))
}

/// A class without the hero, as the next thing that its teacher will do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TeachOthers {
    Wipe,
    StepBack,
    Write,
    SetWork,
    Pace,
}

impl Act for TeachOthers {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let (next, step) = match *self {
            Self::Wipe if boards::beside(world, game, me).is_none() => (Self::SetWork, None),
            Self::Wipe => (Self::StepBack, Some(Step::push(WipeBoard::default()))),
            Self::StepBack => (Self::Write, Some(walk_back(world, game, me, game.settings.board_backtrack))),
            Self::Write => (Self::SetWork, chalk_up(world, game, me, game.settings.write_chance)),
            Self::SetWork => (Self::Pace, Some(Step::push(Teaching::SetWork))),
            Self::Pace => (Self::Pace, Some(Step::push(SetOut::Back))),
        };
        *self = next;
        step.unwrap_or(Step::replace(next))
    }
}

impl Clock {
    fn is_lesson_time(&self, game: &Game) -> bool {
        self.elapsed(game) > game.settings.lesson_start_time
    }

    /// Makes this period's room the one that the hero must be in.
    pub(crate) fn call_hero_in(&mut self, game: &Game) {
        self.home_room = self.lesson_in(game).and_then(|lesson| lesson.room);
    }
}
