//! What newcomers type. Each of these gives way to any meaning that the author has for the same words.

/// A stock verb, and other ways to say it.
const PARAPHRASES: [(&str, &[&str]); 15] = [
    ("take", &["grab", "collect", "fetch", "carry", "steal", "pick", "gather"]),
    ("drop", &["discard", "put away", "throw away", "let go of"]),
    ("examine", &["read", "inspect", "check", "study", "search", "view", "watch", "describe", "look inside"]),
    ("look", &["look around", "look round", "look about", "l around", "where am i", "look behind"]),
    ("inventory", &["inv", "items", "take inventory", "check inventory", "what am i carrying"]),
    ("go", &["walk", "run", "move", "head", "climb", "travel"]),
    ("in", &["enter", "inside", "go inside", "get in"]),
    ("out", &["exit", "leave", "outside", "go outside", "get out"]),
    ("up", &["upstairs", "go upstairs"]),
    ("down", &["downstairs", "go downstairs"]),
    ("wait", &["rest", "pause"]),
    ("help", &["commands", "instructions"]),
    ("hint", &["hints", "clue"]),
    ("restore", &["load"]),
    ("quit", &["q"]),
];

/// Verbs that are understood, though they do nothing until an action has them.
const IDLE_VERBS: [&str; 30] = [
    "open", "close", "shut", "lock", "unlock", "push", "pull", "turn", "use", "put", "give", "show", "throw",
    "eat", "drink", "wear", "touch", "smell", "listen", "talk", "speak", "ask", "tell", "say", "hit", "kick",
    "break", "jump", "sit", "stand",
];

/// Words that add nothing to a command.
const FILLERS: [&str; 7] = ["please", "my", "some", "this", "that", "these", "those"];
const PLAYER: [&str; 4] = ["me", "myself", "self", "yourself"];
const SURROUNDINGS: [&str; 5] = ["room", "here", "place", "area", "surroundings"];

/// The command with a stock verb in place of the longest paraphrase that it starts with.
pub(super) fn paraphrase(words: &[String]) -> Option<Vec<String>> {
    let phrases = PARAPHRASES.iter().flat_map(|(verb, phrases)| phrases.iter().map(move |it| (verb, it)));
    let matching = phrases.filter_map(|(verb, phrase)| {
        let (start, rest) = words.split_at_checked(phrase.split(' ').count())?;
        phrase.split(' ').eq(start).then_some((verb, rest))
    });
    let (verb, rest) = matching.min_by_key(|(_, rest)| rest.len())?;
    Some([&[(*verb).to_owned()], rest].concat())
}

pub(super) fn is_idle_verb(word: &str) -> bool {
    IDLE_VERBS.contains(&word)
}

pub(super) fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word)
}

pub(super) fn is_player(words: &[String]) -> bool {
    matches!(words, [word] if PLAYER.contains(&word.as_str()))
}

pub(super) fn is_surroundings(words: &[String]) -> bool {
    matches!(words, [word] if SURROUNDINGS.contains(&word.as_str()))
}
