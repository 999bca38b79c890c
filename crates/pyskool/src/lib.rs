//! Reads Pyskool's ini files as Skoolyard layers.
//!
//! `syntax` cuts the files into sections, rows and fields. `read` has a module for each topic, which
//! says what those mean, in the dialects of both Pyskool 1.2.1 and 0.1.2.

mod read;
pub mod stock;
mod syntax;

use skoolyard_content::schema::Routing;
use skoolyard_content::{Diagnostic, FileId, Layer, Report, Sources, Span, Spanned};

/// Reads the ini `files` of one game or mod, in order, as a layer to lay over `base`.
///
/// `base` is everything merged so far. If it has no hero, the files must be a whole game.
pub fn import(sources: &Sources, files: &[FileId], base: &Layer, report: &mut Report) -> Layer {
    let all_was_read = report.errors() == 0;
    let problems = report.errors() + report.warnings();
    let sections = syntax::Sections::new(sources, files, report);
    let is_explained = !all_was_read || report.errors() + report.warnings() > problems;
    if sections.say_nothing() && !is_explained && !base.hero.rows().is_empty() {
        let problem = Diagnostic::warning("this says nothing, so the game is as it was")
            .at(files.first().map(|&file| Span::new(file, 0..0)))
            .help("a change is a line under a `[Heading+]`, and a line that starts with `;` is a comment");
        report.push(problem);
    }
    let mut layer = read::layer(read::Reader::new(sources, &sections, base, report), all_was_read);
    if let Some((_, floor)) = layer.floors.rows().first().filter(|_| base.floors.rows().is_empty()) {
        layer.settings.routing = Some(Spanned::new(Routing::ByFloor, floor.span));
    }
    layer
}
