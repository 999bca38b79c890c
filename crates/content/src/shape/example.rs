//! The least that can be written for each shape.

use super::{Part, Shape, Variant};
use crate::layer::Kind;

/// Gives an ID of a kind, or with none a sentence.
type Words<'a> = &'a mut dyn FnMut(Option<Kind>) -> String;

impl Shape {
    /// RON for a new one, with whatever is required filled in.
    pub fn example(&self, words: Words) -> String {
        match self {
            Self::Bool => "false".into(),
            Self::Number(range) => 1.clamp(range.min, range.max).to_string(),
            Self::Decimal => "0.5".into(),
            Self::Text => format!("{:?}", words(None)),
            Self::Name(kind) => format!("{:?}", words(Some(*kind))),
            Self::Time => r#""12:00""#.into(),
            Self::Colour => r##""#ffffff""##.into(),
            Self::File => r#""""#.into(),
            Self::Point => "(0,0)".into(),
            Self::Interval => "(1,1)".into(),
            Self::Any => "()".into(),
            Self::Tuple(shapes) => {
                format!("({})", Vec::from_iter(shapes.iter().map(|shape| shape.example(words))).join(","))
            }
            Self::List(_) => "[]".into(),
            Self::Table(..) => "{}".into(),
            Self::Record(parts) => format!("({})", required(parts, words)),
            // One with no arguments, if there is any, since it cannot hold another of its type.
            Self::Choice(choice) => match (choice.declared)().iter().find(|it| it.parts.is_empty()) {
                Some(plain) => plain.name.into(),
                None => choice.variants()[0].example(words),
            },
        }
    }

    pub(super) const fn is_word(&self) -> bool {
        matches!(self, Self::Text | Self::Name(_))
    }
}

impl Variant {
    pub fn example(&self, words: Words) -> String {
        match self.parts.is_empty() {
            true => self.name.into(),
            false => format!("{}({})", self.name, required(&self.parts, words)),
        }
    }
}

fn required(parts: &[Part], words: Words) -> String {
    let written = parts.iter().filter(|part| part.is_required).map(|Part { name, shape, .. }| {
        let value = match shape {
            Shape::List(item) if item.is_word() => format!("[{}]", item.example(words)),
            _ => shape.example(words),
        };
        if name.is_empty() { value } else { format!("{name}:{value}") }
    });
    Vec::from_iter(written).join(",")
}
