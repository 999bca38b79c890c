//! Works out which object a noun means.

use skoolyard_content::Id;

use super::parser::Trouble;
use crate::engine::View;
use crate::rules::vocabulary::PRONOUNS;
use crate::rules::{Object, ObjectIx, Rules};

pub(super) struct Nouns<'a> {
    rules: &'a Rules,
    /// In order.
    reach: Vec<ObjectIx>,
    it: &'a [Id],
    picks: &'a [Id],
}

impl<'a> Nouns<'a> {
    pub fn new(view: View<'a>, it: &'a [Id], picks: &'a [Id]) -> Self {
        Self { rules: view.rules, reach: view.in_reach().collect(), it, picks }
    }

    /// Every word for something in reach.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.reach.iter().flat_map(|object| &self.rules.objects[*object].words).map(String::as_str)
    }

    pub fn fitting(&self, words: &[String]) -> Vec<ObjectIx> {
        self.reach.iter().copied().filter(|object| self.rules.objects[*object].fits(words)).collect()
    }

    /// The object meant. If several fit, it is one that `suits` the verb.
    pub fn one(&self, words: &[String], suits: impl Fn(ObjectIx) -> bool) -> Result<ObjectIx, Trouble> {
        let mut fitting = self.fitting(words);
        if fitting.is_empty() {
            return match words {
                [word] if PRONOUNS.contains(&word.as_str()) && !self.it.is_empty() => {
                    self.recall(self.it[self.it.len() - 1])
                }
                [_, ..] if words.iter().all(|word| self.rules.vocabulary.noun_words.contains(word)) => {
                    Err(Trouble::NotHere)
                }
                _ => Err(Trouble::Unclear),
            };
        }
        prefer(&mut fitting, |object| self.rules.objects[*object].is_named_by(words));
        prefer(&mut fitting, |object| suits(*object));
        let picked = fitting.iter().find(|object| self.picks.contains(&self.rules.objects.keys()[**object]));
        match (&fitting[..], picked) {
            ([object], _) | (_, Some(object)) => Ok(*object),
            _ => Err(Trouble::Which(fitting)),
        }
    }

    /// Like [`Self::one`], but `them` is all the objects of the last command.
    pub fn several(
        &self,
        words: &[String],
        suits: impl Fn(ObjectIx) -> bool,
    ) -> Result<Vec<ObjectIx>, Trouble> {
        match words {
            [word] if word == "them" && !self.it.is_empty() => {
                self.it.iter().map(|id| self.recall(*id)).collect()
            }
            _ => self.one(words, suits).map(|object| vec![object]),
        }
    }

    fn recall(&self, id: Id) -> Result<ObjectIx, Trouble> {
        self.rules
            .objects
            .get_index_of(&id)
            .filter(|it| self.reach.binary_search(it).is_ok())
            .ok_or(Trouble::NotHere)
    }
}

impl Object {
    pub(super) fn fits(&self, words: &[String]) -> bool {
        !words.is_empty() && words.iter().all(|word| self.words.contains(word))
    }

    /// Whether these words hold the whole of one of its names, and not just an adjective or a part.
    fn is_named_by(&self, words: &[String]) -> bool {
        self.names.iter().any(|name| name.iter().all(|word| words.contains(word)))
    }

    fn with_article(&self) -> String {
        if self.is_proper { self.name.clone() } else { format!("the {}", self.name) }
    }
}

/// Keeps only the objects that are better, if any is.
fn prefer(objects: &mut Vec<ObjectIx>, is_better: impl Fn(&ObjectIx) -> bool) {
    if objects.iter().any(&is_better) {
        objects.retain(is_better);
    }
}

/// The one of `choices` that a reply to "Which?" means: by its words, or else by its number in the list.
pub(super) fn chosen(rules: &Rules, choices: &[Id], reply: &[String]) -> Option<Id> {
    let reply = reply.strip_suffix(&["one".to_owned()]).filter(|rest| !rest.is_empty()).unwrap_or(reply);
    let mut fitting = choices.iter().filter(|id| rules.objects.get(*id).is_some_and(|it| it.fits(reply)));
    match (fitting.next(), fitting.next(), reply) {
        (Some(only), None, _) => Some(*only),
        (_, _, [number]) => choices.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        _ => None,
    }
}

/// The choices of a "Which?", numbered if some of them have no word of their own.
pub(super) fn list_choices(rules: &Rules, choices: &[ObjectIx]) -> String {
    let objects = Vec::from_iter(choices.iter().map(|choice| &rules.objects[*choice]));
    let is_vague = |object: &&Object| {
        let name = crate::rules::vocabulary::words(&object.name);
        objects.iter().filter(|other| other.fits(&name)).nth(1).is_some()
    };
    let needs_numbers = objects.len() > 9 || objects.iter().any(is_vague);
    let names = objects.iter().zip(1..).map(|(object, number)| match needs_numbers {
        true => format!("{} ({number})", object.with_article()),
        false => object.with_article(),
    });
    let mut names = Vec::from_iter(names);
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}
