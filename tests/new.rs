//! `new`.

use crate::scratch::Scratch;

#[test]
fn a_new_mod_works_on_its_game() {
    for game in ["mill", "school"] {
        let scratch = Scratch::with_fixture();
        scratch.succeeds(&format!("new mods/mine --base {game}"));
        scratch.succeeds(&format!("check {game} --mod mods/mine"));
        assert!(scratch.succeeds(&format!("summary {game} --mod mods/mine")).contains("Dr Fizz"));
        let trace = scratch.succeeds(&format!("sim {game} --mod mods/mine --seed 1 --ticks 60 --trace -"));
        assert!(trace.contains("Hello! I'm new here."), "{game}");
    }
}

#[test]
fn a_new_mod_works_where_the_hero_is_alone() {
    let scratch = Scratch::new();
    scratch.write(
        "school/z.ron",
        r#"(characters: { "TEACHER": None, "PUPIL": None }, lessons: { "Geography": None })"#,
    );
    scratch.succeeds("new mine --base school");
    scratch.succeeds("check school --mod mine");
}

#[test]
fn the_name_of_the_folder_stays_text() {
    let scratch = Scratch::new();
    let name = if cfg!(windows) { "{game}" } else { "\"{game}\\" };
    scratch.succeeds(&format!("new {name} --base school"));
    scratch.succeeds(&format!("summary school --mod {name}"));
    assert!(scratch.read(&format!("{name}/mod.ron")).contains(&format!("name: {name:?},")));
}

#[test]
fn nothing_is_overwritten() {
    let scratch = Scratch::new();
    let before = scratch.read("school/mod.ron");
    scratch.refuses("new school --base school", &["not empty"]);
    assert_eq!(scratch.read("school/mod.ron"), before);
}

#[test]
fn a_way_round_to_a_full_folder_overwrites_nothing() {
    let scratch = Scratch::new();
    let before = scratch.read("school/mod.ron");
    scratch.refuses("new school/nowhere/.. --base school", &["not empty"]);
    assert_eq!(scratch.read("school/mod.ron"), before);
    assert!(!scratch.path("school/nowhere").exists());
}
