//! The shapes of plain values and of containers.

use super::{Described, Shape};
use crate::adventure::Rows;
use crate::layer::{ANY, Kind, Rule, within};
use crate::schema::{
    Appearance, Chance, Colour, Condition, Cut, Mutable, Picture, Plain, Props, Quad, Sound, Time,
};
use crate::{Interval, Map, Offence, Point, Pose, Spanned, Symbol};

macro_rules! shapes {
    ($( $type:ty: |$rule:pat_param| $shape:expr, )*) => {$(
        impl Described for $type {
            fn shape($rule: Rule) -> Shape {
                $shape
            }
        }
    )*};
}

shapes! {
    bool: |_| Shape::Bool,
    i32: |rule| Shape::Number(rule.range),
    u32: |rule| Shape::Number(Interval::new(0, rule.range.max)),
    Symbol: |rule| rule.names.map_or(Shape::Text, Shape::Name),
    Chance: |_| Shape::Decimal,
    Time: |_| Shape::Time,
    Colour: |_| Shape::Colour,
    Picture: |_| Shape::File,
    Sound: |_| Shape::File,
    Point: |_| Shape::Point,
    Interval: |_| Shape::Interval,
    Pose: |_| Shape::Name(Kind::Pose),
    Offence: |_| Shape::Name(Kind::Offence),
    Props: |_| Shape::Name(Kind::Piece),
    Quad: |_| Shape::Tuple(vec![i32::shape(within(0, u16::MAX.into())); 4]),
    Appearance: |rule| Shape::Tuple(vec![Symbol::shape(rule), Vec::<Condition>::shape(ANY)]),
    Plain: |_| Shape::Any,
    Cut: |_| Shape::Any,
    Mutable: |_| Shape::Any,
}

impl<A: Described, B: Described> Described for (A, B) {
    fn shape(rule: Rule) -> Shape {
        Shape::Tuple(vec![A::shape(rule), B::shape(rule)])
    }
}

impl<T: Described> Described for Box<T> {
    fn shape(rule: Rule) -> Shape {
        T::shape(rule)
    }
}

impl<T: Described> Described for Spanned<T> {
    fn shape(rule: Rule) -> Shape {
        T::shape(rule)
    }
}

impl<T: Described> Described for Option<T> {
    const IS_REQUIRED: bool = false;

    fn shape(rule: Rule) -> Shape {
        T::shape(rule)
    }
}

impl<T: Described> Described for Vec<T> {
    const IS_REQUIRED: bool = false;

    fn shape(rule: Rule) -> Shape {
        Shape::List(Box::new(T::shape(rule)))
    }
}

impl<T: Described> Described for Map<T> {
    const IS_REQUIRED: bool = false;

    fn shape(rule: Rule) -> Shape {
        Shape::Table(rule.keys[0], Box::new(T::shape(rule.for_rows())))
    }
}

impl<K, V: Described> Described for Rows<K, V> {
    fn shape(rule: Rule) -> Shape {
        Map::<V>::shape(rule)
    }
}
