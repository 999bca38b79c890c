//! Tests of the rules engine, the parser and the solver.
