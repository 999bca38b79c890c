//! Saves and records, carried from one place to another in a zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use skoolyard_content::{Package, store};
use skoolyard_loader::Backup;
use skoolyard_loader::package::write_pack;
use tempfile::{TempDir, tempdir};

fn home(files: &[(&str, &str)]) -> TempDir {
    let home = tempdir().unwrap();
    files.iter().for_each(|(path, text)| store().write(&home.path().join(path), text.as_bytes()).unwrap());
    home
}

fn zip_of(home: &Path) -> PathBuf {
    let zip = home.join("backup.zip");
    store().write(&zip, &Backup::of(home).unwrap().to_zip().unwrap()).unwrap();
    zip
}

fn texts_in(folder: &Path) -> BTreeMap<String, String> {
    let named =
        |path: PathBuf| (path.file_name().unwrap().display().to_string(), store().read_text(&path).unwrap());
    store().list(folder).into_iter().map(named).collect()
}

#[test]
fn a_save_goes_beside_another_of_its_name_and_only_once() {
    let old = home(&[("saves/a_saves/slot_1.json", "theirs"), ("saves/a_saves/slot_1.png", "picture")]);
    let new = home(&[("saves/a_saves/slot_1.json", "mine")]);
    let backup = Backup::read(&zip_of(old.path())).unwrap();
    backup.add_saves(new.path()).unwrap();
    backup.add_saves(new.path()).unwrap();
    let expected = [("slot_1.json", "mine"), ("slot_1-2.json", "theirs"), ("slot_1-2.png", "picture")];
    assert_eq!(
        texts_in(&new.path().join("saves/a_saves")),
        expected.map(|(a, b)| (a.into(), b.into())).into()
    );
}

#[test]
fn it_knows_whether_its_records_would_replace_any() {
    let old = home(&[("settings.ron", "theirs"), ("mods/a.ron", "a mod")]);
    let backup = Backup::read(&zip_of(old.path())).unwrap();
    let (bare, used) = (home(&[]), home(&[("settings.ron", "mine")]));
    assert!(backup.changes_records(bare.path()) && !backup.replaces_records(bare.path()));
    assert!(backup.replaces_records(used.path()));
    backup.put_records(used.path()).unwrap();
    assert!(!backup.changes_records(used.path()));
    assert_eq!(texts_in(used.path()), [("settings.ron".into(), "theirs".into())].into());
}

#[test]
fn a_pack_is_not_a_backup_and_neither_is_a_zip_that_points_outside() {
    let home = home(&[]);
    let zip = home.path().join("other.zip");
    for names in [["mod.ron", "saves/a/b.json"], ["about_these_saves.txt", "saves/../b.json"]] {
        let files = names.map(|name| (name.into(), b"()".as_slice().into())).into();
        store().write(&zip, &write_pack(&Package { files, ..Package::default() }).unwrap()).unwrap();
        assert_eq!(Backup::read(&zip), None, "{names:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 16, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_is_kept_comes_back(
        files in prop::collection::btree_map("saves/[a-cé]_saves/[a-c]\\.(json|png)|[a-c]\\.(ron|json)", ".*", 0..6),
    ) {
        let home = home(&Vec::from_iter(files.iter().map(|(path, text)| (path.as_str(), text.as_str()))));
        prop_assert_eq!(Backup::read(&zip_of(home.path())), Backup::of(home.path()).ok());
    }
}
