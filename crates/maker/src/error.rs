//! Why something could not be done, in words for the author.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Unreadable(String),
    /// The edit makes no sense here, for this reason.
    #[error("{0}")]
    Refused(String),
    #[error("that change cannot be written without spoiling the file, so it has not been made")]
    Unwritable,
    #[error("{} has been changed by something else, so the maker has not saved over it", .0.display())]
    ChangedOnDisk(PathBuf),
    #[error(
        "something else has changed the same lines of {0}, so its change stands and this one has not been made"
    )]
    Clash(String),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
}

pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Error> {
    Err(Error::Refused(reason.into()))
}
