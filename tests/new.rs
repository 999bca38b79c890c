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

#[test]
fn a_new_game_is_won_by_its_walkthrough_and_lost_without_the_lever() {
    let scratch = Scratch::new();
    scratch.succeeds("new mine --game");
    scratch.succeeds("check mine");
    scratch.succeeds("pack mine -o mine.zip");
    assert!(scratch.succeeds("sim mine.zip --inputs mine/walkthroughs/1-piano.keys").contains("game_won"));
    scratch.write("rash.keys", "# seed 1\n1 GO FROG\n200 USE\n300 END");
    assert!(scratch.succeeds("sim mine --inputs rash.keys").contains("heard your pocket croak"));
}

#[test]
fn two_new_games_of_one_name_are_told_apart() {
    let scratch = Scratch::new();
    let [one, another] = ["a/mine", "b/mine"].map(|folder| {
        scratch.succeeds(&format!("new {folder} --game"));
        scratch.read(&format!("{folder}/mod.ron"))
    });
    assert_ne!(one, another);
}

#[test]
fn a_new_mod_of_a_game_with_days_has_a_routine_and_a_lever() {
    let scratch = Scratch::new();
    scratch.succeeds("new frog --game");
    scratch.write("joke.keys", "# seed 1\n1 GO NEWCOMER\n12 USE\n60 END");
    scratch.succeeds("new mine --base frog");
    scratch.succeeds("check frog --mod mine");
    let trace = scratch.succeeds("sim frog --mod mine --inputs joke.keys --trace -");
    assert!(trace.contains("Hello! I'm new here.") && trace.contains("Hee hee hee!"));
}
