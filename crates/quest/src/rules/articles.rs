//! Which article a name takes, if any.

use unicode_normalization::UnicodeNormalization;

/// They start a person's name, and a full stop after one ends no command.
pub(crate) const TITLES: [&str; 9] = ["mr", "mrs", "ms", "miss", "dr", "prof", "sir", "st", "rev"];

/// Whether a name is written as a proper one, like "Bert the Bear", "Mr Down", "Ada's cap" or "the Head".
///
/// "French dictionary" and "TV" are not.
pub(super) fn looks_proper(name: &str) -> bool {
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let mut words = name.split_whitespace();
    let first = words.next().unwrap_or_default();
    let (last, bare) = (words.next_back().unwrap_or(first), first.trim_end_matches('.').to_lowercase());
    let is_owner = first.ends_with("'s") || first.ends_with("’s");
    ["the", "a", "an"].contains(&bare.as_str())
        || (is_capitalised(first) && (is_capitalised(last) || is_owner || TITLES.contains(&bare.as_str())))
}

/// "a" or "an", by how the name is likely to be said.
pub(crate) fn indefinite(name: &str) -> &'static str {
    const SAID_AS_VOWELS: [&str; 5] = ["hour", "honest", "honour", "heir", "x-"];
    const SAID_AS_CONSONANTS: [&str; 10] =
        ["unic", "unif", "unit", "univ", "use", "uku", "ute", "eu", "ewe", "one-"];
    let letters = String::from_iter(name.nfd().take(8)).to_lowercase();
    let starts_as = |starts: &[&str]| starts.iter().any(|start| letters.starts_with(start));
    let is_vowel = letters.starts_with(['a', 'e', 'i', 'o', 'u', 'æ', 'œ', 'ø']);
    if starts_as(&SAID_AS_VOWELS) || (is_vowel && !starts_as(&SAID_AS_CONSONANTS)) { "an" } else { "a" }
}

/// A reply's wording, less the article before its `{name}`.
pub(crate) fn without_article(wording: &str) -> String {
    let articles = ["the", "The", "{a}", "some", "Some"];
    articles.iter().fold(wording.to_owned(), |text, it| text.replace(&format!("{it} {{name}}"), "{name}"))
}
