//! The teacher's side of the hero's lesson.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Game, Id, Offence};

use super::{CHECK_ON_HERO, Class, Cue, Move, Progress, SwotCue, TEACH, TeacherCue, converse};
use crate::core::act::{Act, Step};
use crate::core::actor::WorldExt;
use crate::core::clock::Clock;
use crate::core::movement::{SetOut, Travel, turn_round, walk, walk_back};
use crate::core::speech;
use crate::school::boards::{self, WipeBoard};
use crate::school::chase::Chase;
use crate::school::offences::{self, Discipline};
use crate::school::teaching::{Teaching, chalk_up};
use crate::school::{lines, questions};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeachHero {
    topic: Option<Id>,
    next: Option<Cue>,
    /// Whether to pace a leg before anything else. The swot has his move meanwhile.
    must_pace: bool,
}

impl TeachHero {
    pub(crate) const fn new(topic: Option<Id>) -> Self {
        Self { topic, next: None, must_pace: false }
    }
}

impl Act for TeachHero {
    fn step(&mut self, world: &mut World, game: &Game, me: Entity) -> Step {
        let id = world.id_of(me);
        if world.resource::<Class>().0.is_none() {
            begin_class(world, game, me);
        }
        let Self { topic, next, must_pace } = self;
        let step = converse(world, next, |world, class| match class.cue {
            Cue::Teacher(cue) if class.teacher == id && !*must_pace => {
                Some(Teacher { me, topic: *topic, class, must_pace }.act(world, game, cue))
            }
            _ => None,
        });
        if matches!(step, Step::Yield) && next.is_none() && std::mem::take(must_pace) {
            Step::push(SetOut::Back)
        } else {
            step
        }
    }
}

fn begin_class(world: &mut World, game: &Game, me: Entity) {
    let (teacher, body) = (world.id_of(me), world.body(me));
    let has_questions = world.dice().chance(game.settings.questions_chance);
    world.resource_mut::<Class>().0 = Some(Progress {
        cue: Cue::Swot(SwotCue::LookForHero { roll_call: true }),
        teacher,
        swot: None,
        base: (body.at, body.facing),
        has_questions,
        has_asked: false,
        has_set_work: false,
        tales_are_told: false,
        answer: String::new(),
    });
}

struct Teacher<'a> {
    me: Entity,
    topic: Option<Id>,
    class: &'a mut Progress,
    must_pace: &'a mut bool,
}

impl Teacher<'_> {
    fn act(&mut self, world: &mut World, game: &Game, cue: TeacherCue) -> Move {
        let (me, settings) = (self.me, &game.settings);
        match cue {
            TeacherCue::HearOfAbsence { roll_call } => self.hear_of_absence(world, game, roll_call),
            TeacherCue::GoBack => {
                (Some(Step::push(Travel::to(self.class.base.0))), Cue::Teacher(TeacherCue::Resume))
            }
            TeacherCue::Resume => self.resume(world, game),
            TeacherCue::JudgeHitting(accused) => {
                self.judge(world, game, accused, Offence::NoHitting);
                (None, Cue::Swot(SwotCue::TellOfWriting))
            }
            TeacherCue::JudgeWriting(accused) => {
                self.judge(world, game, accused, Offence::NoWriting);
                match boards::beside(world, game, me) {
                    Some(_) => (Some(Step::push(WipeBoard::default())), Cue::Teacher(TeacherCue::StepBack)),
                    None => (None, TEACH),
                }
            }
            TeacherCue::StepBack => {
                (Some(walk_back(world, game, me, settings.board_backtrack)), Cue::Teacher(TeacherCue::Write))
            }
            TeacherCue::Write => {
                let body = world.body(me);
                self.class.base = (body.at, body.facing);
                (chalk_up(world, game, me, settings.hero_class_write_chance), TEACH)
            }
            TeacherCue::Teach => self.teach(world, game),
        }
    }

    fn teach(&mut self, world: &mut World, game: &Game) -> Move {
        let class = &mut *self.class;
        let is_first = !class.has_asked;
        let question =
            class.has_questions.then(|| questions::ask(world, game, class.teacher, self.topic, is_first));
        if let Some((question, answer)) = question.flatten() {
            (class.has_asked, class.answer) = (true, answer);
            return (Some(speech::say(world, game, self.me, question)), Cue::Swot(SwotCue::Answer));
        }
        class.has_questions = false;
        if !std::mem::replace(&mut class.has_set_work, true) {
            return (Some(Step::push(Teaching::SetWork)), TEACH);
        }
        *self.must_pace = true;
        (None, CHECK_ON_HERO)
    }

    fn hear_of_absence(&mut self, world: &mut World, game: &Game, roll_call: bool) -> Move {
        if world.dice().chance(game.settings.tale_backfire_chance) {
            self.punish_swot(world, game);
        }
        if offences::is_absent(world, game) {
            world.resource_mut::<Discipline>().start_fetching(self.class.teacher);
            return (Some(Step::push(Chase::Fetch)), Cue::Teacher(TeacherCue::GoBack));
        }
        let (offence, next) = match roll_call {
            true => (Offence::BePunctual, Cue::Swot(SwotCue::TellOfHitting)),
            false => (Offence::StayInClass, CHECK_ON_HERO),
        };
        lines::give(world, game, self.me, world.hero(), offence);
        (None, next)
    }

    /// Picks up the lesson, back at base after a fetch.
    fn resume(&mut self, world: &mut World, game: &Game) -> Move {
        let (me, facing) = (self.me, world.body(self.me).facing);
        let is_turned = facing != self.class.base.1;
        if !self.class.tales_are_told && boards::beside(world, game, me).is_some() {
            (is_turned.then(|| turn_round(world, me)), Cue::Swot(SwotCue::TellOfHitting))
        } else if self.class.has_questions {
            (is_turned.then(|| turn_round(world, me)), TEACH)
        } else {
            *self.must_pace = true;
            (is_turned.then(|| walk(world, game, me, facing, game.settings.pace_distance)), CHECK_ON_HERO)
        }
    }

    fn judge(&self, world: &mut World, game: &Game, accused: Option<Id>, offence: Offence) {
        let Some(accused) = accused else { return };
        let room = world.resource::<Clock>().home_room.and_then(|room| game.rooms.get(&room));
        let present =
            world.actor(accused).filter(|&it| room.is_some_and(|room| room.holds(world.body(it).at)));
        match present.filter(|_| !world.dice().chance(game.settings.tale_backfire_chance)) {
            Some(accused) => lines::give(world, game, self.me, accused, offence),
            None => self.punish_swot(world, game),
        }
    }

    fn punish_swot(&self, world: &mut World, game: &Game) {
        if let Some(swot) = self.class.swot.and_then(|swot| world.actor(swot)) {
            lines::give(world, game, self.me, swot, Offence::NoTales);
        }
    }
}
