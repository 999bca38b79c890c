//! The files that a game was read from, and places in them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::{Serialize, Serializer};

/// A game or mod as it lies in a folder or a pack, read into memory.
///
/// Content can name no file that is not in here, which is what keeps a mod inside its folder.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Package {
    /// What to call it in messages: usually the path of its folder.
    pub name: String,
    /// Its files, by their `/`-separated paths inside it.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PackageId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(u32);

/// A stretch of a file, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub file: FileId,
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self { file, start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A value that remembers where it was written. Only the value counts when two are compared.
#[derive(Clone, Copy, Debug)]
pub struct Spanned<T> {
    pub value: T,
    pub span: Span,
}

impl<T> Spanned<T> {
    pub fn new(value: T, span: Span) -> Self {
        Self { value, span }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Spanned<U> {
        Spanned::new(change(self.value), self.span)
    }
}

impl<T: PartialEq> PartialEq for Spanned<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Serialize> Serialize for Spanned<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

/// Where a span starts, as an editor counts: from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place<'a> {
    pub file: &'a str,
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug)]
struct SourceFile {
    package: PackageId,
    path: String,
    text: Arc<str>,
}

/// Every package and text file that went into one game.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    packages: Vec<Package>,
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add_package(&mut self, package: Package) -> PackageId {
        self.packages.push(package);
        PackageId(self.packages.len() as u32 - 1)
    }

    /// Adds a text file, under the path that messages will show. Its lines must end in `\n` or `\r\n`.
    pub fn add_file(&mut self, package: PackageId, path: impl Into<String>, text: &str) -> FileId {
        self.files.push(SourceFile { package, path: path.into(), text: text.into() });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn package(&self, package: PackageId) -> &Package {
        &self.packages[package.0 as usize]
    }

    /// How many packages were laid after the one that a file is in.
    pub fn packages_after(&self, file: FileId) -> usize {
        self.packages.len() - 1 - self.package_of(file).0 as usize
    }

    /// Every package, in the order in which they were laid.
    pub fn packages(&self) -> &[Package] {
        &self.packages
    }

    /// Every text file, in the order in which they were read.
    pub fn files(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    pub fn package_of(&self, file: FileId) -> PackageId {
        self.files[file.0 as usize].package
    }

    pub fn path(&self, file: FileId) -> &str {
        &self.files[file.0 as usize].path
    }

    pub fn text(&self, file: FileId) -> &Arc<str> {
        &self.files[file.0 as usize].text
    }

    pub fn place(&self, span: Span) -> Place<'_> {
        let before = &self.text(span.file)[..span.bytes().start];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Place {
            file: self.path(span.file),
            line: before.bytes().filter(|byte| *byte == b'\n').count() + 1,
            column: before[line_start..].chars().count() + 1,
        }
    }

    /// The last place inside `span` where `word` stands, or else all of it.
    pub fn narrow(&self, span: Span, word: &str) -> Span {
        let start = span.bytes().start;
        match self.text(span.file)[span.bytes()].rfind(word) {
            Some(at) if !word.is_empty() => Span::new(span.file, start + at..start + at + word.len()),
            _ => span,
        }
    }
}
