//! `pack`.

use std::fs;

use crate::scratch::{Scratch, a_built_in, renaming_the_hero};

#[test]
fn a_packed_game_is_the_same_game_under_any_name() {
    let scratch = Scratch::new();
    for pack in ["school.zip", "school.skool"] {
        scratch.succeeds(&format!("pack school -o {pack}"));
        assert_eq!(scratch.succeeds(&format!("summary {pack}")), scratch.succeeds("summary school"));
    }
    assert_eq!(
        fs::read(scratch.path("school.zip")).unwrap(),
        fs::read(scratch.path("school.skool")).unwrap()
    );
}

#[test]
fn a_packed_mod_keeps_its_pictures() {
    let scratch = Scratch::new();
    scratch.write("look/art/boys.png", include_bytes!("../assets/art/cast.png"));
    scratch.write("look/art/boys.ron", r#"(sprites: { "BOY": (sheet: "art/boys.png") })"#);
    scratch.succeeds("pack look -o look.zip --base school");
    scratch.succeeds("check school --mod look.zip");
}

#[test]
fn a_mod_is_checked_with_the_game_that_it_names() {
    let (scratch, (name, game)) = (Scratch::new(), a_built_in());
    scratch.write("pat/a.ron", renaming_the_hero(&game));
    scratch.succeeds("pack pat -o a.zip");
    scratch.write("pat/b.ron", r#"(characters: { "NOBODY": (name: "Bert") })"#);
    scratch.write("pat/mod.ron", format!("(games: [{name:?}])"));
    scratch.refuses("pack pat -o a.zip", &["`NOBODY` needs a value"]);
    scratch.write("pat/mod.ron", r#"(games: ["Tiny School"])"#);
    scratch.refuses("pack pat -o a.zip", &["--base"]);
}

#[test]
fn a_broken_game_leaves_the_old_pack_alone() {
    let scratch = Scratch::new();
    scratch.write("school.zip", "the old pack");
    scratch.edit("school/day.ron", "FindSeat", "FindSeet");
    scratch.refuses("pack school -o school.zip", &["FindSeet"]);
    assert_eq!(scratch.read("school.zip"), "the old pack");
}

#[test]
fn an_output_that_cannot_be_written_or_read_back_is_named() {
    let scratch = Scratch::new();
    scratch.refuses("pack school -o nowhere/school.zip", &["nowhere/school.zip"]);
    scratch.refuses("pack school -o school/day.ron", &["end it in `.zip`"]);
}

#[test]
fn no_entry_of_a_pack_leads_out_of_it() {
    let scratch = Scratch::new();
    scratch.write("photo.png", "mine");
    let absolute = scratch.path("photo.png").to_string_lossy().replace('\\', "/");
    for name in [absolute.as_str(), "art/../../../photo.png"] {
        let files = [(name, &b"theirs"[..]), ("art/a.ron", b"()")]
            .map(|(path, bytes)| (path.to_owned(), bytes.into()));
        let package = skoolyard_content::Package { name: "bad".into(), files: files.into() };
        scratch.write("bad.zip", skoolyard_loader::package::write_pack(&package).unwrap());
        scratch.refuses("import bad.zip -o out --base school", &["points outside the pack"]);
    }
    assert_eq!(scratch.read("photo.png"), "mine");
}

#[test]
fn a_pack_replaces_only_a_pack() {
    let scratch = Scratch::new();
    scratch.write("notes.txt", "mine");
    scratch.refuses("pack school -o notes.txt", &["not a pack"]);
    assert_eq!(scratch.read("notes.txt"), "mine");
}

#[test]
fn a_mod_that_is_all_in_its_deepest_folder_can_be_read_from_its_pack() {
    let scratch = Scratch::new();
    let folders = "in/".repeat(skoolyard_loader::package::MAX_DEPTH);
    scratch.write(&format!("deep/{folders}a.ron"), r#"(title: "Deep")"#);
    scratch.succeeds("pack deep -o deep.zip --base school");
    assert!(scratch.succeeds("summary school --mod deep.zip").starts_with("Deep"));
}

#[cfg(unix)]
#[test]
fn a_name_that_would_read_back_as_another_is_not_packed() {
    let scratch = Scratch::new();
    scratch.write("school/notes\\old.txt", "");
    scratch.refuses("pack school -o school.zip", &["old.txt", "backslash"]);
    assert!(!scratch.path("school.zip").exists());
}
