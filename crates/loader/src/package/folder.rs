//! Reads a package from a folder and its subfolders.

use std::fs::File;
use std::path::Path;

use skoolyard_content::Diagnostic;
use walkdir::WalkDir;

use super::{Collector, is_litter, unreadable};

pub(super) fn collect(root: &Path, collector: &mut Collector) -> Result<(), Diagnostic> {
    let entries = WalkDir::new(root).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        let entry = entry.map_err(|error| unreadable(root.display(), error))?;
        let parts = entry.path().iter().skip(entry.path().iter().count() - entry.depth());
        let path = parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/");
        collector.count(&path)?;
        let kind = entry.file_type();
        if kind.is_symlink() && ((collector.wants)(&path) || entry.path().is_dir()) {
            return Err(collector.refuse_link(&path));
        }
        if kind.is_file() && (collector.wants)(&path) {
            let opened = File::open(entry.path()).and_then(|file| Ok((file.metadata()?.len(), file)));
            let (size, file) = opened.map_err(|error| unreadable(entry.path().display(), error))?;
            collector.add(&path, size, file)?;
        }
    }
    Ok(())
}
