//! Compiles the words that a player types, and the replies that an author has reworded.

use skoolyard_content::adventure::{Adventure, Word};
use skoolyard_content::{Diagnostic, Severity};

use super::compile::{Compiler, Setting};
use super::stock;
use super::vocabulary::{self, Builtin, LONGEST_VERB, THEN};

impl Compiler<'_> {
    pub fn wording(&mut self, adventure: &Adventure) {
        for (key, text) in self.unique("message", adventure.messages.0.iter().map(|(key, text)| (key, text)))
        {
            self.check_blanks(*text, stock::message(key.value).1);
            self.rules.messages.insert(key.value, text.value.as_str());
        }
        for (written, synonyms) in self.sorted("verb", &adventure.synonyms) {
            let verb = self.verb(written);
            let vocabulary = &self.rules.vocabulary;
            if vocabulary.verbs[verb].builtin.is_none() && !vocabulary.verbs[verb].is_used {
                let used = vocabulary.verbs.iter().filter(|(_, verb)| verb.is_used);
                self.report.push_with(Severity::Warning, || {
                    Diagnostic::warning(format!("no action has the verb `{}`", written.value))
                        .at(written.span)
                        .suggest(written.value.as_str(), used.map(|(phrase, _)| phrase.as_str()))
                });
            }
            for synonym in synonyms {
                let phrase = self.phrase(*synonym, LONGEST_VERB);
                self.rules.vocabulary.add_synonym(verb, &phrase);
            }
        }
        let prepositions = match &adventure.prepositions {
            Some(own) => own.iter().map(|word| self.phrase(*word, 1)).collect(),
            None => Vec::from(stock::PREPOSITIONS.map(str::to_owned)),
        };
        prepositions.into_iter().for_each(|word| self.rules.vocabulary.add_preposition(word));
        self.warn_of_reserved_verbs(adventure);
    }

    fn warn_of_reserved_verbs(&mut self, adventure: &Adventure) {
        let lone = adventure.rooms.0.iter().flat_map(|(_, room)| &room.actions).chain(&adventure.actions);
        for verb in lone.flat_map(|action| &action.value.verbs) {
            let known = self.rules.vocabulary.verbs.get(&vocabulary::words(verb.value.as_str()).join(" "));
            if let (Setting::Text, Some(Builtin::Meta(_))) = (self.setting, known.and_then(|it| it.builtin)) {
                let problem =
                    format!("`{}` on its own is a command of the game, so this never runs", verb.value);
                self.report.push(Diagnostic::warning(problem).at(verb.span).help("choose another verb"));
            }
        }
    }

    pub fn verb(&mut self, verb: Word) -> usize {
        let phrase = self.phrase(verb, LONGEST_VERB);
        self.rules.vocabulary.add_verb(&phrase)
    }

    fn phrase(&mut self, phrase: Word, most_words: usize) -> String {
        let words = self.words(phrase);
        if words.len() > most_words {
            let problem = Diagnostic::error("this has too many words").at(phrase.span);
            self.refuse(problem.help(format!("the most is {most_words}")));
        }
        words.join(" ")
    }

    pub fn words(&mut self, phrase: Word) -> Vec<String> {
        let words = vocabulary::words(phrase.value.as_str());
        if words.is_empty() || words.iter().any(|word| word == THEN) {
            let problem =
                Diagnostic::error(format!("a player cannot type `{}`", phrase.value)).at(phrase.span);
            self.refuse(
                problem.help("`a`, `an`, `the` and punctuation are ignored, and `then` starts a new command"),
            );
        }
        words
    }
}
