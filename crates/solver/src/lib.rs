//! Finds keys that win a day of any game that is made of the general parts.
//!
//! A [`model`] of the day is read from the content: what each use, rule, duty and heed can bring about. From
//! any state it gives a sketch of what is left to do, which knows nothing of timing or of being seen. Trials
//! then act sketches out on a fork, and whatever stops one is blamed, so that later trials deal with it first,
//! and the nearest misses are tried again with one thing changed. Only a replay that has really won is ever
//! offered, and work is counted in ticks, never in time.

mod archive;
mod driver;
mod failure;
mod misses;
mod model;
mod moment;
mod obstacle;
mod plan;
mod polish;
mod search;
mod survey;
mod trial;

pub use crate::failure::Failure;
pub use crate::plan::{Deed, Plan, PlanStep};
pub use crate::search::{Limits, Progress, Search};
pub use crate::survey::{DayReport, Survey};

type Dice = rand_pcg::Pcg32;
type OrderedMap<K, V> = indexmap::IndexMap<K, V, rustc_hash::FxBuildHasher>;
