//! The files that a run writes.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::{Handle, is_same_file};
use skoolyard_content::staging::{destination, replace_file, stage_file};

use crate::failure::{Failure, Outcome};

pub type Writer = Box<dyn Write + Send + Sync>;

/// An ordinary file, which is replaced whole or not at all, or else a pipe or a device.
pub struct Output {
    path: PathBuf,
    stream: Option<Writer>,
}

impl Output {
    /// Opened before a run, so that a bad path does not waste one.
    pub fn open(path: &Path) -> Outcome<Self> {
        let stream: Option<Writer> = if is_standard_output(path) {
            Some(Box::new(io::stdout()))
        } else if path.exists() && !path.is_file() {
            let refuse = |error| Failure::at(path, format!("this is not an ordinary file: {error}"));
            Some(Box::new(File::options().write(true).open(path).map_err(refuse)?))
        } else {
            stage_file(path).map_err(|error| Failure::at(path, error))?;
            None
        };
        Ok(Self { path: path.into(), stream })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub const fn is_file(&self) -> bool {
        self.stream.is_none()
    }

    pub fn write_whole(&mut self, text: &str) -> Outcome {
        let written = match &mut self.stream {
            Some(stream) => writeln!(stream, "{}", text.strip_suffix('\n').unwrap_or(text)),
            None => replace_file(&self.path, text.as_bytes()),
        };
        written.map_err(|error| Failure::at(&self.path, error))
    }

    /// For what is written bit by bit.
    pub fn into_writer(self) -> Outcome<Writer> {
        match self.stream {
            Some(stream) => Ok(stream),
            None => Ok(Box::new(File::create(&self.path).map_err(|error| Failure::at(&self.path, error))?)),
        }
    }
}

/// Replacing the file that standard output goes to would lose whatever is printed afterwards.
fn is_standard_output(path: &Path) -> bool {
    path.is_file() && Handle::stdout().is_ok_and(|out| Handle::from_path(path).is_ok_and(|it| it == out))
}

/// Whether writing to one path would destroy what is at the other, or is going to be.
pub fn overwrites(written: &Path, other: &Path) -> bool {
    if written.exists() {
        written.is_file() && other.is_file() && is_same_file(written, other).unwrap_or(false)
    } else {
        destination(written).is_ok_and(|written| destination(other).is_ok_and(|other| written == other))
    }
}
