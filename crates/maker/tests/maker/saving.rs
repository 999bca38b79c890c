use std::fs;

use skoolyard_maker::{Document, Error, Kind, edits};

use crate::{Desk, text};

const SMALL: &str = "Adventure(\n    start: \"a\", // Here.\n    rooms: {\"a\": ()},\n)\n";

#[test]
fn undo_and_redo_restore_the_very_text() {
    let mut desk = Desk::new(&[("a.ron", SMALL)]);
    desk.change(|it| edits::remove(it, Kind::Room, "a".into()));
    let edited = desk.saved("a.ron");
    assert_eq!(edited, "Adventure(\n    // Here.\n)\n");
    desk.document.undo();
    assert_eq!(desk.saved("a.ron"), SMALL);
    desk.document.redo();
    assert_eq!(desk.saved("a.ron"), edited);
    assert!(!desk.document.can_redo());
}

#[test]
fn a_file_that_something_else_changed_is_not_overwritten() {
    let mut desk = Desk::new(&[("a.ron", SMALL), ("b.ron", "(rooms: {\"b\": ()})")]);
    desk.change(|it| it.rooms.0.iter_mut().for_each(|(_, room)| room.points = Some(1)));
    fs::write(desk.folder.path().join("b.ron"), "(title: \"Theirs\")").unwrap();
    assert!(desk.document.is_out_of_date());
    assert!(matches!(desk.document.save(), Err(Error::ChangedOnDisk(path)) if path.ends_with("b.ron")));
    assert!(!desk.document.is_saved());
    assert_eq!(fs::read_to_string(desk.folder.path().join("a.ron")).unwrap(), SMALL);
    assert_eq!(fs::read_to_string(desk.folder.path().join("b.ron")).unwrap(), "(title: \"Theirs\")");
    assert_eq!(fs::read_dir(desk.folder.path()).unwrap().count(), 2);
}

#[test]
fn a_windows_file_keeps_its_mark_and_its_line_endings() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut desk = Desk::new(&[("a.ron", &windows(SMALL))]);
    desk.change(|it| it.title = Some(text("Café")));
    assert_eq!(desk.saved("a.ron"), windows(&SMALL.replace("(\n", "(\n    title: \"Café\",\n")));
}

#[test]
fn one_file_can_be_opened_alone() {
    let desk = Desk::new(&[("a.ron", SMALL)]);
    let path = desk.folder.path().join("a.ron");
    let mut document = Document::open(&path).unwrap();
    let mut adventure = document.adventure().clone();
    edits::rename(&mut adventure, Kind::Room, "a".into(), "b".into());
    document.edit(&adventure).and_then(|()| document.save()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), SMALL.replace("\"a\"", "\"b\""));

    fs::write(&path, "Adventure(\n  rooms: 3)").unwrap();
    assert!(Document::open(&path).is_err_and(|error| error.to_string().contains("a.ron:2:")));
}

#[test]
fn each_new_adventure_is_playable_and_has_its_own_folder() {
    let home = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| Document::create(&home.path().join("mods")).unwrap());
    assert!(first.path().ends_with("mods/my_adventure") && second.path().ends_with("mods/my_adventure_2"));
    assert!(second.loaded().rules.is_some());
}

#[test]
fn the_authors_copy_is_made_once_and_found_whatever_it_is_called() {
    let (desk, home) = (Desk::new(&[("a.ron", SMALL)]), tempfile::tempdir().unwrap());
    let edit = |original| Document::own_copy(desk.document.files(), home.path(), "Tale", original).unwrap();
    fs::create_dir(home.path().join("tale")).unwrap();
    fs::rename(edit("tale.zip").path(), home.path().join("mine")).unwrap();
    assert!(edit("tale.zip").path().ends_with("mine"));
    assert!(edit("other.zip").path().ends_with("tale_2"));
    assert_eq!(edit("tale.zip").files().files, desk.document.files().files);
}

#[test]
fn a_copy_that_cannot_be_finished_leaves_nothing_behind() {
    let (desk, home) = (Desk::new(&[("a.ron", SMALL)]), tempfile::tempdir().unwrap());
    let mut files = desk.document.files().clone();
    files.files.insert("a.ron/in_the_way.txt".into(), [].into());
    assert!(matches!(Document::copy(&files, home.path(), "tale"), Err(Error::Io(..))));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
