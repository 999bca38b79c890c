//! Places and sizes, in tiles: x rightwards, y downwards.

use std::fmt;
use std::ops::{Add, RangeInclusive, Sub};

use serde::{Deserialize, Serialize};

use crate::layer::{Rule, Settler, Value};
use crate::shape::described;
use crate::{Diagnostic, Span};

/// A tile or an offset, written `(x, y)`. An actor's position is the top left of his sprite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The tile so many columns on, the way `facing` points.
    #[inline]
    pub const fn ahead(self, facing: Facing, columns: i32) -> Self {
        Self::new(self.x + facing.sign() * columns, self.y)
    }

    /// The steps to another tile, where a step may be diagonal.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    #[inline]
    pub const fn up(self, rows: i32) -> Self {
        Self::new(self.x, self.y - rows)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Self {
        Self::new(x, y)
    }
}

impl From<Point> for (i32, i32) {
    fn from(point: Point) -> Self {
        (point.x, point.y)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl Value for Point {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        (self.x, self.y).check(span, rule, settler);
    }
}

/// A range that includes both ends, written `(min, max)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Interval {
    pub min: i32,
    pub max: i32,
}

impl Interval {
    pub const fn new(min: i32, max: i32) -> Self {
        Self { min, max }
    }

    /// From the lesser of two numbers to the greater.
    pub fn between(a: i32, b: i32) -> Self {
        Self::new(a.min(b), a.max(b))
    }

    #[inline]
    pub const fn contains(self, number: i32) -> bool {
        self.min <= number && number <= self.max
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }

    pub const fn range(self) -> RangeInclusive<i32> {
        self.min..=self.max
    }
}

impl From<(i32, i32)> for Interval {
    fn from((min, max): (i32, i32)) -> Self {
        Self::new(min, max)
    }
}

impl From<Interval> for (i32, i32) {
    fn from(interval: Interval) -> Self {
        (interval.min, interval.max)
    }
}

impl Value for Interval {
    fn check(&self, span: Span, rule: Rule, settler: &mut Settler) {
        (self.min, self.max).check(span, rule, settler);
        if self.min > self.max {
            let problem = format!("the range from {} to {} is backwards", self.min, self.max);
            settler.refuse(Diagnostic::error(problem).at(span));
        }
    }
}

described! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub enum Facing {
        #[default]
        Left,
        Right,
    }
}

impl Facing {
    /// The way from one column to another, unless they are the same.
    #[inline]
    pub const fn towards(from: i32, to: i32) -> Option<Self> {
        if to == from { None } else { Some(if to < from { Self::Left } else { Self::Right }) }
    }

    #[inline]
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Value for Facing {}

/// A probability, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chance(pub f64);

impl Value for Chance {
    fn check(&self, span: Span, _: Rule, settler: &mut Settler) {
        if !(0.0..=1.0).contains(&self.0) {
            let problem = Diagnostic::error(format!("{} is not a chance", self.0));
            settler.refuse(problem.at(span).help("it must be from 0 (never) to 1 (always)"));
        }
    }
}
