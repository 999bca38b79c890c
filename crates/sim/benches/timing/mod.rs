//! How the benchmarks time their work.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The shortest of so many runs, which is the one that the rest of the machine disturbed least.
pub fn best_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}
