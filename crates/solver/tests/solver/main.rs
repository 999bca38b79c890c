//! The solver, on small games that each need one thing of it, and on the built-in game.

mod bakery;
mod built_in;
mod failures;
mod plans;
mod survey;
