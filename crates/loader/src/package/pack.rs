//! Packs: a package as one zip file.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Component, Path};

use skoolyard_content::{Diagnostic, Package};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

use super::{Collector, MAX_ENTRIES, MAX_TOTAL_SIZE, has_extension, is_wanted, unreadable};

/// Whether this file is meant as a pack. One may be called anything.
pub fn is_pack(path: &Path) -> bool {
    let starts_as_zip = || {
        let mut magic = [0; 4];
        File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == *b"PK\x03\x04"
    };
    path.is_file() && (has_extension(&path.to_string_lossy(), "zip") || starts_as_zip())
}

pub(super) fn collect(path: &Path, collector: &mut Collector) -> Result<(), Diagnostic> {
    let broken = |error| unreadable(path.display(), error);
    let opened = File::open(path).and_then(|file| Ok((file.metadata()?.len(), file)));
    let (size, file) = opened.map_err(|error| broken(error.into()))?;
    if size > MAX_TOTAL_SIZE {
        return Err(collector.too_big());
    }
    let mut archive = ZipArchive::new(BufReader::new(file)).map_err(broken)?;
    if archive.len() > MAX_ENTRIES {
        return Err(collector.too_many());
    }
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(broken)?;
        // Some Windows tools write backslashes, and some Unix ones start with `./`.
        let name = entry.name().replace('\\', "/");
        let name = name.trim_start_matches("./");
        if !name.split_terminator('/').all(stays_inside) {
            let pack = path.display();
            return Err(Diagnostic::error(format!("the entry `{name}` of {pack} points outside the pack")));
        }
        collector.count(name)?;
        if entry.is_symlink() && is_wanted(name) {
            return Err(collector.refuse_link(name));
        }
        if is_wanted(name) {
            collector.add(name, entry.size(), entry)?;
        }
    }
    unwrap_folder(&mut collector.package);
    Ok(())
}

/// Any part of an entry's name may end up first, so none may be empty, `..` or a Windows drive.
fn stays_inside(part: &str) -> bool {
    matches!(Path::new(part).components().next(), Some(Component::Normal(_) | Component::CurDir))
}

/// A zip made by hand usually holds the mod's folder, and not just what is in it.
fn unwrap_folder(package: &mut Package) {
    let folder = package.files.keys().next().and_then(|first| Some(first[..=first.find('/')?].to_owned()));
    if let Some(folder) = folder.filter(|folder| package.files.keys().all(|path| path.starts_with(folder))) {
        let files = std::mem::take(&mut package.files).into_iter();
        package.files = files.map(|(path, bytes)| (path[folder.len()..].to_owned(), bytes)).collect();
    }
}

/// The bytes of a pack. The same files always give the same bytes.
pub fn write_pack(package: &Package) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    // Reading takes off a folder that everything is in, so such a package needs another around it.
    let wrapper = if package.files.keys().all(|path| path.contains('/')) { "mod/" } else { "" };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in &package.files {
        zip.start_file(format!("{wrapper}{path}"), options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
