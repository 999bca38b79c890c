//! How a subcommand fails.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use skoolyard_content::{Diagnostic, Sources, printable};

pub type Outcome<T = ()> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// The user has been shown what is wrong with his files.
    Reported,
    /// Something else is wrong, which is yet to be shown.
    Message(String),
    /// Whoever was reading the output has had enough.
    ClosedPipe,
    /// The window has closed with this status, and has said why if there was anything to say.
    #[cfg(feature = "window")]
    Status(u8),
}

impl Failure {
    /// Something went wrong with this file: `.map_err(|error| Failure::at(path, error))`.
    pub fn at(path: &Path, error: impl Display) -> Self {
        Self::Message(format!("{}: {error}", path.display()))
    }

    pub fn exit(self) -> ExitCode {
        match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            #[cfg(feature = "window")]
            Self::Status(status) => return status.into(),
            Self::Reported => {}
            Self::Message(message) => {
                tell(Diagnostic::error(message).render(&Sources::default(), true) + "\n");
            }
        }
        ExitCode::FAILURE
    }
}

/// For writing to standard output. An error with any other file should name it, with [`Failure::at`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the output: {error}")),
        }
    }
}

pub fn warn(doubt: &str) {
    tell(format!("warning: {}\n", printable(doubt)));
}

/// Writes to standard error, with colours only if that is a terminal.
pub fn tell(text: impl Display) {
    // If it is closed, there is nobody left to tell.
    let _ = write!(anstream::stderr(), "{text}");
}
