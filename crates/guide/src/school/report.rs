//! The report card at the end of a year or a game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use skoolyard_content::{Id, Map, Offence, Text, Trait};
use skoolyard_sim::{Event, School};

use crate::Guide;
use crate::school::timetable::rule_for;

/// What has been counted so far this year.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    pub ticks: u64,
    pub lessons: u32,
    pub attended: u32,
    pub teachers_felled: u32,
    /// The hero's lines, by offence.
    pub lines: Map<i64>,
}

impl Tally {
    pub(crate) fn count(&mut self, school: &School, has_struck: bool) {
        let game = school.game();
        let is_adult = |who: Id| game.characters.get(&who).is_some_and(|it| it.is(Trait::Adult));
        self.ticks += 1;
        for event in school.events() {
            match *event {
                Event::Lines { to, reason, amount, .. } if to == game.hero_id() => {
                    *self.lines.entry(reason.id()).or_default() += i64::from(amount);
                }
                Event::KnockedDown { who } | Event::Stunned { who } if has_struck && is_adult(who) => {
                    self.teachers_felled += 1;
                }
                _ => {}
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    UpAYear,
    SentHome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    A,
    B,
    C,
    D,
    E,
}

impl Grade {
    /// Each fifth of full marks is one grade.
    fn of(part: i64, whole: i64) -> Self {
        let fifths = if whole > 0 { 5 * part / whole } else { 5 };
        [Self::E, Self::D, Self::C, Self::B, Self::A][fifths.clamp(0, 4) as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub subject: &'static str,
    pub result: String,
    pub grade: Grade,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportCard {
    pub pupil: Text,
    pub outcome: Outcome,
    pub score: i64,
    pub seconds: u64,
    pub marks: Vec<Mark>,
    /// Each rule that was broken and the lines that it cost, the dearest first.
    pub lines: Vec<(Text, i64)>,
    pub remark: &'static str,
    /// Who signs it.
    pub head: Option<Text>,
}

/// How many teachers a pupil must fell for full marks.
const CRACK_SHOT: i64 = 10;

impl ReportCard {
    pub(crate) fn new(guide: &Guide, outcome: Outcome) -> Self {
        let (game, score, tally) = (guide.game, guide.school.score(), &guide.notebook.year.tally);
        let mut by_rule = Map::<i64>::default();
        for (&offence, amount) in &tally.lines {
            *by_rule.entry(rule_for(game, offence.into()).unwrap_or(offence)).or_default() += amount;
        }
        let mut lines = Vec::from_iter(by_rule);
        // From an earlier year, a quest, or a save that kept no count.
        let rest = score.lines - tally.lines.values().sum::<i64>();
        lines.extend((rest > 0).then(|| (Text::new("Brought forward."), rest)));
        lines.sort_by_key(|(_, amount)| Reverse(*amount));

        let (done, steps) = guide.steps_done();
        let done = if outcome == Outcome::UpAYear { steps } else { done };
        let (limit, felled) = (i64::from(game.settings.max_lines), tally.teachers_felled);
        let mark = |subject, result, part, whole| Mark { subject, result, grade: Grade::of(part, whole) };
        let (attended, lessons) = (tally.attended, tally.lessons);
        let marks = vec![
            mark("Attendance", format!("{attended} of {lessons} lessons"), attended.into(), lessons.into()),
            mark(
                "Conduct",
                format!("{}% of the lines allowed", 100 * score.lines / limit.max(1)),
                limit - score.lines,
                limit,
            ),
            mark(
                "Ballistics",
                format!("{felled} teacher{} felled", plural(felled)),
                felled.into(),
                CRACK_SHOT,
            ),
            mark("Scheming", format!("{done} of {steps} steps"), done as i64, steps as i64),
        ];
        Self {
            pupil: game.hero[0].name,
            outcome,
            score: score.points,
            seconds: guide.notebook.seconds_played(game),
            marks,
            lines,
            remark: remark(tally, outcome, score.expelled),
            head: game.settings.expeller.map(|head| game.name_of(head)),
        }
    }
}

const fn plural(count: u32) -> &'static str {
    if count == 1 { "" } else { "s" }
}

fn remark(tally: &Tally, outcome: Outcome, is_expelled: bool) -> &'static str {
    let worst = tally.lines.iter().max_by_key(|(_, amount)| **amount).map(|(id, _)| Offence::from(*id));
    let is_marksman = i64::from(tally.teachers_felled) >= CRACK_SHOT;
    match (outcome, worst) {
        (Outcome::UpAYear, None) => "Not one line all year. I have never been so suspicious.",
        (Outcome::UpAYear, _) if is_marksman => {
            "A model pupil, it says here. The staff dictated this lying down."
        }
        (Outcome::UpAYear, _) => "A glowing report. Oddly, I do not remember writing it.",
        (_, _) if !is_expelled => "Sent home early. The school is bearing up remarkably well.",
        (_, None) => "Left us suddenly, and by an unusual route.",
        (_, Some(Offence::GetUp)) => "Has made a close study of the floor, and of little else.",
        (_, Some(Offence::SitDown | Offence::SitFacingStage)) => "An upstanding pupil. That was the trouble.",
        (_, Some(Offence::GetOut)) => "Will go far. Has already gone everywhere that is forbidden.",
        (_, Some(Offence::NoCatapults | Offence::NeverAgain)) => "Aims high. Mostly at the staff.",
        (_, Some(Offence::NoHitting)) => "Makes a strong impression on the other children.",
        (_, Some(Offence::NoWriting)) => "A promising author, if only on our blackboards.",
        (_, Some(Offence::NoJumping | Offence::GetOffPlant)) => {
            "Comes on in leaps and bounds. We asked for neither."
        }
        (_, Some(Offence::NoStinkbombs | Offence::NoWaterPistols)) => {
            "Will linger in the memory, and the curtains."
        }
        (_, Some(_)) if tally.attended * 2 < tally.lessons => "I am told that this pupil attends the school.",
        (_, Some(_)) => "Is always on the way to a lesson, and one day may arrive.",
    }
}
