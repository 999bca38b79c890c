//! Takes the place of `watch` in a browser, where no editor can change a file.

use std::path::{Path, PathBuf};

use crate::rest::Alarm;

#[derive(Clone)]
pub struct Changes;

impl Changes {
    pub fn new(_: Alarm) -> Self {
        Self
    }

    pub const fn take(&self) -> Vec<PathBuf> {
        Vec::new()
    }
}

pub struct Watch;

impl Watch {
    pub const fn new(_: &[PathBuf], _: Changes) -> Self {
        Self
    }
}

pub fn is_within(file: &Path, changed: &Path) -> bool {
    file.starts_with(changed)
}
