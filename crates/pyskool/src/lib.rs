//! Reads Pyskool's ini files as Skoolyard layers.

use skoolyard_content::{Diagnostic, FileId, Layer, Report, Sources, Span};

/// Reads the ini `files` of one game or mod, in order, as a layer to lay over `base`.
pub fn import(sources: &Sources, files: &[FileId], base: &Layer, report: &mut Report) -> Layer {
    let _ = (sources, base);
    let span = files.first().map(|file| Span::new(*file, 0..0));
    report.push(Diagnostic::error("ini files cannot be read yet").at(span));
    Layer::default()
}
