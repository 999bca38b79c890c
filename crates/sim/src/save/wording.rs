//! Tells a list that has been reworded from one that does something else.

use serde_json::Value;

/// The commands and fields whose value is only something to say or write.
const WORDS: [&str; 5] = ["Say", "TellEric", "TellEricAndWait", "WriteOnBoard", "alarm"];

/// Whether two lists, as saves hold them, differ in nothing but their words.
///
/// Someone can then keep his place in one, as he should when a save is opened in another edition of its game.
pub(crate) fn do_the_same(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| do_the_same(old, new))
        }
        (Value::Object(old), Value::Object(new)) => {
            let is_kept = |(key, old): (&String, _)| {
                new.get(key).is_some_and(|new| WORDS.contains(&key.as_str()) || do_the_same(old, new))
            };
            old.len() == new.len() && old.iter().all(is_kept)
        }
        _ => old == new,
    }
}
