//! The time of day.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::layer::Value;

/// Minutes since midnight, written `"7:30"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Time(pub i32);

impl TryFrom<String> for Time {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let minutes =
            text.split_once(':').filter(|(_, minutes)| minutes.len() == 2).and_then(|(hours, minutes)| {
                let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
                (minutes < 60).then_some(i32::from(hours) * 60 + i32::from(minutes))
            });
        minutes
            .filter(|minutes| *minutes <= 24 * 60)
            .map(Self)
            .ok_or("a time is written like \"7:30\" or \"19:05\", from \"0:00\" to \"24:00\"")
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

impl Value for Time {}
