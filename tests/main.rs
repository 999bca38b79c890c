//! End-to-end tests of the `skoolyard` binary.

mod adventure_docs;
mod adventure_plays;
mod adventure_tools;
mod capers;
mod check;
mod command_line;
mod docs;
mod identity;
mod import;
#[cfg(target_os = "linux")]
mod installer;
mod library;
mod limits;
mod minds_docs;
mod mods;
mod mutations;
mod new;
mod outputs;
mod pack;
mod parts;
mod recordings;
mod released;
mod saved_files;
mod scratch;
mod sites;
mod slips;
mod solving;
mod summary;
mod translation;
mod tutorials;
