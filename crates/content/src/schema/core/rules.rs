//! The game's own state, and the rules that change it.

use crate::language::{Condition, Effect, Trigger};
use crate::layer::{record, within};
use crate::schema::{Interval, NUMBER, TERMS};

record! {
    /// A whole number that anything can read or change.
    pub struct Variable / VariablePatch {
        /// Its value at first.
        start: i32 = 0 => NUMBER,
        /// Whether it lasts overnight.
        kept: bool = false,
        /// It never goes outside this.
        range: Interval = NUMBER.range => NUMBER,
    }

    /// With no `on` and no `repeat`, it acts each time that `when` comes true.
    pub struct GameRule / GameRulePatch {
        /// An event to wait for. With none, it acts each time that `when` comes true.
        on: Option<Trigger>,
        /// What must be true for it to act.
        when: Vec<Condition> => TERMS,
        /// It acts after each so many ticks, for as long as `when` holds.
        repeat: Option<i32> => within(1, 1_000_000),
        /// Whether it acts only once a day.
        once: bool = false,
        /// What it does.
        then: Vec<Effect> => TERMS,
    }
}
