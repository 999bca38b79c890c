//! What is heard in class, and whether the hero was there to hear it.

use serde::{Deserialize, Serialize};
use skoolyard_content::schema::Quiz;
use skoolyard_content::{Game, Id, Text};
use skoolyard_sim::{Event, School, in_class};

use crate::Notebook;
use crate::pyskool::remarks::Remark;

/// The two halves of something that a teacher has asked about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact(pub Text, pub Text);

/// The answer to a special question.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    /// The half of the fact that was said.
    pub heard: Text,
    /// The half to write, which is general knowledge. Only the last hint gives it away.
    pub(crate) word: Text,
}

/// The period so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Register {
    /// The ticks for which the hero was wanted in a room, and those for which he was there.
    wanted: u32,
    present: u32,
    /// What the teacher has just said.
    question: Option<String>,
}

impl Register {
    pub const fn was_called(&self) -> bool {
        self.wanted > 0
    }
}

impl Notebook {
    /// The facts heard in lessons, the oldest first.
    pub fn facts(&self) -> &[Fact] {
        &self.facts
    }

    pub fn clue(&self, teacher: Id) -> Option<Clue> {
        self.year.clues.get(&teacher).copied()
    }

    /// A lesson counts as attended if he was there for half of it.
    pub(crate) fn take_register(&mut self, school: &School) {
        if school.events().contains(&Event::Bell) {
            let Register { wanted, present, .. } = std::mem::take(&mut self.register);
            self.year.tally.lessons += u32::from(wanted > 0);
            self.year.tally.attended += u32::from(wanted > 0 && present >= wanted.div_ceil(2));
        } else if school.clock().home_room.is_some() {
            self.register.wanted += 1;
            self.register.present += u32::from(is_in_class(school));
        }
    }

    /// Someone starts to speak. In the hero's class, it may be a question or its answer.
    pub(crate) fn listen(&mut self, school: &School, speaker: Id) -> Option<Remark> {
        let (game, actor) = (school.game(), school.actor(speaker)?);
        let (said, teacher) = (&actor.speech?.text, school.clock().lesson_in(game)?.teacher?);
        if speaker == teacher {
            self.register.question = Some(said.clone());
            return None;
        }
        game.rooms.get(&school.clock().home_room?).filter(|room| room.holds(actor.body.at))?;
        let question = self.register.question.take()?;
        let is_heard = is_in_class(school) || school.view().on_screen(game).contains(actor.body.at.x);
        let quiz = game.questions.get(&teacher).filter(|_| is_heard)?;
        let exchange = Exchange { game, teacher, question: &question, answer: said };
        if let Some(clue) = school.special_fact(teacher).and_then(|fact| exchange.clue(quiz, fact)) {
            let is_new = self.year.clues.insert(teacher, clue) != Some(clue);
            return is_new.then_some(Remark::ClueNoted(clue.heard));
        }
        let fact = exchange.fact(quiz).filter(|fact| !self.facts.contains(fact));
        self.facts.extend(fact);
        None
    }
}

fn is_in_class(school: &School) -> bool {
    let room = school.clock().home_room.and_then(|room| school.game().rooms.get(&room));
    room.is_some_and(|room| room.holds(school.hero().body.at))
}

struct Exchange<'a> {
    game: &'a Game,
    teacher: Id,
    question: &'a str,
    answer: &'a str,
}

impl Exchange<'_> {
    fn is(&self, (question, answer): (Text, Text), fact: (Text, Text)) -> bool {
        let worded = |sentence| in_class(self.game, sentence, self.teacher, &[fact.0, fact.1]);
        worded(answer) == self.answer && worded(question) == self.question
    }

    fn clue(&self, quiz: &Quiz, (first, second): (Text, Text)) -> Option<Clue> {
        let special =
            quiz.special.as_ref().filter(|it| self.is((it.question, it.answer), (first, second)))?;
        Some(if special.secret == 1 {
            Clue { heard: second, word: first }
        } else {
            Clue { heard: first, word: second }
        })
    }

    fn fact(&self, quiz: &Quiz) -> Option<Fact> {
        let was_said =
            |half: Text| self.question.contains(half.as_str()) || self.answer.contains(half.as_str());
        quiz.topics.values().find_map(|topic| {
            let mut facts = topic.facts.iter().filter(|fact| was_said(fact.0) && was_said(fact.1));
            let fact = facts.find(|fact| topic.ask.iter().any(|ask| self.is(*ask, **fact)))?;
            Some(Fact(fact.0, fact.1))
        })
    }
}
