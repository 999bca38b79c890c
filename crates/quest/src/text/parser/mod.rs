//! Works out what the words of a command ask for.

mod everyday;
mod leeway;

use skoolyard_content::Id;
use skoolyard_content::adventure::Direction;

use super::nouns::Nouns;
use crate::engine::{Deed, Second, View};
use crate::rules::vocabulary::{self, ALL, AND, Builtin, EXCEPT, Meta, VerbIx, Vocabulary};
use crate::rules::{ObjectIx, Room};

pub(super) enum Parsed {
    Move(Deed),
    /// With whatever followed it.
    Meta(Meta, Vec<String>),
}

/// Why a sentence is no command.
pub(super) enum Trouble {
    /// The first word is unknown, but is nearly the second.
    Unknown(String, Option<String>),
    Unclear,
    /// The verb needs a noun.
    What(VerbIx),
    NotHere,
    /// It is understood, but can do nothing in this adventure.
    Idle,
    /// The player is looking at himself.
    Yourself,
    Which(Vec<ObjectIx>),
}

pub(super) struct Parser<'a> {
    view: View<'a>,
    vocabulary: &'a Vocabulary,
    nouns: Nouns<'a>,
}

impl<'a> Parser<'a> {
    /// `it` is the last first noun.
    pub fn new(view: View<'a>, it: &'a [Id], picks: &'a [Id]) -> Self {
        Self { view, vocabulary: &view.rules.vocabulary, nouns: Nouns::new(view, it, picks) }
    }

    fn parse_as_typed(&self, words: &[String]) -> Result<Parsed, Trouble> {
        let split = self.vocabulary.split_verb(words);
        if let Some((verb, rest)) = split
            && let Some(Builtin::Meta(meta)) = self.builtin(verb)
        {
            let takes_more = matches!(meta, Meta::Save | Meta::Restore | Meta::Transcript | Meta::Oops);
            // An author's own `save` is meant only if there is something here to save.
            let is_authors = self.vocabulary.verbs[verb].is_used && !self.nouns.fitting(rest).is_empty();
            if rest.is_empty() || (takes_more && !is_authors) {
                return Ok(Parsed::Meta(meta, rest.to_vec()));
            }
        }
        if let Some(way) = split.and_then(|(verb, rest)| self.way_to_named_room(verb, rest)) {
            return way.map(Parsed::Move);
        }
        if let Some(at) = words.iter().position(|word| !self.vocabulary.knows(word)) {
            return Err(Trouble::Unknown(words[at].clone(), self.guess(&words[at], at == 0)));
        }
        let (verb, rest) = self.with_particle(words, split).ok_or(Trouble::Unclear)?;
        self.deed(verb, rest).map(Parsed::Move)
    }

    fn builtin(&self, verb: VerbIx) -> Option<Builtin> {
        self.vocabulary.verbs[verb].builtin
    }

    fn direction(&self, words: &[String]) -> Option<VerbIx> {
        let mut verbs = [words, self.without_preposition(words)]
            .into_iter()
            .filter_map(|it| self.vocabulary.verbs.get_full(&it.join(" ")));
        verbs.find(|(.., verb)| matches!(verb.builtin, Some(Builtin::Way(_)))).map(|(way, ..)| way)
    }

    /// Reads `go to the kitchen` as the direction of the kitchen, if it is next door.
    fn way_to_named_room(&self, verb: VerbIx, rest: &[String]) -> Option<Result<Deed, Trouble>> {
        let View { rules, world, .. } = self.view;
        let words = self.without_preposition(rest);
        if !matches!(self.builtin(verb), Some(Builtin::Go | Builtin::Way(Direction::In)))
            || words.is_empty()
            || self.direction(rest).is_some()
            || self
                .nouns
                .fitting(words)
                .into_iter()
                .any(|object| self.withs_of(object, verb).next().is_some())
        {
            return None;
        }
        let is_named = |room: &Room| {
            let name = vocabulary::words(room.name);
            words.iter().all(|word| name.contains(word))
        };
        let mut exits = rules.rooms[world.room].exits.iter();
        match exits
            .find(|(_, exit)| rules.actions[*exit].destinations().any(|it| is_named(&rules.rooms[*it])))
        {
            Some((way, _)) => Some(Ok(Deed::new(Vocabulary::stock(Builtin::Way(*way)), None, None))),
            None => {
                rules.rooms.values().any(is_named).then(|| Err(Trouble::What(Vocabulary::stock(Builtin::Go))))
            }
        }
    }

    /// Reads `pick it up` as `pick up it`.
    fn with_particle<'w>(
        &self,
        words: &'w [String],
        split: Option<(VerbIx, &'w [String])>,
    ) -> Option<(VerbIx, &'w [String])> {
        let [first, middle @ .., last] = words else { return split };
        let is_particle =
            !self.vocabulary.noun_words.contains(last) || self.nouns.fitting(&words[1..]).is_empty();
        let is_short = split.is_none_or(|(_, rest)| rest.len() + 1 == words.len());
        let parted = self.vocabulary.verbs.get_index_of(&format!("{first} {last}"));
        parted.filter(|_| is_short && is_particle).map(|verb| (verb, middle)).or(split)
    }

    fn deed(&self, mut verb: VerbIx, mut rest: &[String]) -> Result<Deed, Trouble> {
        let builtin = self.builtin(verb);
        if let (Some(Builtin::Go), Some(way)) = (builtin, self.direction(rest)) {
            return Ok(Deed::new(way, None, None));
        }
        if rest.is_empty() {
            let needs_noun = match builtin {
                Some(it) => matches!(it, Builtin::Take | Builtin::Drop | Builtin::Examine | Builtin::Go),
                None => !self.is_ever_lone(verb),
            };
            let is_lone = !needs_noun || self.lone_actions(verb).next().is_some();
            return if is_lone { Ok(Deed::new(verb, None, None)) } else { Err(Trouble::What(verb)) };
        }
        let bare = self.without_preposition(rest);
        if bare.len() < rest.len() && self.nouns.fitting(rest).is_empty() {
            let withs = Vec::from_iter(self.lone_actions(verb).flatten());
            if self.nouns.fitting(bare).iter().any(|object| withs.contains(object)) {
                return Ok(Deed { second: self.second(bare, &withs)?, ..Deed::new(verb, None, None) });
            }
            rest = bare;
        }
        if builtin == Some(Builtin::Look) && !self.vocabulary.verbs[verb].is_used {
            verb = Vocabulary::stock(Builtin::Examine);
        }
        self.deed_with_nouns(verb, rest)
    }

    fn deed_with_nouns(&self, verb: VerbIx, words: &[String]) -> Result<Deed, Trouble> {
        let (first, second) = self.split_nouns(words);
        // To give the dog a bone is to give a bone to the dog.
        let give = Vec::from_iter(self.vocabulary.verbs.get_index_of("give"));
        let fits = |words: &[String]| !self.nouns.fitting(words).is_empty();
        if self.vocabulary.calls_for(verb, &give)
            && second.is_empty()
            && !fits(words)
            && let Some((to, gift)) =
                (1..words.len()).map(|at| words.split_at(at)).find(|(to, gift)| fits(to) && fits(gift))
        {
            return Ok(Deed::new(
                verb,
                [self.nouns.one(gift, |it| self.view.world.has(it))?],
                Some(self.nouns.one(to, |_| true)?),
            ));
        }
        let mut deed = match self.builtin(verb) {
            Some(builtin @ (Builtin::Take | Builtin::Drop)) => self.list(verb, builtin, first)?,
            _ => {
                let has_action = |object| self.withs_of(object, verb).next().is_some();
                Deed::new(verb, [self.nouns.one(first, has_action)?], None)
            }
        };
        if let [preposition, second @ ..] = second {
            let withs = Vec::from_iter(deed.objects.iter().flat_map(|it| self.withs_of(*it, verb)).flatten());
            // To say where a thing is taken from adds nothing.
            if !(self.builtin(verb) == Some(Builtin::Take) && preposition == "from" && withs.is_empty()) {
                deed.second = self.second(second, &withs)?;
            }
        }
        Ok(deed)
    }

    /// The first noun, and the second with its preposition. A name may itself hold a preposition.
    fn split_nouns<'w>(&self, words: &'w [String]) -> (&'w [String], &'w [String]) {
        let mut splits = (1..words.len()).filter(|at| self.vocabulary.prepositions.contains(&words[*at]));
        let first = splits.clone().next().unwrap_or(words.len());
        let fits = |at: &usize| !self.nouns.fitting(&words[..*at]).is_empty();
        words.split_at(Some(words.len()).filter(fits).or_else(|| splits.rfind(fits)).unwrap_or(first))
    }

    fn second(&self, words: &[String], wanted: &[ObjectIx]) -> Result<Second, Trouble> {
        let words =
            if self.nouns.fitting(words).is_empty() { self.without_preposition(words) } else { words };
        match self.nouns.one(words, |object| wanted.contains(&object)) {
            Err(Trouble::NotHere) => Ok(Second::OutOfReach),
            other => other.map(Second::Object),
        }
    }

    /// What `take` or `drop` is to act on: `A and B`, `all` or `all except A`.
    fn list(&self, verb: VerbIx, builtin: Builtin, words: &[String]) -> Result<Deed, Trouble> {
        let suits = |object| self.view.world.has(object) == (builtin == Builtin::Drop);
        let is = |set: &[&str], word: &String| set.contains(&word.as_str());
        let named = |words: &[String]| {
            if !self.nouns.fitting(words).is_empty() {
                return self.nouns.several(words, suits);
            }
            let parts = words.split(|word| is(&AND, word)).filter(|part| !part.is_empty());
            let objects = parts.map(|part| self.nouns.several(part, suits)).collect::<Result<Vec<_>, _>>()?;
            if objects.is_empty() { Err(Trouble::Unclear) } else { Ok(objects.concat()) }
        };
        let left_out = match words {
            [all] if is(&ALL, all) => Vec::new(),
            [all, except, rest @ ..] if is(&ALL, all) && is(&EXCEPT, except) => named(rest)?,
            _ => return Ok(Deed::new(verb, indexmap::IndexSet::<_>::from_iter(named(words)?), None)),
        };
        let all = match builtin {
            Builtin::Drop => Vec::from_iter(self.view.world.carried()),
            _ => self.view.listed().filter(|object| self.view.is_portable(*object)).collect(),
        };
        Ok(Deed {
            is_all: true,
            ..Deed::new(verb, all.into_iter().filter(|it| !left_out.contains(it)), None)
        })
    }

    fn without_preposition<'w>(&self, words: &'w [String]) -> &'w [String] {
        match words {
            [first, rest @ ..] if !rest.is_empty() && self.vocabulary.prepositions.contains(first) => rest,
            _ => words,
        }
    }

    /// The `with` of each action here that this verb calls for on its own.
    fn lone_actions(&self, verb: VerbIx) -> impl Iterator<Item = Option<ObjectIx>> {
        let rules = self.view.rules;
        self.withs(
            rules.rooms[self.view.world.room].actions.clone().chain(rules.lone_actions.iter().copied()),
            verb,
        )
    }

    /// Whether this verb on its own calls for an action in some room.
    fn is_ever_lone(&self, verb: VerbIx) -> bool {
        let rules = self.view.rules;
        let of_rooms = rules.rooms.values().flat_map(|room| room.actions.clone());
        self.withs(of_rooms.chain(rules.lone_actions.iter().copied()), verb).next().is_some()
    }

    fn withs_of(&self, object: ObjectIx, verb: VerbIx) -> impl Iterator<Item = Option<ObjectIx>> {
        self.withs(self.view.rules.objects[object].actions.clone(), verb)
    }

    fn withs(
        &self,
        actions: impl Iterator<Item = usize>,
        verb: VerbIx,
    ) -> impl Iterator<Item = Option<ObjectIx>> {
        let actions = actions.map(|action| &self.view.rules.actions[action]);
        actions.filter(move |action| self.vocabulary.calls_for(verb, &action.verbs)).map(|action| action.with)
    }

    /// A verb, or a word for something in reach, that is one slip away. So it gives nothing away.
    fn guess(&self, word: &str, is_first: bool) -> Option<String> {
        // Correcting a number would give away a combination.
        if word.chars().all(char::is_numeric) {
            return None;
        }
        let is_near =
            |known: &&str| known.len().abs_diff(word.len()) <= 4 && strsim::osa_distance(word, known) == 1;
        let verb = self.vocabulary.verbs.keys().flat_map(|phrase| phrase.split(' ')).find(is_near);
        let noun = self.nouns.words().find(is_near);
        (if is_first { verb.or(noun) } else { noun.or(verb) }).map(str::to_owned)
    }
}
