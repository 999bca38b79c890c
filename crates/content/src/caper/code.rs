//! The six letters that stand for a caper.

use std::fmt;
use std::str::FromStr;

use crate::{Id, fingerprint};

/// With no vowels, a code spells nothing.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const BASE: u32 = LETTERS.len() as u32;
/// What each letter counts for in the last one. None shares a factor with the base, so any one slip is caught.
const WEIGHTS: [u32; 5] = [1, 3, 9, 7, 13];
const COUNT: u32 = BASE.pow(WEIGHTS.len() as u32);

/// Written like `BCD-FGH`, and read in any case, with or without the dash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "that is not a caper's code, which is six letters like {}: is one of them mistyped?",
    Code::of_seed(0)
)]
pub struct BadCode;

impl Code {
    pub const LENGTH: usize = WEIGHTS.len() + 1;

    pub const fn of_seed(seed: u64) -> Self {
        Self((scramble(seed) % COUNT as u64) as u32)
    }

    /// The one to try if this one's caper will not do.
    pub const fn next(self) -> Self {
        Self((self.0 + 1) % COUNT)
    }

    /// What its caper's dice start from.
    pub const fn seed(self) -> u64 {
        self.0 as u64
    }

    /// The lot that an ID draws. It depends on no other ID, so a new alternative leaves most capers as they were.
    pub(crate) fn lot(self, owner: Id, id: Id) -> u64 {
        scramble(scramble(self.seed() ^ fingerprint(owner.as_str())) ^ fingerprint(id.as_str()))
    }

    fn letters(self) -> [char; Self::LENGTH] {
        let digits = [4, 3, 2, 1, 0].map(|place| self.0 / BASE.pow(place) % BASE);
        let check = digits.iter().zip(WEIGHTS).map(|(digit, weight)| digit * weight).sum::<u32>() % BASE;
        std::array::from_fn(|nth| char::from(LETTERS[*digits.get(nth).unwrap_or(&check) as usize]))
    }
}

/// SplitMix64. Codes are passed from one machine and release to another, so this must never change.
const fn scramble(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = String::from_iter(self.letters());
        let (first, last) = letters.split_at(Self::LENGTH / 2);
        write!(f, "{first}-{last}")
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let letters = text.chars().filter(|it| !matches!(it, '-' | ' ')).map(|it| it.to_ascii_uppercase());
        let number = letters.clone().take(WEIGHTS.len()).try_fold(0, |number, letter| {
            Some(number * BASE + LETTERS.iter().position(|it| char::from(*it) == letter)? as u32)
        });
        number.map(Self).filter(|code| letters.eq(code.letters())).ok_or(BadCode)
    }
}
