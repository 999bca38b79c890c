//! How the crate's own source is laid out.

use std::path::Path;

#[test]
fn the_core_imports_no_mechanic() {
    let mut pending = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src/core")];
    let mut files = 0;
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        files += 1;
        let source = std::fs::read_to_string(&path).unwrap();
        for forbidden in ["school::", "pyskool::", "crate::{"] {
            assert!(!source.contains(forbidden), "{} has `{forbidden}`", path.display());
        }
    }
    assert!(files > 20);
}
