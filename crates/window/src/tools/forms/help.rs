//! What a field is called, what it means and what it is counted in.

use skoolyard_content::layer::Kind;
use skoolyard_content::shape::Part;
use skoolyard_maker::capitalised;

use super::Host;

/// A word of a field's help, and the unit that it shows the field to be in.
const UNITS: [(&str, &str); 6] = [
    ("ticks", "ticks"),
    ("columns", "columns"),
    ("percent", "%"),
    ("pixels", "pixels"),
    ("moves", "moves"),
    ("turns", "turns"),
];

#[derive(Default)]
pub struct Caption<'a> {
    pub label: &'a str,
    pub help: &'a str,
    /// What an empty box shows.
    pub example: &'a str,
}

/// A field's or a table's name, as a heading.
pub fn spoken(name: &str) -> String {
    match name {
        "characters" => "People".into(),
        _ => capitalised(&name.replace('_', " ")),
    }
}

/// The schema's help, with words in place of its code.
pub fn plainly(help: &str, host: &dyn Host) -> String {
    let pieces = help.split('`').enumerate().map(|(index, piece)| match piece.trim_matches('"') {
        _ if index % 2 == 0 => piece.trim_start_matches(']').trim_end_matches('[').to_owned(),
        pronoun @ ("$me" | "$it") => host.called(Kind::Body, pronoun),
        code => format!("“{}”", spoken(code.trim_start_matches("Self::"))),
    });
    pieces.collect()
}

pub fn unit_of(part: &Part) -> Option<&'static str> {
    let mut words = part.help.split(|it: char| !it.is_alphabetic());
    words.find_map(|word| UNITS.iter().find(|(it, _)| *it == word)).map(|(_, unit)| *unit)
}

/// A unit, and how long that is if the number is of ticks.
pub fn measure(number: Option<i32>, unit: &str, host: &dyn Host) -> String {
    match number.zip(host.ticks_per_second()).filter(|_| unit.starts_with("ticks")) {
        Some((ticks, second)) => {
            let seconds = (f64::from(ticks) * 10.0 / f64::from(second)).round() / 10.0;
            unit.replacen("ticks", &format!("ticks ({seconds} s)"), 1)
        }
        None => unit.into(),
    }
}
