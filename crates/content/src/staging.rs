//! Replaces a file whole or not at all.

use std::io::{self, Write};
use std::path::Path;

pub use atomic_write_file::AtomicWriteFile as StagedFile;

/// A file that takes the place of `path`, or of whatever that links to, once it is committed.
pub fn stage_file(path: &Path) -> io::Result<StagedFile> {
    match path.canonicalize() {
        Ok(target) if target.is_file() => StagedFile::open(target),
        Ok(_) => Err(io::Error::other("this is not an ordinary file")),
        Err(_) => StagedFile::open(path),
    }
}

/// The same, with these bytes already on the disk.
pub fn stage_bytes(path: &Path, bytes: &[u8]) -> io::Result<StagedFile> {
    fill(stage_file(path)?, bytes)
}

/// Puts bytes on the disk, so that only the commit is left to do.
pub fn fill(mut file: StagedFile, bytes: &[u8]) -> io::Result<StagedFile> {
    file.write_all(bytes)?;
    // A commit that fails to sync, as on a full disk, would leave its temporary file behind.
    file.sync_all()?;
    Ok(file)
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stage_bytes(path, bytes)?.commit()
}
