//! Each teacher's questions and answers.

use skoolyard_content::schema::{QuizPatch, TopicPatch};
use skoolyard_content::{Diagnostic, Id, Layer, List, Map, Merge, Severity, Spanned, Text};

use super::Reader;
use super::old::Dialect;
use super::settings::Spellings;
use crate::syntax::{Name, Read, Row, Section, join};

/// A teacher's quiz while it is read. A question and its answer are on different lines, in any order.
struct Draft<'a> {
    quiz: QuizPatch,
    /// The quiz that these lines add to.
    before: Option<&'a QuizPatch>,
    /// The topic and the words of each question, by its ID.
    questions: Map<(Spanned<Id>, Spanned<Text>)>,
    answers: Map<Spanned<Text>>,
}

pub fn read(reader: &mut Reader, layer: &mut Layer) {
    for section in reader.sections.all(Name::QuestionsAndAnswers) {
        let teacher = section.subject.symbol();
        let before = reader.base.questions.get(teacher.value);
        if !section.lines.is_empty() {
            *layer.questions.row(teacher) = quiz(reader, section, before);
        } else if section.replaces && before.is_some() {
            layer.questions.remove(teacher);
        }
    }
}

fn quiz(reader: &mut Reader, section: &Section, before: Option<&QuizPatch>) -> QuizPatch {
    let quiz = QuizPatch { fresh: section.replaces && before.is_some(), ..Default::default() };
    let before = before.filter(|_| !section.replaces);
    let mut draft = Draft { quiz, before, questions: Map::default(), answers: Map::default() };
    let errors = reader.report.errors();
    section.each_row("set, word1, word2", reader.report, |row| {
        draft.add(row, &reader.spellings, reader.dialect).map(|()| row.drop_leftovers())
    });
    if reader.report.errors() > errors {
        return QuizPatch::default();
    }

    let questions = std::mem::take(&mut draft.questions);
    for (id, &(topic, question)) in &questions {
        match draft.answers.get(id) {
            Some(answer) => {
                let both = question.map(|question| (question, answer.value));
                draft.topic(topic).ask.push(both);
            }
            None => {
                let problem =
                    Diagnostic::error(format!("the question `{id}` has no answer")).at(question.span);
                reader.report.push(problem.help(format!("add a line that reads `Answer, {id}, text`")));
            }
        }
    }
    for (id, answer) in draft.answers.iter().filter(|(id, _)| !questions.contains_key(*id)) {
        reader.report.push_with(Severity::Warning, || {
            Diagnostic::warning(format!("this answers `{id}`, which is no question here, so it is ignored"))
                .at(answer.span)
                .suggest(id.as_str(), questions.keys().map(|id| id.as_str()))
        });
    }
    let special = &draft.quiz.special;
    let said = [special.question.is_some(), special.answer.is_some(), special.topic.is_some()];
    if said.contains(&true) && said.contains(&false) && before.is_none_or(|before| before.special.is_unset())
    {
        let problem = "`SpecialQuestion`, `SpecialAnswer` and `SpecialGroup` go together, and one is missing";
        reader.report.push(Diagnostic::error(problem).at(section.span));
        draft.quiz.special = Default::default();
    }
    draft.quiz
}

impl Draft<'_> {
    fn add(&mut self, row: &mut Row, spellings: &Spellings, dialect: Dialect) -> Read<()> {
        let mut first = row.id()?;
        let special = &mut self.quiz.special;
        match first.value.as_str() {
            "Question" => {
                row.layout = "Question, name, set, text";
                self.questions.insert(row.id()?.value, (row.id()?, row.text()?.symbol()));
            }
            "Answer" => {
                row.layout = "Answer, question, text";
                self.answers.insert(row.id()?.value, spellings.with_title(row.text()?));
            }
            "SpecialQuestion" => {
                row.layout = "SpecialQuestion, text";
                special.question = Some(row.text()?.symbol());
            }
            "SpecialAnswer" => {
                row.layout = "SpecialAnswer, text";
                special.answer = Some(spellings.with_title(row.text()?));
            }
            "SpecialGroup" => {
                row.layout = "SpecialGroup, set, index";
                special.topic = row.id_slot()?;
                let index = row.field()?;
                let half = index.read::<i32>().ok().filter(|index| (0..=1).contains(&index.value));
                let half = half.ok_or_else(|| index.expected("0 or 1"))?.map(|index| index + 1);
                special.secret = Some(half).filter(|half| half.value != 1 || self.before.is_some());
            }
            keyword => {
                if dialect.reads_old(row, keyword == "QAPair", "QAPair, set, word1, word2") {
                    first = row.id()?;
                }
                let (one, other) = (row.text()?, row.text()?);
                let fact = Spanned::new((one.text.into(), other.text.into()), join(one.span, other.span));
                self.topic(first).facts.push(fact);
            }
        }
        Ok(())
    }

    fn topic(&mut self, id: Spanned<Id>) -> &mut TopicPatch {
        let is_new = self.before.is_none_or(|before| before.topics.get(id.value).is_none());
        let topic = self.quiz.topics.row(id);
        if is_new && topic.is_unset() {
            (topic.ask, topic.facts) = (List::replacing(id.span, []), List::replacing(id.span, []));
        }
        topic
    }
}
