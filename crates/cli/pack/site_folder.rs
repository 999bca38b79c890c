//! Writes a site's folder whole or not at all, in place of an older site but of nothing else.

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use walkdir::WalkDir;

use crate::failure::{Failure, Outcome};
use crate::folder::create_folder;

/// Lists the files that were written, a line each. Only those are ever removed.
const LIST: &str = ".skoolyard-site";

pub fn write(folder: &Path, mut files: Vec<(PathBuf, Vec<u8>)>) -> Outcome {
    let list = String::from_iter(files.iter().map(|(name, _)| format!("{}\n", name.display())));
    files.insert(0, (LIST.into(), list.into_bytes()));
    if !folder.join(LIST).is_file() {
        return create_folder(folder, &files);
    }

    let failure = |error| Failure::at(folder, error);
    check_that_all_is_listed(folder).map_err(failure)?;
    let place = folder.canonicalize().map_err(failure)?;
    let [new, old] = ["new", "old"].map(|age| place.with_file_name(format!(".{age}-site-{}", process::id())));
    create_folder(&new, &files)?;
    swap(&place, &new, &old).map_err(|error| {
        // The first error is the one to tell.
        _ = fs::remove_dir_all(&new);
        failure(error)
    })?;
    fs::remove_dir_all(&old).map_err(|error| Failure::at(&old, error))
}

/// The path from `folder` of everything under it but folders.
pub fn files_in(folder: &Path) -> impl Iterator<Item = io::Result<PathBuf>> {
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let files = entries.filter(|entry| !entry.as_ref().is_ok_and(|entry| entry.file_type().is_dir()));
    files.map(move |file| Ok(file?.path().strip_prefix(folder).map_err(io::Error::other)?.to_owned()))
}

fn check_that_all_is_listed(folder: &Path) -> io::Result<()> {
    let list = fs::read_to_string(folder.join(LIST))?;
    for name in files_in(folder) {
        let name = name?;
        if !list.lines().chain([LIST]).any(|listed| name == Path::new(listed)) {
            let problem =
                format!("`{}` is no part of the site, so move it or choose another name", name.display());
            return Err(io::Error::other(problem));
        }
    }
    Ok(())
}

/// Moves what is at `place` to `old`, and `new` to `place`, or else leaves both where they were.
fn swap(place: &Path, new: &Path, old: &Path) -> io::Result<()> {
    fs::rename(place, old)?;
    fs::rename(new, place).or_else(|error| fs::rename(old, place).and(Err(error)))
}
