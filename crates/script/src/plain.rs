//! Moves values in and out of Rhai. Only what can be saved comes out.

use rhai::Dynamic;
use skoolyard_content::schema::Plain;

use crate::This;

/// How deeply arrays and maps may be nested in what is kept.
const DEEPEST: usize = 16;
/// The most text in the keys of its maps, which Rhai does not count.
const MAX_KEY_BYTES: usize = 64 << 10;

pub(crate) fn to_dynamic(plain: &Plain) -> Dynamic {
    match plain {
        Plain::Nothing => Dynamic::UNIT,
        Plain::Bool(it) => (*it).into(),
        Plain::Int(it) => (*it).into(),
        Plain::Text(it) => it.into(),
        Plain::Array(items) => Dynamic::from_array(items.iter().map(to_dynamic).collect()),
        Plain::Map(fields) => map_to_dynamic(fields),
    }
}

pub(crate) fn map_to_dynamic(fields: &This) -> Dynamic {
    Dynamic::from_map(fields.iter().map(|(key, value)| (key.into(), to_dynamic(value))).collect())
}

pub(crate) fn to_plain(value: &Dynamic) -> Result<Plain, String> {
    convert(value, DEEPEST, &mut 0)
}

fn convert(value: &Dynamic, depth: usize, key_bytes: &mut usize) -> Result<Plain, String> {
    let mut deeper = |key: &str, value| {
        *key_bytes += key.len();
        match depth {
            0 => Err(format!("values can be nested no more than {DEEPEST} deep")),
            _ if *key_bytes > MAX_KEY_BYTES => {
                Err(format!("the keys may hold {MAX_KEY_BYTES} bytes at most"))
            }
            _ => convert(value, depth - 1, key_bytes),
        }
    };
    Ok(if value.is_unit() {
        Plain::Nothing
    } else if let Ok(it) = value.as_bool() {
        Plain::Bool(it)
    } else if let Ok(it) = value.as_int() {
        Plain::Int(it)
    } else if value.is_string() || value.is_char() {
        Plain::Text(value.to_string())
    } else if let Ok(items) = value.as_array_ref() {
        Plain::Array(items.iter().map(|it| deeper("", it)).collect::<Result<_, _>>()?)
    } else if let Ok(fields) = value.as_map_ref() {
        Plain::Map(
            fields
                .iter()
                .map(|(key, it)| Ok((key.to_string(), deeper(key, it)?)))
                .collect::<Result<_, String>>()?,
        )
    } else {
        let kind = value.type_name().rsplit("::").next().unwrap_or_default();
        return Err(format!("a value of type {kind} cannot be saved"));
    })
}

/// An argument of an activity or a master.
pub(crate) fn to_argument(value: &Dynamic) -> Result<Plain, String> {
    const WANTED: &str = "an argument must be a string, an integer, a boolean, or an array of those";
    to_plain(value).ok().filter(Plain::is_argument).ok_or_else(|| WANTED.into())
}
