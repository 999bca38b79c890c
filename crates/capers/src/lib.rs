//! Deals a game's capers until one is worth playing, and gives it a par.
//!
//! Work is counted in ticks and never in time, so a code leads to the same caper on every machine.

mod offering;
mod tally;
mod trial;

use jiff::civil::Date;
use skoolyard_content::caper::Code;

pub use crate::offering::{NoCaper, Offering};
pub use crate::tally::Tally;
pub use crate::trial::{Caper, Flaw};

/// Where everyone's search starts on a date. Its seed is the date in digits, as in 20270102.
pub fn code_of_date(date: Date) -> Code {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(|it| it as u64);
    Code::of_seed(year.wrapping_mul(10_000).wrapping_add(month * 100 + day))
}
