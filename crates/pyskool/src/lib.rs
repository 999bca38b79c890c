//! Reads Pyskool's ini files as Skoolyard layers.
//!
//! `syntax` cuts the files into sections, rows and fields. `read` has a module for each topic, which
//! says what those mean, in the dialects of both Pyskool 1.2.1 and 0.1.2.

mod read;
mod syntax;

use skoolyard_content::{FileId, Layer, Report, Sources};

/// Reads the ini `files` of one game or mod, in order, as a layer to lay over `base`.
///
/// `base` is everything merged so far. If it has no hero, the files must be a whole game.
pub fn import(sources: &Sources, files: &[FileId], base: &Layer, report: &mut Report) -> Layer {
    let all_was_read = report.errors() == 0;
    let sections = syntax::Sections::new(sources, files, report);
    read::layer(read::Reader::new(sources, &sections, base, report), all_was_read)
}
