//! The words of an adventure, and what each verb means.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use skoolyard_content::adventure::Direction;
use skoolyard_content::composed;

use super::articles::TITLES;

pub(crate) type VerbIx = usize;

/// The most words in one verb.
pub(crate) const LONGEST_VERB: usize = 8;

pub(crate) const PRONOUNS: [&str; 4] = ["it", "them", "him", "her"];
pub(crate) const ALL: [&str; 2] = ["all", "everything"];
pub(crate) const EXCEPT: [&str; 2] = ["except", "but"];
pub(crate) const AND: [&str; 2] = ["and", ","];
pub(crate) const THEN: &str = "then";
/// Each of these ends a command, unless it is part of a name.
pub(crate) const STOPS: [char; 4] = ['.', ';', '!', '?'];
const ARTICLES: [&str; 3] = ["a", "an", "the"];

/// What a verb does when no action says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Builtin {
    Take,
    Drop,
    Examine,
    Look,
    Inventory,
    Wait,
    Go,
    Way(Direction),
    Meta(Meta),
}

/// A command about the game, which takes no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Meta {
    Score,
    Hint,
    Help,
    Save,
    Restore,
    Undo,
    Restart,
    Transcript,
    Quit,
    Again,
    Oops,
}

const BUILTINS: [(Builtin, &[&str]); 30] = [
    (Builtin::Take, &["take", "get", "pick up"]),
    (Builtin::Drop, &["drop", "put down"]),
    (Builtin::Examine, &["examine", "x", "look at"]),
    (Builtin::Look, &["look", "l"]),
    (Builtin::Inventory, &["inventory", "i"]),
    (Builtin::Wait, &["wait", "z"]),
    (Builtin::Go, &["go"]),
    (Builtin::Way(Direction::North), &["north", "n"]),
    (Builtin::Way(Direction::NorthEast), &["northeast", "ne", "north-east", "north east"]),
    (Builtin::Way(Direction::East), &["east", "e"]),
    (Builtin::Way(Direction::SouthEast), &["southeast", "se", "south-east", "south east"]),
    (Builtin::Way(Direction::South), &["south", "s"]),
    (Builtin::Way(Direction::SouthWest), &["southwest", "sw", "south-west", "south west"]),
    (Builtin::Way(Direction::West), &["west", "w"]),
    (Builtin::Way(Direction::NorthWest), &["northwest", "nw", "north-west", "north west"]),
    (Builtin::Way(Direction::Up), &["up", "u"]),
    (Builtin::Way(Direction::Down), &["down", "d"]),
    (Builtin::Way(Direction::In), &["in"]),
    (Builtin::Way(Direction::Out), &["out"]),
    (Builtin::Meta(Meta::Score), &["score"]),
    (Builtin::Meta(Meta::Hint), &["hint"]),
    (Builtin::Meta(Meta::Help), &["help"]),
    (Builtin::Meta(Meta::Save), &["save"]),
    (Builtin::Meta(Meta::Restore), &["restore"]),
    (Builtin::Meta(Meta::Undo), &["undo"]),
    (Builtin::Meta(Meta::Restart), &["restart"]),
    (Builtin::Meta(Meta::Transcript), &["transcript"]),
    (Builtin::Meta(Meta::Quit), &["quit"]),
    (Builtin::Meta(Meta::Again), &["again", "g"]),
    (Builtin::Meta(Meta::Oops), &["oops"]),
];

/// The words of a phrase in lower case, less its articles. A comma counts as a word.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = composed(text).to_lowercase().replace('’', "'").replace(',', " , ");
    let words = text.split(is_gap).map(|word| word.trim_matches('\''));
    words.filter(|word| !word.is_empty() && !ARTICLES.contains(word)).map(str::to_owned).collect()
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c.is_control() || ".;:!?\"()“”\u{feff}".contains(c)
}

fn last_word(text: &str) -> &str {
    text.rsplit(is_gap).next().unwrap_or_default()
}

#[derive(Debug, Default)]
pub(crate) struct Verb {
    pub builtin: Option<Builtin>,
    /// The verbs that it is a synonym of.
    pub stands_for: Vec<VerbIx>,
    pub synonyms: Vec<VerbIx>,
    /// Whether some action lists it.
    pub is_used: bool,
}

#[derive(Debug)]
pub(crate) struct Vocabulary {
    pub verbs: IndexMap<String, Verb, FxBuildHasher>,
    pub prepositions: Vec<String>,
    pub noun_words: FxHashSet<String>,
    /// Every word of a verb or a preposition.
    other_words: FxHashSet<String>,
    /// The words that a name has before a stop, such as the `mr` of "Mr. Down", and those of it that come after.
    before_stops: FxHashSet<String>,
    after_stops: FxHashSet<String>,
    stock_verbs: usize,
}

impl Default for Vocabulary {
    fn default() -> Self {
        let mut vocabulary = Self {
            verbs: IndexMap::default(),
            prepositions: Vec::new(),
            noun_words: FxHashSet::default(),
            other_words: FxHashSet::default(),
            before_stops: FxHashSet::default(),
            after_stops: FxHashSet::default(),
            stock_verbs: 0,
        };
        for (builtin, phrases) in BUILTINS {
            let verb = vocabulary.add(phrases[0]);
            vocabulary.verbs[verb].builtin = Some(builtin);
            for phrase in &phrases[1..] {
                vocabulary.add_synonym(verb, phrase);
            }
        }
        vocabulary.stock_verbs = vocabulary.verbs.len();
        vocabulary
    }
}

impl Vocabulary {
    fn add(&mut self, phrase: &str) -> VerbIx {
        self.verbs.get_index_of(phrase).unwrap_or_else(|| {
            self.other_words.extend(phrase.split(' ').map(str::to_owned));
            self.verbs.insert_full(phrase.to_owned(), Verb::default()).0
        })
    }

    /// Adds a verb that an author wrote. To write `get` is to write `take`.
    pub fn add_verb(&mut self, phrase: &str) -> VerbIx {
        let verb = self.add(phrase);
        match self.verbs[verb].builtin {
            Some(builtin) if verb < self.stock_verbs => Self::stock(builtin),
            _ => verb,
        }
    }

    pub fn add_synonym(&mut self, verb: VerbIx, phrase: &str) {
        let synonym = self.add(phrase);
        self.verbs[verb].synonyms.push(synonym);
        self.verbs[synonym].stands_for.push(verb);
        if self.verbs[verb].stands_for.is_empty() {
            self.verbs[synonym].builtin = self.verbs[synonym].builtin.or(self.verbs[verb].builtin);
        }
    }

    pub fn add_preposition(&mut self, word: String) {
        self.other_words.insert(word.clone());
        self.prepositions.push(word);
    }

    pub fn note_stops(&mut self, name: &str) {
        let name = composed(name).to_lowercase();
        let name = name.trim_end_matches(STOPS);
        for (at, _) in name.match_indices(STOPS) {
            self.before_stops.insert(last_word(&name[..at]).to_owned());
        }
        if let Some((_, rest)) = name.split_once(STOPS) {
            self.after_stops.extend(rest.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned));
        }
    }

    /// Whether a stop between these two pieces of a line is part of a name.
    pub fn is_stop_in_name(&self, before: &str, after: &str) -> bool {
        let after = after.trim_start().split(is_gap).next().unwrap_or_default();
        let [before, after] = [last_word(before), after].map(|word| composed(word).to_lowercase());
        let is_title = TITLES.contains(&before.as_str()) && self.noun_words.contains(&before);
        (self.before_stops.contains(&before) && self.after_stops.contains(&after))
            || (is_title && self.noun_words.contains(&after))
    }

    /// The stock verb for this.
    pub fn stock(builtin: Builtin) -> VerbIx {
        BUILTINS.iter().take_while(|(other, _)| *other != builtin).map(|(_, phrases)| phrases.len()).sum()
    }

    pub fn phrase(&self, verb: VerbIx) -> &str {
        self.verbs.get_index(verb).map_or("", |(phrase, _)| phrase)
    }

    /// Whether typing this verb calls for an action that lists those.
    pub fn calls_for(&self, typed: VerbIx, listed: &[VerbIx]) -> bool {
        listed.contains(&typed) || self.verbs[typed].stands_for.iter().any(|verb| listed.contains(verb))
    }

    /// The longest verb that these words start with, and the words after it.
    pub fn split_verb<'a>(&self, words: &'a [String]) -> Option<(VerbIx, &'a [String])> {
        (1..=words.len().min(LONGEST_VERB))
            .rev()
            .find_map(|length| Some((self.verbs.get_index_of(&words[..length].join(" "))?, &words[length..])))
    }

    /// The preposition that reads best after a verb. Any would be understood.
    pub fn preposition_for(&self, verb: VerbIx) -> &str {
        let usual = match self.phrase(verb) {
            "put" | "drop" | "dip" | "soak" | "lower" | "insert" => "in",
            "give" | "show" | "offer" | "tie" | "attach" => "to",
            "throw" | "aim" | "fire" => "at",
            "pour" | "use" => "on",
            _ => "with",
        };
        let known = self.prepositions.iter().find(|word| *word == usual).or(self.prepositions.first());
        known.map_or(usual, String::as_str)
    }

    pub fn knows(&self, word: &str) -> bool {
        self.noun_words.contains(word)
            || self.other_words.contains(word)
            || [&PRONOUNS[..], &ALL, &EXCEPT, &AND].iter().any(|words| words.contains(&word))
    }
}
