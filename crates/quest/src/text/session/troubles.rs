//! Says why a command was not understood, and lets the player mend it.

use skoolyard_content::adventure::Message;

use super::{Question, Session};
use crate::rules::vocabulary::Builtin;
use crate::text::nouns::list_choices;
use crate::text::parser::Trouble;
use crate::text::sentence::Sentence;

/// The most characters of an unknown word that are shown back.
const LONGEST_ECHO: usize = 40;

impl Session {
    pub(super) fn explain(&mut self, trouble: Trouble, sentence: Sentence) {
        let rules = self.play.rules.clone();
        match trouble {
            Trouble::Unclear => self.reply(Message::Unclear, &[]),
            Trouble::NotHere => self.reply(Message::NotHere, &[]),
            Trouble::Idle => self.reply(Message::CannotDo, &[]),
            Trouble::Yourself => self.reply(Message::Yourself, &[]),
            Trouble::What(verb) => {
                match rules.vocabulary.verbs[verb].builtin {
                    Some(Builtin::Go) => self.aside("Say which way to go, too."),
                    _ => self.reply(Message::What, &[("verb", rules.vocabulary.phrase(verb))]),
                }
                self.question = Some(Question::What(sentence));
            }
            Trouble::Which(choices) => {
                self.reply(Message::Which, &[("choices", &list_choices(&rules, &choices))]);
                let choices = choices.into_iter().map(|choice| rules.objects.keys()[choice]).collect();
                self.question = Some(Question::Which(sentence, choices));
            }
            Trouble::Unknown(unknown, guess) => {
                let word = String::from_iter(unknown.chars().take(LONGEST_ECHO));
                match guess {
                    Some(guess) => self.reply(Message::Typo, &[("word", &word), ("guess", &guess)]),
                    None => self.reply(Message::Unknown, &[("word", &word)]),
                }
                self.question = Some(Question::Slip(sentence, unknown));
            }
        }
    }

    pub(super) fn oops(&mut self, question: Option<Question>, words: Vec<String>) -> bool {
        match question {
            Some(Question::Slip(mut sentence, unknown)) if !words.is_empty() => {
                let at = sentence.words.iter().position(|word| *word == unknown).unwrap_or_default();
                sentence.words.splice(at..=at, words);
                self.obey(&sentence.words.join(" "))
            }
            _ => self.balk("Straight after a word that I don't know, type OOPS and the right word."),
        }
    }
}
