//! Writes a new folder of files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf, is_separator};

use skoolyard_content::printable;

use crate::failure::{Failure, Outcome};

/// Writes each path and its contents as a file in `dir`, unless that already holds something.
///
/// If any cannot be written, nothing is left behind.
pub fn create_folder(dir: &Path, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> Outcome {
    let mut made = Vec::new();
    let written = create_dirs(dir, &mut made).and_then(|()| {
        if fs::read_dir(dir)?.next().is_some() {
            return Err(io::Error::other("this folder is not empty, so choose another name"));
        }
        files.iter().try_for_each(|(name, contents)| {
            let path = dir.join(name);
            create_dirs(path.parent().unwrap_or(dir), &mut made)?;
            let mut file = File::create_new(&path)?;
            made.push(path);
            file.write_all(contents.as_ref())
        })
    });
    written.map_err(|error| {
        for path in made.iter().rev() {
            // The first error is the one to tell.
            let _ = if path.is_file() { fs::remove_file(path) } else { fs::remove_dir(path) };
        }
        Failure::at(dir, error)
    })
}

/// Makes a folder and those that it is in, and notes each that was not there.
fn create_dirs(dir: &Path, made: &mut Vec<PathBuf>) -> io::Result<()> {
    for folder in Vec::from_iter(dir.ancestors()).into_iter().rev() {
        if !folder.as_os_str().is_empty() && !folder.exists() {
            fs::create_dir(folder)?;
            made.push(folder.to_owned());
        }
    }
    Ok(())
}

/// A path as it is to be typed in a command that the user is advised to run.
pub fn as_argument(path: &Path) -> String {
    let path = printable(&path.to_string_lossy()).into_owned();
    // It would be taken for an option.
    let path = if path.starts_with('-') { format!("./{path}") } else { path };
    let is_plain = |letter: char| letter.is_alphanumeric() || is_separator(letter) || "_-.:".contains(letter);
    if path.chars().all(is_plain) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
