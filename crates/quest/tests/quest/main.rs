//! Tests of the rules engine, the parser and the solver.

mod checks;
mod exhaustive;
mod keeping;
mod moves;
mod newcomers;
mod parser;
mod school;
mod sessions;
mod solver;
mod support;
