//! One field of a line, and the types that it can be read as.

use std::num::IntErrorKind;

use skoolyard_content::schema::{Chance, Colour};
use skoolyard_content::{Diagnostic, Facing, Interval, Point, Pose, Spanned, Symbol};

use super::{Excerpt, Read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Bare,
    Quoted,
    Tuple,
}

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    /// What it says: without its quotes, but with its brackets.
    pub body: Excerpt<'a>,
    pub shape: Shape,
}

impl<'a> Field<'a> {
    /// Cuts the first field from `rest`, and returns what follows it up to the end of the line.
    pub(super) fn cut(rest: Excerpt<'a>, has_tuples: bool) -> Read<(Self, Excerpt<'a>)> {
        let text = rest.text;
        let (shape, body, end) = match text.chars().next() {
            // Pyskool 0.1.2 writes a double quote as three.
            _ if text.starts_with("\"\"\"") => (Shape::Quoted, 1..2, 3),
            Some(quote @ ('"' | '\'')) => {
                let Some(length) = text[1..].find(quote) else {
                    let problem =
                        Diagnostic::error(format!("this text has no closing {quote}")).at(rest.span);
                    return Err(
                        problem.help("text that starts with a quote runs to the next of the same kind")
                    );
                };
                (Shape::Quoted, 1..1 + length, length + 2)
            }
            Some('(') if has_tuples => match text[1..].find(['(', ')']) {
                Some(length) if text[1 + length..].starts_with(')') => {
                    (Shape::Tuple, 0..length + 2, length + 2)
                }
                _ => return Err(Diagnostic::error("this bracket is not closed").at(rest.span)),
            },
            _ => {
                let end = text.find(',').unwrap_or(text.len());
                (Shape::Bare, 0..text[..end].trim_end().len(), end)
            }
        };
        Ok((Self { body: rest.part(&text[body]), shape }, rest.part(&text[end..])))
    }

    pub fn is_number(self) -> bool {
        self.shape == Shape::Bare && self.body.text.parse::<i64>().is_ok()
    }

    pub fn read<T: FromField>(self) -> Read<Spanned<T>> {
        T::from_field(self).map(|value| Spanned::new(value, self.body.span))
    }

    /// The error for a field that is not what is `wanted`.
    pub fn expected(self, wanted: &str) -> Diagnostic {
        let found = if self.body.text.is_empty() { "nothing".into() } else { self.body.quoted() };
        Diagnostic::error(format!("expected {wanted}, but found {found}")).at(self.body.span)
    }

    fn numbers<const N: usize>(self, wanted: &str) -> Read<[i32; N]> {
        let Excerpt { text, .. } = self.body;
        if self.shape != Shape::Tuple {
            return Err(self.expected(wanted));
        }
        let number = |part| i32::from_field(Self { body: self.body.part(part).trim(), shape: Shape::Bare });
        let numbers = text[1..text.len() - 1].split(',').map(number).collect::<Read<Vec<_>>>()?;
        numbers.try_into().map_err(|_| self.expected(wanted))
    }
}

pub trait FromField: Sized {
    fn from_field(field: Field) -> Read<Self>;
}

impl FromField for i32 {
    fn from_field(field: Field) -> Read<Self> {
        field.body.text.parse().map_err(|error: std::num::ParseIntError| match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                Diagnostic::error(format!("{} has too many digits", field.body.quoted())).at(field.body.span)
            }
            _ => field.expected("a whole number"),
        })
    }
}

impl FromField for Chance {
    fn from_field(field: Field) -> Read<Self> {
        field.body.text.parse().map(Self).map_err(|_| field.expected("a number from 0 to 1"))
    }
}

impl FromField for Symbol {
    fn from_field(field: Field) -> Read<Self> {
        Ok(field.body.text.into())
    }
}

impl FromField for Pose {
    fn from_field(field: Field) -> Read<Self> {
        if field.is_number() || field.shape == Shape::Tuple {
            return Err(field.expected("the ID of a sprite, such as `WALK0`"));
        }
        Symbol::from_field(field).map(Self::from)
    }
}

impl FromField for Point {
    fn from_field(field: Field) -> Read<Self> {
        field.numbers("two numbers, as in `(12, 3)`").map(|[x, y]| Self::new(x, y))
    }
}

impl FromField for Interval {
    fn from_field(field: Field) -> Read<Self> {
        field.numbers("a range, as in `(1, 7)`").map(|[min, max]| Self::new(min, max))
    }
}

impl FromField for Colour {
    fn from_field(field: Field) -> Read<Self> {
        const WANTED: &str = "red, green and blue from 0 to 255, as in `(255, 128, 0)`";
        match field.numbers(WANTED)?.map(u8::try_from) {
            [Ok(red), Ok(green), Ok(blue)] => Ok(Self([red, green, blue])),
            _ => Err(field.expected(WANTED)),
        }
    }
}

impl FromField for Facing {
    fn from_field(field: Field) -> Read<Self> {
        match field.body.text.parse() {
            Ok(-1) => Ok(Self::Left),
            Ok(1) => Ok(Self::Right),
            _ => Err(field.expected("-1 (left) or 1 (right)")),
        }
    }
}

/// Written 0 or 1.
#[derive(Clone, Copy)]
pub struct Switch(pub bool);

impl FromField for Switch {
    fn from_field(field: Field) -> Read<Self> {
        // Pyskool takes even `False` to mean on, which nobody who writes it intends.
        field.body.text.parse().map(|number: i32| Self(number != 0)).map_err(|_| field.expected("0 or 1"))
    }
}

/// Written `Y` or `N`.
#[derive(Clone, Copy)]
pub struct Yes(pub bool);

impl FromField for Yes {
    fn from_field(field: Field) -> Read<Self> {
        match field.body.text.to_ascii_lowercase().as_str() {
            "y" => Ok(Self(true)),
            "n" | "no" | "false" | "0" | "" => Ok(Self(false)),
            _ => Err(field.expected("`Y` or `N`")),
        }
    }
}

impl From<Switch> for bool {
    fn from(switch: Switch) -> Self {
        switch.0
    }
}

impl From<Yes> for bool {
    fn from(yes: Yes) -> Self {
        yes.0
    }
}
