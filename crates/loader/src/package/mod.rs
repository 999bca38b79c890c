//! Reads a game or mod into memory: from a folder, from one file, or from a pack.
//!
//! Mods are untrusted. Nothing outside the path given is read, and nothing past the limits here.

mod folder;
mod nested;
mod pack;

use std::fmt::Display;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

pub(crate) use nested::stray_manifest;
pub use pack::{is_our_pack, is_pack, write_pack};
pub use skoolyard_content::is_litter;
use skoolyard_content::{Diagnostic, Entry, Package, store};

const MIB: u64 = 1 << 20;

/// The most bytes in one file.
pub const MAX_FILE_SIZE: u64 = 16 * MIB;
/// The most bytes in all the files of a package, once unpacked.
pub const MAX_TOTAL_SIZE: u64 = 64 * MIB;
/// The most files and folders in a package.
pub const MAX_ENTRIES: usize = 2000;
/// The most folders that a file may be inside.
pub const MAX_DEPTH: usize = 8;

/// The game or mod at this path, or in the one folder there that holds it.
pub fn read(path: &Path) -> Result<Package, Diagnostic> {
    read_as_it_lies(path).map(nested::unwrapped)
}

/// The files at this path, under the names that they have there.
pub fn read_as_it_lies(path: &Path) -> Result<Package, Diagnostic> {
    read_some(path, is_wanted)
}

/// The same, for something other than a game, which has other kinds of file in it.
pub(crate) fn read_some(path: &Path, wants: fn(&str) -> bool) -> Result<Package, Diagnostic> {
    let name = path.components().as_path().display().to_string();
    let entry = store().entry(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Diagnostic::error(format!("there is no folder or file called `{name}`"))
            .help("give its path, such as `mods/my_mod`"),
        _ => unreadable(&name, error),
    })?;
    let mut collector =
        Collector { package: Package { name, ..Package::default() }, wants, entries: 0, size: 0 };
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    match entry {
        Entry::Folder => folder::collect(path, &mut collector)?,
        Entry::File { size } if is_text(&file_name) => {
            let file = File::open(path).map_err(|error| unreadable(path.display(), error))?;
            collector.add(&file_name, size, file)?;
        }
        Entry::File { size } if is_pack(path) => pack::collect(path, size, &mut collector)?,
        _ => {
            let problem = Diagnostic::error(format!("{} is not a game or a mod", path.display()));
            return Err(problem.help("those are folders, `.ron` files, `.ini` files and packs"));
        }
    }
    Ok(collector.package)
}

/// Gathers the files of a package, within the limits.
struct Collector {
    package: Package,
    wants: fn(&str) -> bool,
    entries: usize,
    size: u64,
}

impl Collector {
    /// Counts a file or folder, whether or not it is wanted.
    fn count(&mut self, path: &str) -> Result<(), Diagnostic> {
        self.entries += 1;
        if self.entries > MAX_ENTRIES {
            Err(Diagnostic::error(format!(
                "{} holds more than {MAX_ENTRIES} files and folders",
                self.package.name
            )))
        } else if path.trim_end_matches('/').matches('/').count() > MAX_DEPTH {
            Err(self.refuse(path, format!("is more than {MAX_DEPTH} folders deep")))
        } else {
            Ok(())
        }
    }

    /// Adds a file that claims to hold `size` bytes.
    fn add(&mut self, path: &str, size: u64, file: impl Read) -> Result<(), Diagnostic> {
        self.make_room(path, size)?;
        let mut bytes = Vec::with_capacity(size as usize);
        let read = file.take(MAX_FILE_SIZE + 1).read_to_end(&mut bytes);
        let size = read.map_err(|error| unreadable(display_path(&self.package, path), error))? as u64;
        self.make_room(path, size)?;
        self.size += size;
        self.package.files.insert(path.to_owned(), bytes.into());
        Ok(())
    }

    fn make_room(&self, path: &str, size: u64) -> Result<(), Diagnostic> {
        if size > MAX_FILE_SIZE {
            Err(self.refuse(path, format!("is bigger than {} MiB", MAX_FILE_SIZE / MIB)))
        } else if self.size + size > MAX_TOTAL_SIZE {
            Err(self.too_big())
        } else {
            Ok(())
        }
    }

    fn too_big(&self) -> Diagnostic {
        Diagnostic::error(format!("{} holds more than {} MiB", self.package.name, MAX_TOTAL_SIZE / MIB))
    }

    fn refuse(&self, path: &str, why: impl Display) -> Diagnostic {
        Diagnostic::error(format!("{} {why}", display_path(&self.package, path)))
    }

    fn refuse_link(&self, path: &str) -> Diagnostic {
        self.refuse(path, "is a link").help("a mod cannot reach outside itself, so copy the file in")
    }
}

fn unreadable(path: impl Display, error: impl Display) -> Diagnostic {
    Diagnostic::error(format!("cannot read {path}: {error}"))
}

/// Warns of each file that an editor has saved as plain text, by adding `.txt` to its name.
pub(crate) fn misnamed(package: &Package) -> impl Iterator<Item = Diagnostic> {
    package.files.keys().filter(|path| has_extension(path, "txt")).filter_map(|path| {
        let (meant, _) = path.rsplit_once('.').filter(|(it, _)| is_text(it) || has_extension(it, "rhai"))?;
        let problem = Diagnostic::warning(format!("{} is not read", display_path(package, path)));
        Some(problem.help(format!("to use it, rename it to `{meant}`")))
    })
}

/// The path that messages show for one file of a package.
pub(crate) fn display_path(package: &Package, path: &str) -> String {
    let root = Path::new(&package.name);
    if root.ends_with(path) { package.name.clone() } else { root.join(path).display().to_string() }
}

pub(crate) fn has_extension(path: &str, wanted: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

/// Whether a file with this name is read as RON or ini.
pub fn is_text(path: &str) -> bool {
    has_extension(path, "ron") || has_extension(path, "ini")
}

/// Whether a file with this name is a picture or a sound.
pub fn is_media(path: &str) -> bool {
    ["png", "wav", "ogg"].iter().any(|kind| has_extension(path, kind))
}

/// Whether a file belongs in a package: content, pictures, sounds, and the notes that travel with them.
pub fn is_wanted(path: &str) -> bool {
    let is_licence = ["LICENCE", "LICENSE", "COPYING"].iter().any(|name| path.eq_ignore_ascii_case(name));
    let is_known = is_text(path)
        || is_media(path)
        || ["rhai", "md", "txt", "keys"].iter().any(|kind| has_extension(path, kind));
    (is_known || is_licence) && !path.split('/').any(is_litter)
}
