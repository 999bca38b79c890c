//! Writes out a command so that the parser reads it back the same.

use super::parser::{Parser, Trouble};
use super::sentence::Sentence;
use crate::engine::{Deed, Second, View};
use crate::rules::ObjectIx;
use crate::rules::vocabulary::{self, VerbIx};

/// The lines to type for a deed: a command, and the answer to each "Which?" that it draws.
///
/// While a timer counts keys, it is as brief as can be.
pub(crate) fn spell(view: View, deed: &Deed) -> Vec<String> {
    let mut speller =
        Speller { view, reach: view.in_reach().collect(), is_brief: is_racing(view), is_vague: false };
    let mut lines = vec![speller.command(deed)];
    if speller.is_vague {
        let mut sentence = Sentence::new(&lines[0]);
        let is_meant =
            |object: &ObjectIx| deed.objects.contains(object) || deed.second == Second::Object(*object);
        while let Err(Trouble::Which(choices)) =
            Parser::new(view, &[], &sentence.picks).parse(&sentence.words)
            && let Some(at) = choices.iter().position(is_meant)
        {
            sentence.picks.push(view.rules.objects.keys()[choices[at]]);
            lines.push((at + 1).to_string());
        }
    }
    lines
}

/// The keys that it takes to type a deed, if any timer is counting them.
pub(crate) fn keys(view: View, deed: &Deed) -> u32 {
    if is_racing(view) { spell(view, deed).iter().map(|line| line.chars().count() as u32).sum() } else { 1 }
}

fn is_racing(view: View) -> bool {
    view.rules
        .timers
        .values()
        .zip(&view.world.timers)
        .any(|(timer, running)| timer.per_key && running.is_some())
}

struct Speller<'a> {
    view: View<'a>,
    reach: Vec<ObjectIx>,
    is_brief: bool,
    /// Whether some noun fits more than its object.
    is_vague: bool,
}

impl<'a> Speller<'a> {
    fn command(&mut self, deed: &Deed) -> String {
        let mut command = self.verb(deed.verb).to_owned();
        let nouns = Vec::from_iter(deed.objects.iter().map(|object| self.noun(*object)));
        if !nouns.is_empty() {
            command = format!("{command} {}", nouns.join(if self.is_brief { "," } else { " and " }));
        }
        if let Second::Object(second) = deed.second {
            let vocabulary = &self.view.rules.vocabulary;
            let briefest =
                vocabulary.prepositions.iter().filter(|_| self.is_brief).min_by_key(|word| word.len());
            let preposition = briefest.map_or(vocabulary.preposition_for(deed.verb), String::as_str);
            command = format!("{command} {preposition} {}", self.noun(second));
        }
        command
    }

    fn verb(&self, verb: VerbIx) -> &'a str {
        let vocabulary = &self.view.rules.vocabulary;
        let means_just_that = |synonym: &VerbIx| {
            let synonym = &vocabulary.verbs[*synonym];
            !synonym.is_used
                && synonym.stands_for == [verb]
                && synonym.builtin == vocabulary.verbs[verb].builtin
        };
        let synonyms =
            vocabulary.verbs[verb].synonyms.iter().copied().filter(|it| self.is_brief && means_just_that(it));
        let phrases = [verb].into_iter().chain(synonyms).map(|verb| vocabulary.phrase(verb));
        phrases.min_by_key(|phrase| phrase.chars().count()).unwrap_or_default()
    }

    fn noun(&mut self, index: ObjectIx) -> String {
        let objects = &self.view.rules.objects;
        let object = &objects[index];
        let name = vocabulary::words(&object.name);
        let is_its_own =
            |words: &&[String]| !self.reach.iter().any(|it| *it != index && objects[*it].fits(words));
        let nouns = [&name[..]].into_iter().chain(object.words.chunks(1)).chain([&object.words[..]]);
        let length = |words: &&[String]| words.iter().map(|word| word.chars().count() + 1).sum::<usize>();
        let noun = nouns.filter(is_its_own).min_by_key(|words| if self.is_brief { length(words) } else { 0 });
        self.is_vague |= noun.is_none();
        noun.unwrap_or(&name).join(" ")
    }
}
