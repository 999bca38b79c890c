//! End-to-end tests of the `skoolyard` binary.
