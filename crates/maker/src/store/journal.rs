//! A record of a change to several files, kept while they are replaced one by one.
//!
//! If the program stops half way, whoever next opens the folder finishes the change.

use std::path::{Path, PathBuf};
use std::{fs, io};

use skoolyard_content::Package;
use skoolyard_content::staging::replace_file;
use skoolyard_loader::package::{read_as_it_lies, write_pack};

use super::Change;

const SIDES: [&str; 2] = ["before/", "after/"];

/// Being hidden, it is neither loaded nor packed.
fn path(folder: &Path) -> PathBuf {
    folder.join(".unfinished-edit.zip")
}

pub fn write(folder: &Path, change: &Change) -> io::Result<()> {
    let files = change.0.iter().flat_map(|(name, versions)| {
        SIDES
            .iter()
            .zip(versions)
            .filter_map(move |(side, bytes)| Some((format!("{side}{name}"), bytes.clone()?)))
    });
    // A link left in its place would be followed out of the folder.
    if path(folder).is_symlink() {
        remove(folder);
    }
    replace_file(&path(folder), &write_pack(&Package { name: String::new(), files: files.collect() })?)
}

pub fn read(folder: &Path) -> Option<Change> {
    let Package { files, .. } = read_as_it_lies(&path(folder)).ok()?;
    let [before, after] = SIDES.map(|side| {
        let files =
            files.iter().filter_map(|(name, bytes)| Some((name.strip_prefix(side)?.into(), bytes.clone())));
        Package { name: String::new(), files: files.collect() }
    });
    Some(Change::between(&before, &after))
}

pub fn remove(folder: &Path) {
    // One that stays does no harm, since the files no longer are as it found them.
    _ = fs::remove_file(path(folder));
}
