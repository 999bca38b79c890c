//! Replaces a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

pub use atomic_write_file::AtomicWriteFile as StagedFile;

/// Where a path leads, through any links, whether or not there is a file there yet.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    // Links that go round in a circle are another error, so this comes to an end.
    let missing = match path.canonicalize() {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.exists() => error,
        found => return found,
    };
    let path = path::absolute(path)?;
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Err(missing) };
    match path.read_link() {
        Ok(target) => destination(&folder.join(target)),
        Err(_) => Ok(folder.canonicalize()?.join(name)),
    }
}

/// A file that takes the place of `path`, or of whatever that links to, once it is committed.
pub fn stage_file(path: &Path) -> io::Result<StagedFile> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("this is not an ordinary file"));
    }
    StagedFile::open(destination(path)?)
}

/// The same, with these bytes already on the disk, so that only the commit is left to do.
pub fn stage_bytes(path: &Path, bytes: &[u8]) -> io::Result<StagedFile> {
    let mut file = stage_file(path)?;
    file.write_all(bytes)?;
    // A commit that fails to sync, as on a full disk, would leave its temporary file behind.
    file.sync_all()?;
    Ok(file)
}

pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stage_bytes(path, bytes)?.commit()
}

/// Makes a folder, and keeps other copies of the program from changing its files until the result is dropped.
pub fn take_turn(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let turn = File::create(folder.join(".lock"))?;
    // A disk that has no locks is still worth saving to.
    _ = turn.lock();
    Ok(turn)
}
