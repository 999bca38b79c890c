//! The swot's side of the hero's lesson.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Pose, Text};

use super::{CHECK_ON_HERO, Cue, Move, Progress, SwotCue, TEACH, TeacherCue, converse};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::speech;
use crate::school::boards::{self, Boards};
use crate::school::offences;
use crate::school::seats::{self, FindSeat};
use crate::school::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Grass {
    next: Option<Cue>,
    has_begun: bool,
}

impl Act for Grass {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let id = world.id_of(me);
        if !std::mem::replace(&mut self.has_begun, true) {
            seats::keep_own_chair(world, id);
        }
        let body = world.body(me);
        if body.pose != Pose::SittingOnChair && seats::chairs_around(game, body.at).is_some() {
            return Step::push(FindSeat::Nearest);
        }
        converse(world, &mut self.next, |world, class| match class.cue {
            Cue::Swot(cue) if *class.swot.get_or_insert(id) == id => {
                Some(swot_move(world, game, me, class, cue))
            }
            _ => None,
        })
    }
}

fn swot_move(world: &mut World, game: &Game, me: Entity, class: &mut Progress, cue: SwotCue) -> Move {
    let (teacher, tales) = (class.teacher, &game.tales);
    let tell = |world: &mut World, wordings: &[Text], about: Id| {
        let tale = world.dice().pick(wordings)?;
        Some(speech::say(world, game, me, text::in_class(game, tale, teacher, &[game.name_of(about)])))
    };
    let accuse =
        |world: &mut World, wordings: &[Text], accused: Option<Id>, judge: fn(Option<Id>) -> TeacherCue| {
            let tale = accused.and_then(|accused| tell(world, wordings, accused));
            (tale, Cue::Teacher(judge(tale.and(accused))))
        };
    match cue {
        SwotCue::LookForHero { roll_call } => {
            world.resource_mut::<Clock>().call_hero_in(game);
            if offences::is_absent(world, game) {
                (
                    tell(world, &tales.absent, game.hero_id()),
                    Cue::Teacher(TeacherCue::HearOfAbsence { roll_call }),
                )
            } else {
                (None, if roll_call { Cue::Swot(SwotCue::TellOfHitting) } else { TEACH })
            }
        }
        SwotCue::TellOfHitting => {
            let dice = world.dice();
            let accused =
                dice.chance(game.settings.hit_tale_chance).then(|| dice.pick(&tales.hitters)).flatten();
            accuse(world, &tales.hit, accused, TeacherCue::JudgeHitting)
        }
        SwotCue::TellOfWriting => {
            class.tales_are_told = true;
            let writer = boards::beside(world, game, me)
                .and_then(|(room, _)| world.resource::<Boards>().get(room)?.writer);
            accuse(
                world,
                &tales.wrote,
                writer.filter(|writer| tales.writers.contains(writer)),
                TeacherCue::JudgeWriting,
            )
        }
        SwotCue::Answer => (Some(speech::say(world, game, me, class.answer.clone())), CHECK_ON_HERO),
    }
}
