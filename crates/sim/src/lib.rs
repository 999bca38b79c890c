//! The Skoolyard simulation: a deterministic school, one tick at a time.
