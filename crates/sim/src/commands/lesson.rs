//! The hero's lesson: a dialogue in which either the teacher or the swot has the move.
//!
//! Whose move it is lives in the [`Class`], not in either's frame, so one who is called away in the
//! middle of his move just makes it again when he is back.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use skoolyard_content::{Facing, Game, Id, Offence, Point, Pose, Text};

use super::chase::Chase;
use super::movement::{SetOut, Travel, turn_round, walk, walk_back};
use super::teaching::{Teaching, chalk_up};
use super::{Act, Step};
use crate::actor::WorldExt;
use crate::rules::boards::{self, Boards, WipeBoard};
use crate::rules::clock::Clock;
use crate::rules::offences::{self, Discipline};
use crate::rules::seats::{self, FindSeat};
use crate::rules::{lines, questions, speech};
use crate::text;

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

/// The teacher's side.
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

/// The swot's side.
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
