//! The classic look, with pictures that the tests draw.

mod finding;
mod oddities;
mod overlays;
mod scenery;
mod support;
