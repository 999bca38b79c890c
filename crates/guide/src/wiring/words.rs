//! Fills in the `$WORD`s of guidance.

use skoolyard_content::schema::Condition;
use skoolyard_content::{Id, Text};
use skoolyard_sim::{Lock, fill};

use crate::Guide;
use crate::core::destination::Destination;

impl Guide<'_> {
    /// A sentence about a clue or a combination makes no sense until he has it.
    pub(crate) fn fill_if_known(&self, text: Text, destination: Option<&Destination>) -> String {
        let needs = [
            ("$CLUE", Condition::KnowsClue),
            ("$RIDDLE", Condition::KnowsClue),
            ("$WORD", Condition::KnowsClue),
            ("$GUESS", Condition::KnowsSafeLetters),
            ("$DIGITS", Condition::KnowsBikeDigits),
            ("$LETTERS", Condition::KnowsStoreroomLetters),
        ];
        match needs.iter().any(|(word, known)| text.as_str().contains(word) && !self.holds(known)) {
            true => "Look again when you have found out more.".into(),
            false => self.fill(text, destination),
        }
    }

    pub(crate) fn fill(&self, text: Text, destination: Option<&Destination>) -> String {
        let game = self.game;
        let person = |who: Option<Id>| who.map_or("someone".into(), |who| game.name_of(who).to_string());
        let room = |room: Option<Id>| {
            room.and_then(|room| game.rooms.get(&room)).map_or("class".into(), |room| room.name.to_string())
        };
        let known = |lock| self.parts(lock).iter().map(|(_, part)| part.unwrap_or('?')).collect();
        let clue = || self.quizzer().and_then(|quizzer| self.notebook.clue(quizzer));
        fill(text.as_str(), |word| {
            Some(match word {
                "WHO" => person(destination.and_then(|it| it.who)),
                "WHERE" => room(destination.and_then(|it| it.room)),
                "ROOM" => room(self.lesson_room().map(|(id, _)| id)),
                "QUIZZER" => person(self.quizzer()),
                "RIDDLE" => self.riddle().unwrap_or_else(|| "a question".into()),
                "CLUE" => clue().map_or("the answer".into(), |clue| clue.heard.to_string()),
                "WORD" => clue().map_or("the word".into(), |clue| clue.word.to_string()),
                "FIRST" => person(self.roles.holders(Lock::Safe).first().copied()),
                "GUESS" => self.guess().unwrap_or_else(|| "the letters".into()),
                "DIGITS" => known(Lock::Bike),
                "LETTERS" => known(Lock::Storeroom),
                "SMELLER" => person(self.roles.smeller),
                "KEYHOLDER" => person(self.roles.key_holder),
                "EXPELLER" => person(game.settings.expeller),
                _ => game.character(Id::new(word))?.name.to_string(),
            })
        })
    }
}
