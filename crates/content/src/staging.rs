//! The disk, on which a file is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

pub use atomic_write_file::AtomicWriteFile as StagedFile;

use crate::{Entry, Store};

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

pub(crate) struct Disk;

impl Store for Disk {
    fn read(&self, file: &Path) -> io::Result<Vec<u8>> {
        fs::read(file)
    }

    fn write(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        replace_file(file, bytes)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn remove(&self, file: &Path) -> io::Result<()> {
        fs::remove_file(file)
    }

    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Ok(match fs::metadata(path)? {
            found if found.is_file() => Entry::File { size: found.len() },
            found if found.is_dir() => Entry::Folder,
            _ => Entry::Other,
        })
    }

    fn take_turn(&self, folder: &Path) -> io::Result<Option<File>> {
        fs::create_dir_all(folder)?;
        let turn = File::create(folder.join(".lock"))?;
        // A disk that has no locks is still worth saving to.
        _ = turn.lock();
        Ok(Some(turn))
    }
}
