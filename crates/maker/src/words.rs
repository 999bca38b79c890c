//! Fits the names that an author types into the sentences that are written for him.

const DETERMINERS: [&str; 9] = ["a", "an", "the", "some", "my", "your", "his", "her", "their"];

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "the boiler room" for "Boiler room". A capital makes a name a proper one if it `may_be_proper`.
pub(crate) fn in_a_sentence(name: &str, may_be_proper: bool) -> String {
    let (first, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
    let is_owned = name.contains(['\'', '’']);
    let is_numbered = name.ends_with(|it: char| it.is_ascii_digit());
    if DETERMINERS.contains(&first.to_lowercase().as_str()) {
        first.to_lowercase() + rest
    } else if name.starts_with(char::is_uppercase) && (may_be_proper || is_owned) || is_numbered {
        name.into()
    } else if name.chars().skip(1).any(char::is_uppercase) {
        format!("the {name}")
    } else {
        format!("the {}", name.to_lowercase())
    }
}
