//! The small RON files in which the player's choices are kept.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use ron::ser::PrettyConfig;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use skoolyard_content::store;

/// With no file, nothing has been chosen yet.
pub fn read_kept<T: DeserializeOwned + Default>(file: &Path) -> io::Result<T> {
    match store().read_text(file) {
        Ok(text) => ron::from_str(text.trim_start_matches('\u{feff}')).map_err(io::Error::other),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(T::default()),
        Err(error) => Err(error),
    }
}

/// Rewrites the file, with no other window coming between. One that `read` refuses is left as it is, and so is one
/// that would say the same.
pub fn update_kept<T: Serialize>(
    file: &Path,
    read: impl FnOnce(&Path) -> io::Result<T>,
    update: impl FnOnce(T) -> io::Result<T>,
) -> io::Result<()> {
    let _turn = file.parent().map(|folder| store().take_turn(folder)).transpose()?;
    let text = |kept: &T| ron::ser::to_string_pretty(kept, PrettyConfig::new()).map_err(io::Error::other);
    let kept = read(file)?;
    let (before, after) = (text(&kept)?, text(&update(kept)?)?);
    if before == after { Ok(()) } else { store().write(file, format!("{after}\n").as_bytes()) }
}

/// Makes the change from `before` to `after` in the file, and leaves whatever another window has changed.
pub fn change_kept<T: Serialize + DeserializeOwned>(
    file: &Path,
    read: impl FnOnce(&Path) -> io::Result<T>,
    before: &T,
    after: &T,
) -> io::Result<()> {
    update_kept(file, read, |kept| {
        let mut kept = serde_json::to_value(kept)?;
        change(&mut kept, &serde_json::to_value(before)?, serde_json::to_value(after)?);
        Ok(serde_json::from_value(kept)?)
    })
}

/// Goes field by field. Whatever is absent counts as null.
fn change(kept: &mut Value, before: &Value, after: Value) {
    if *before == after {
        return;
    }
    match (kept, after) {
        (Value::Object(kept), mut after @ (Value::Object(_) | Value::Null)) => {
            let keys =
                [before, &after].into_iter().filter_map(Value::as_object).flat_map(|it| it.keys().cloned());
            for key in BTreeSet::from_iter(keys) {
                let field = after.get_mut(&key).map(Value::take).unwrap_or_default();
                change(kept.entry(&key).or_insert(Value::Null), &before[&key], field);
                kept.retain(|other, value| *other != key || !is_nothing(value));
            }
        }
        (kept, after) => *kept = after,
    }
}

fn is_nothing(value: &Value) -> bool {
    value.is_null() || value.as_object().is_some_and(|fields| fields.is_empty())
}
