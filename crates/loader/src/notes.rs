//! The files that travel with a game and have no bearing on how it plays.

use std::path::Path;

/// Whether a file is a read-me or a recording.
pub fn is_note(path: &Path) -> bool {
    path.extension().is_some_and(|it| ["md", "txt", "keys"].iter().any(|kind| it.eq_ignore_ascii_case(kind)))
}
