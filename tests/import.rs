//! `skoolyard import`, from ini files to a folder that plays.

use crate::scratch::{Scratch, a_built_in};

const NEW_PUPIL: &str = "\
[Characters+]
TIMMS, TIMMS, BOY, WALK0, -1, (40, 17), (1, 1), F
[CommandList Fidget]
MoveAboutUntil, EndOfLesson
[Lesson Playtime-Morning PLAYTIME+]
TIMMS, Fidget
";

#[test]
fn an_overlay_plays_the_same_as_ron() {
    let scratch = Scratch::with_fixture();
    scratch.write("timms.ini", NEW_PUPIL);
    let advice = scratch.succeeds("import timms.ini -o timms --base mill");
    assert!(advice.contains("skoolyard play mill --mod timms"), "{advice}");
    let [ini, ron] = ["timms.ini", "timms"].map(|path| {
        scratch.succeeds(&format!(
            "sim mill --mod {path} --lesson Playtime-Morning --seed 1 --ticks 200 --trace -"
        ))
    });
    assert!(ini.contains("TIMMS") && ini == ron);
}

#[test]
fn nothing_is_written_for_files_with_an_error() {
    let scratch = Scratch::with_fixture();
    scratch.write("timms.ini", NEW_PUPIL.replace("TIMMS, Fidget", "TIMMS, Figdet"));
    scratch.refuses("import timms.ini -o timms --base mill", &["timms.ini:6", "did you mean `Fidget`?"]);
    scratch.write("timms.ini", NEW_PUPIL);
    scratch.refuses("import timms.ini -o timms", &["[Eric]", "--base"]);
    assert!(!scratch.path("timms").exists());
}

#[test]
fn nobodys_files_are_overwritten() {
    let scratch = Scratch::with_fixture();
    scratch.write("timms.ini", NEW_PUPIL);
    let before = scratch.read("school/cast.ron");
    scratch.refuses("import timms.ini -o school --base mill", &["school", "not empty"]);
    assert_eq!(scratch.read("school/cast.ron"), before);
}

#[test]
fn pictures_and_sounds_are_carried_over_and_not_opened() {
    let scratch = Scratch::with_fixture();
    scratch.write("big/zzz.ini", "[GameConfig+]\nImageSet, Custom\n[ScreenConfig+]\nGraphicsMode, 0\n");
    scratch.write("big/images/Customx2/common/font.png", "not yet drawn");
    scratch.succeeds("import big -o ron --base mill");
    assert!(scratch.read("ron/classic.ron").contains(r#"image_set: "Custom""#));
    assert_eq!(scratch.read("ron/images/Customx2/common/font.png"), "not yet drawn");
    scratch.succeeds("check mill --mod ron");
}

#[test]
fn an_import_that_fails_half_way_leaves_nothing_behind() {
    let scratch = Scratch::with_fixture();
    // The last of these needs a folder where the import has just written a file.
    for name in ["timms.ini", "a.png", "mod.ron/b.png"] {
        scratch.write(&format!("timms/{name}"), NEW_PUPIL);
    }
    scratch.refuses("import timms -o new/timms --base mill", &["new/timms"]);
    assert!(!scratch.path("new").exists());
}

#[test]
fn the_advice_names_the_new_folder_and_not_the_built_in_game() {
    let scratch = Scratch::with_fixture();
    scratch.write("game.ini", include_str!("../crates/pyskool/tests/pyskool/school.ini"));
    let (name, _) = a_built_in();
    let advice = scratch.run(&format!("import game.ini -o {name}")).expect(0, &[]).out;
    assert!(advice.contains(&format!("play .{}{name}", std::path::MAIN_SEPARATOR)), "{advice}");
}
