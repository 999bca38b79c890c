//! `check`: its verdict, its JSON and its warnings.

use serde_json::{Value, json};
use skoolyard_loader::testing;

use crate::scratch::{Scratch, a_built_in, renaming_the_hero};

#[test]
fn the_built_in_games_and_the_fixture_have_no_problems() {
    let scratch = Scratch::with_fixture();
    scratch.succeeds("check mill --mod summer");
    for game in testing::assets().games().iter().map(String::as_str).chain(["mill", "school"]) {
        assert_eq!(scratch.succeeds(&format!("check {game}")), format!("{game}: no problems found\n"));
    }
}

#[test]
fn the_verdict_counts_errors_and_warnings() {
    let scratch = Scratch::new();
    scratch.edit("school/day.ron", "\"EndOfLesson\"", "\"EndOfLeson\"");
    let run = scratch.warns("check school", &["nothing ever raises the signal `EndOfLeson`"]);
    assert_eq!(run.out, "school: playable, with 1 warning\n");
    scratch.edit("school/building.ron", "(40, 17)", "(40, 16)");
    scratch.edit("school/building.ron", "(30, 3)", "(30, 4)");
    assert_eq!(scratch.refuses("check school", &[]).out, "school: not playable: 2 errors and 1 warning\n");
}

#[test]
fn json_gives_an_editor_the_exact_place() {
    let scratch = Scratch::new();
    let line = scratch.edit("school/day.ron", "GoTo(\"Gym\")", "/* é */ GoTo(\"Gim\")");
    let run = scratch.refuses("check school --json", &[]);
    let problem = json!({
        "severity": "error", "message": "there is no location called `Gim`", "help": "did you mean `Gym`?",
        "file": std::path::Path::new("school").join("day.ron"), "related": [],
        "line": line, "column": 27, "end_line": line, "end_column": 30,
    });
    let expected = json!({ "errors": 1, "warnings": 0, "left_out": 0, "problems": [problem] });
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), expected);
    assert_eq!(run.err, "");
}

#[test]
fn a_file_that_cannot_be_parsed_does_not_set_off_every_id_in_it() {
    let scratch = Scratch::new();
    scratch.edit("school/building.ron", "floors:", "flaws:");
    scratch.edit("school/cast.ron", "hero:", "hero");
    let run = scratch.refuses("check school", &["building.ron:8", "cast.ron:2"]);
    assert_eq!(run.out, "school: not playable: 2 errors\n");
}

#[test]
fn the_rehearsal_finds_a_teacher_who_never_arrives() {
    let scratch = Scratch::new();
    scratch.write("wall.ron", r#"(walls: { "Partition": (x: 18, rows: (7, 13)) })"#);
    let words =
        ["in `Geography`, `TEACHER` never arrives", "`Partition`", "day.ron:23:19", "--lesson Geography"];
    scratch.warns("check school --mod wall.ron", &words);
    scratch.warns("pack wall.ron --base school -o wall.zip", &words);
}

#[test]
fn the_rehearsal_finds_a_class_that_never_starts() {
    let scratch = Scratch::new();
    let line = scratch.edit("school/day.ron", "StartLessonIfReady", "Wait(5000), StartLessonIfReady");
    scratch.warns("check school", &["`TEACHER` never gets his class started", &format!("day.ron:{line}:")]);
}

#[test]
fn two_mods_that_set_the_same_thing_are_a_warning_unless_one_follows_the_other() {
    let scratch = Scratch::new();
    scratch.write("one/cast.ron", r#"(characters: { "PUPIL": (name: "Ann") })"#);
    scratch.write("two/cast.ron", r#"(characters: { "PUPIL": (name: "Bob") })"#);
    let both = "check school --mod one --mod two";
    scratch.warns(both, &["`two` and `one` both set this", "\"Ann\"", "\"Bob\""]);
    scratch.write("two/mod.ron", r#"(follows: ["one"])"#);
    scratch.succeeds(both);
}

#[test]
fn a_mod_named_for_the_wrong_game_or_without_its_needs_is_a_warning() {
    let scratch = Scratch::new();
    scratch.write("extra/a.ron", "()");
    scratch.write("extra/mod.ron", "(\ngames: [\"Tiny Schol\"],\nneeds: [\"other\"])");
    let words = ["mod.ron:2", "did you mean `Tiny School`", "mod.ron:3", "needs the mod `other`"];
    scratch.warns("check school --mod extra", &words);
}

#[test]
fn a_mod_that_names_its_game_can_be_checked_alone() {
    let scratch = Scratch::new();
    let (name, game) = a_built_in();
    scratch.write("rename/cast.ron", renaming_the_hero(&game));
    scratch.refuses("check rename", &[&format!("skoolyard check {name} --mod rename")]);
    scratch.write("rename/mod.ron", format!("(games: [{name:?}])"));
    scratch.succeeds("check rename");
}

#[test]
fn users_text_cannot_drive_the_terminal() {
    let scratch = Scratch::new();
    scratch.edit("school/day.ron", "\"Gym\"", "\"\x1b]0;title\x07\x1b[2J\u{9b}2J\"");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_skoolyard"));
    let output =
        command.arg("check").arg(scratch.path("school")).env_clear().env("CLICOLOR_FORCE", "1").output();
    let err = String::from_utf8(output.unwrap().stderr).unwrap();
    assert!(
        err.contains("there is no location")
            && !err.contains("\x1b]")
            && !err.contains("\x1b[2J")
            && !err.contains('\u{9b}'),
        "{err:?}"
    );
}

#[test]
fn a_list_may_wait_for_a_signal_from_a_script_or_a_quest() {
    let raisers = [
        ("scripts/shout.rhai", r#"fn run(me) { me.signal("Go"); }"#),
        ("quests/shout.ron", r#"Adventure(actions: [(on: Running, then: [Signal("Go")])])"#),
    ];
    for (path, text) in raisers {
        let scratch = Scratch::new();
        scratch.write("wait/wait.ron", r#"(lists: { "Wait": [WaitUntil("Go"), SitStill] })"#);
        scratch.warns("check school --mod wait", &["nothing ever raises the signal `Go`"]);
        scratch.write(&format!("wait/{path}"), text);
        assert_eq!(scratch.succeeds("check school --mod wait"), "school: no problems found\n");
    }
}

#[test]
fn a_game_that_cannot_be_read_is_not_taken_for_a_mod() {
    for bytes in [&b"// caf\xe9\n()"[..], b"(hero: {"] {
        let scratch = Scratch::new();
        scratch.write("school/mod.ron", "()");
        scratch.write("school/cast.ron", bytes);
        let run = scratch.refuses("check school", &["cast.ron:1"]);
        assert!(!run.err.contains("is a mod"), "{}", run.err);
    }
}

#[test]
fn a_syntax_error_is_named_whatever_comes_before_it() {
    let scratch = Scratch::new();
    for (ron, cause) in [
        ("/* a /* nested */ comment's end */ (titel: 1)", "no field called `titel`"),
        (r#"(title: r"C:\", titel: 1)"#, "no field called `titel`"),
        (r###"(title: r##"a"#b"##, titel: 1)"###, "no field called `titel`"),
        (r##"(title: r#"a", timetable: [])"##, "no closing quote"),
        ("(settings: (walk_gap: 1.5))", "expected a whole number"),
        ("(settings: (sight: (1.5, 2)))", "expected a whole number"),
        ("(settings: (punch_chance: 0,5))", "a decimal has a full stop"),
        (r#"(sprites: { "BOY": (sheet: "art\sheet.png") })"#, "`/` between folders"),
    ] {
        scratch.write("a.ron", ron);
        scratch.refuses("check school --mod a.ron", &["a.ron:1:", cause]);
    }
}

#[test]
fn a_problem_on_a_line_too_long_to_show_still_has_its_place() {
    let scratch = Scratch::new();
    scratch.write("a.ron", format!("(\n{}titel: 1)", " ".repeat(100_000)));
    let run = scratch.refuses("check school --mod a.ron", &["a.ron:2:100001"]);
    assert!(run.err.len() < 2000);
}

#[test]
fn an_edit_with_nothing_in_it_leaves_its_list_alone() {
    let scratch = Scratch::new();
    let stock = scratch.succeeds("summary school");
    let summary_with = |traits: &str| {
        scratch.write("a.ron", format!("(characters: {{ \"TEACHER\": (traits: {traits}) }})"));
        scratch.run("summary school --mod a.ron")
    };
    for edit in ["()", "( )", "(\n// add: [Punchable],\n)"] {
        assert_eq!(summary_with(edit).expect(0, &[]).out, stock, "{edit}");
    }
    assert_ne!(summary_with("/* none */ [ ]").expect(0, &[]).out, stock);
    summary_with("Punchable").expect(1, &["a.ron:1:", "square brackets"]);
}
