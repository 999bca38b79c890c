//! Turns a file of a package into text, and RON text into values.

use serde::de::DeserializeOwned;
use skoolyard_content::{Diagnostic, FileId, PackageId, Sources, Span, read_ron};

use crate::package::display_path;
use crate::punctuation::review;

/// Adds a file to `sources`. It is UTF-8, unless a byte-order mark says that it is UTF-16.
pub fn decode(sources: &mut Sources, package: PackageId, path: &str) -> Result<FileId, Diagnostic> {
    let bytes = sources.package(package).files[path].clone();
    let (mut text, encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    let file = sources.add_file(package, display_path(sources.package(package), path), &text);
    let stray = if malformed { char::REPLACEMENT_CHARACTER } else { '\0' };
    match text.find(stray) {
        None => Ok(file),
        Some(at) => Err(Diagnostic::error(format!("this is not {} text", encoding.name()))
            .at(Span::new(file, at..at + stray.len_utf8()))
            .help("save the file with the encoding UTF-8")),
    }
}

pub(crate) fn parse<T: DeserializeOwned>(sources: &Sources, file: FileId) -> Result<T, Diagnostic> {
    review(read_ron(sources, file), sources, file)
}
