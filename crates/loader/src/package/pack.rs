//! Packs: a package as one zip file.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Component, Path};

use skoolyard_content::{Diagnostic, Package, store};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::{Collector, MAX_TOTAL_SIZE, MIB, has_extension, is_litter, unreadable};

/// Whether [`write_pack`] made this file. Any other zip has real dates, and may hold more than a pack does.
pub fn is_our_pack(path: &Path) -> bool {
    let Ok(mut file) = File::open(path) else { return false };
    let first = zip::read::read_zipfile_from_stream(&mut file);
    matches!(first, Ok(Some(entry)) if entry.last_modified() == Some(DateTime::default()))
}

/// Whether this file is meant as a pack. One may be called anything.
pub fn is_pack(path: &Path) -> bool {
    let starts_as_zip = || {
        let mut magic = [0; 4];
        File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == *b"PK\x03\x04"
    };
    store().has_file(path) && (has_extension(&path.to_string_lossy(), "zip") || starts_as_zip())
}

pub(super) fn collect(path: &Path, size: u64, collector: &mut Collector) -> Result<(), Diagnostic> {
    if size > MAX_TOTAL_SIZE {
        return Err(collector.too_big());
    }
    let broken = |error| unreadable(path.display(), error);
    let bytes = store().read(path).map_err(|error| broken(error.into()))?;
    let mut archive = ZipArchive::new(Rationed::new(bytes)).map_err(broken)?;
    let mut names = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(broken)?;
        // macOS writes names in UTF-8 without saying so, and `zip` then takes them for code page 437.
        let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
        // Some Windows tools write backslashes, and some Unix ones start with `./`.
        let name = name.replace('\\', "/").trim_start_matches("./").to_owned();
        if !name.split_terminator('/').all(stays_inside) {
            let pack = path.display();
            return Err(Diagnostic::error(format!("the entry `{name}` of {pack} points outside the pack")));
        }
        if !name.split('/').any(is_litter) {
            names.push((index, name));
        }
    }
    let wrapper = wrapper(names.iter().map(|(_, name)| name.as_str()).filter(|name| (collector.wants)(name)));
    for (index, name) in &names {
        let name = name.strip_prefix(wrapper).unwrap_or(name);
        if !name.is_empty() {
            collector.count(name)?;
        }
        if (collector.wants)(name) {
            let entry = archive.by_index(*index).map_err(broken)?;
            if entry.is_symlink() {
                return Err(collector.refuse_link(name));
            }
            collector.add(name, entry.size(), entry)?;
        }
    }
    Ok(())
}

/// The bytes of a pack, which can be read only a few times over.
///
/// `zip` searches the whole file anew for each thing that looks like its end, and lets entries overlap.
struct Rationed {
    bytes: Cursor<Vec<u8>>,
    left: u64,
}

impl Rationed {
    fn new(bytes: Vec<u8>) -> Self {
        Self { left: 4 * bytes.len() as u64 + MIB, bytes: Cursor::new(bytes) }
    }
}

impl Read for Rationed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Err(io::Error::other("it is not a sound zip file"));
        }
        self.bytes.read(buffer).inspect(|length| self.left = self.left.saturating_sub(*length as u64))
    }
}

impl Seek for Rationed {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

/// Any part of an entry's name may end up first, so none may be empty, `..` or a Windows drive.
fn stays_inside(part: &str) -> bool {
    matches!(Path::new(part).components().next(), Some(Component::Normal(_) | Component::CurDir))
}

/// The folder that all the wanted files are in, if any. A zip made by hand usually holds the mod's own.
fn wrapper<'a>(names: impl Iterator<Item = &'a str>) -> &'a str {
    let mut folders = names.map(|name| name.find('/').map_or("", |at| &name[..=at]));
    let first = folders.next().unwrap_or_default();
    if folders.all(|folder| folder == first) { first } else { "" }
}

/// The bytes of a pack. The same files always give the same bytes, on any system.
pub fn write_pack(package: &Package) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(System::Unix);
    // Reading takes off a folder that everything is in, so such a package needs another around it.
    let wrapper = if package.files.keys().all(|path| path.contains('/')) { "mod/" } else { "" };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in &package.files {
        if path.contains('\\') {
            return Err(io::Error::other(format!(
                "the name `{path}` has a backslash, which a pack cannot hold"
            )));
        }
        let is_compressed = has_extension(path, "png") || has_extension(path, "ogg");
        let method = if is_compressed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        zip.start_file(format!("{wrapper}{path}"), options.compression_method(method))?;
        zip.write_all(bytes)?;
    }
    let pack = zip.finish()?.into_inner();
    if pack.len() as u64 > MAX_TOTAL_SIZE {
        return Err(io::Error::other(format!("the pack would be bigger than {} MiB", MAX_TOTAL_SIZE / MIB)));
    }
    Ok(pack)
}
