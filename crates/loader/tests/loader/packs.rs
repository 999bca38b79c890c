//! Packs as zip tools write them, and packs that must be refused.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use skoolyard_loader::package::{self, MAX_ENTRIES, MAX_FILE_SIZE};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

fn zip(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        zip.start_file(path.to_string(), SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The paths in a pack, or why it is refused.
fn read(pack: &[u8]) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.zip");
    std::fs::write(&path, pack).unwrap();
    package::read(&path).map(|package| package.files.into_keys().collect()).map_err(|problem| problem.message)
}

#[test]
fn a_folder_zipped_by_hand_is_the_same_mod() {
    for paths in [
        &["mod.ron", "art/a.png"][..],
        &["./mod.ron", "./art/a.png"],
        &["My Mod/mod.ron", "My Mod/art/a.png", "__MACOSX/My Mod/._mod.ron", ".DS_Store"],
        &["My Mod\\mod.ron", "My Mod\\art\\a.png"],
    ] {
        assert_eq!(read(&zip(paths.iter().map(|path| (path, "()")))).unwrap(), ["art/a.png", "mod.ron"]);
    }
}

#[test]
fn an_entry_cannot_point_outside() {
    for path in ["../a.ron", "in/../../a.ron", "/a.ron", "..\\a.ron"] {
        assert!(read(&zip([(path, "()")])).unwrap_err().contains("points outside"), "{path}");
    }
    let mut linked = ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("a.ron", "../b.ron", SimpleFileOptions::default()).unwrap();
    assert!(read(linked.finish().unwrap().get_ref()).unwrap_err().contains("a.ron is a link"));
}

#[test]
fn the_limits_count_what_is_unpacked() {
    let mut bomb = zip([("a.ron", vec![b' '; MAX_FILE_SIZE as usize + 1])]);
    assert!(read(&bomb).unwrap_err().contains("a.ron is bigger than"));

    // The same again, with a directory that gives the size as 1.
    let directory = bomb.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    bomb[directory + 24..directory + 28].copy_from_slice(&1u32.to_le_bytes());
    assert!(read(&bomb).unwrap_err().contains("a.ron"));

    let crowd = zip((0..=MAX_ENTRIES).map(|n| (format!("{n}.ron"), "")));
    assert!(read(&crowd).unwrap_err().contains("more than 2000 files"));
}

#[test]
fn litter_does_not_count_towards_the_limits() {
    let litter = (0..MAX_ENTRIES).map(|n| format!("mine/.git/objects/{n}"));
    let pack = zip(litter.chain(["mine/a.ron".into()]).map(|path| (path, "()")));
    assert_eq!(read(&pack).unwrap(), ["a.ron"]);
}

#[test]
fn a_name_in_utf_8_need_not_be_marked_as_such() {
    let mut pack = zip([("caf??.png", "")]);
    while let Some(at) = pack.windows(5).position(|bytes| bytes == b"caf??") {
        pack[at..at + 5].copy_from_slice("café".as_bytes());
    }
    assert_eq!(read(&pack).unwrap(), ["café.png"]);
}

#[test]
fn a_file_of_false_endings_is_refused_without_a_search_from_each() {
    let ending = b"PK\x05\x06\0\0\0\0\x01\0\x01\0\x2e\0\0\0\0\0\0\0\0\0";
    assert!(read(&ending.repeat(200_000)).unwrap_err().contains("not a sound zip file"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1985), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_pack_is_read_or_refused_by_name(at: Index, byte: u8, cut_short: bool) {
        let mut pack = zip([("mod.ron", "(name: \"Mine\")"), ("in/a.ron", "()")]);
        let at = at.index(pack.len());
        pack[at] = byte;
        if cut_short {
            pack.truncate(at);
        }
        match read(&pack) {
            Ok(paths) => prop_assert!(paths.len() <= 2 && !paths.iter().any(|path| path.contains("../"))),
            Err(message) => prop_assert!(message.contains("pack.zip"), "{}", message),
        }
    }
}
