//! A recording says what it was made with, and a replay says when it goes another way.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::scratch::Scratch;

const KEYS: &str = "5 LEFT 30\n60 JUMP\n90 RIGHT 400\n";
const SLOW_HERO: &str = "(settings: (hero_gap: 50))";
const VISITOR: &str = r#"(characters: { "VISITOR": (name: "Vi", sprites: "KID", at: (20, 17), usually: "Pace") },
    locations: { "Here": (5, 17), "There": (40, 17) }, lists: { "Pace": [Say("Oh"), GoTo("Here"), GoTo("There"), Restart] },
    sprites: { "KID": (poses: { "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }) })"#;

/// Records `run.keys` with these options, and gives the last state.
fn record(scratch: &Scratch, options: &str) -> String {
    scratch.write("hand.keys", KEYS);
    scratch.succeeds(&format!("sim school --inputs hand.keys --record run.keys {options}"))
}

#[test]
fn a_replay_follows_the_seed_rules_lesson_and_mods_of_its_recording() {
    let scratch = Scratch::new();
    scratch.write("mods/slow.ron", SLOW_HERO);
    let played = record(&scratch, "--seed 77 --relaxed --lesson Geography --mod mods/slow.ron");
    assert_ne!(played, scratch.succeeds("sim school --inputs hand.keys"));
    assert_eq!(scratch.succeeds("sim school --inputs run.keys --record again.keys"), played);
    assert_eq!(scratch.read("again.keys"), scratch.read("run.keys"));
    let head = "# game \"Tiny School\"\n# seed 77\n# rules relaxed\n# lesson \"Geography\"\n# mod \"mods";
    assert!(scratch.read("run.keys").starts_with(head));
}

#[test]
fn a_recording_and_its_mod_can_be_moved_together() {
    let scratch = Scratch::new();
    scratch.write("slow.ron", SLOW_HERO);
    let played = record(&scratch, "--mod slow.ron");
    scratch.write("sent/run.keys", scratch.read("run.keys"));
    scratch.warns("sim school --inputs sent/run.keys", &["slow.ron, which is not there", "the mods"]);
    scratch.write("sent/slow.ron", SLOW_HERO);
    assert_eq!(scratch.succeeds("sim school --inputs sent/run.keys"), played);
}

#[test]
fn the_call_overrules_the_recording() {
    let scratch = Scratch::new();
    record(&scratch, "--seed 77");
    let replayed = scratch.warns("sim school --inputs run.keys --seed 3", &["another way", "the seed"]).out;
    assert_eq!(replayed, scratch.succeeds("sim school --inputs hand.keys --seed 3"));
}

#[test]
fn a_mod_is_warned_of_only_if_the_hero_fares_otherwise() {
    let scratch = Scratch::new();
    record(&scratch, "--ticks 100");
    scratch.write("words.ron", r#"(title: "Petite École", hero: { "HERO": (name: "Léa") })"#);
    scratch.write("visitor.ron", VISITOR);
    scratch.succeeds("sim school --inputs run.keys --mod words.ron --mod visitor.ron");
    scratch.write("slow.ron", SLOW_HERO);
    let run = scratch.warns("sim school --inputs run.keys --mod slow.ron", &["by tick 100", "the mods"]);
    assert_eq!(run.err.lines().count(), 1);
}

#[test]
fn an_edit_that_moves_anyone_is_warned_of() {
    let scratch = Scratch::new();
    scratch.write("school/visitor.ron", VISITOR);
    record(&scratch, "--ticks 150");
    scratch.edit("school/visitor.ron", "Oh", "Oh, what a very long way it is to the other end");
    scratch.warns("sim school --inputs run.keys", &["run.keys", "have changed"]);
}

#[test]
fn another_game_is_warned_of_and_a_new_title_is_not() {
    let scratch = Scratch::new();
    scratch.write("school/mod.ron", r#"(id: "tiny", base: "common")"#);
    record(&scratch, "--ticks 50");
    scratch.write("school/z.ron", r#"(title: "Tiny School, Second Edition")"#);
    scratch.succeeds("sim school --inputs run.keys");
    scratch.edit("school/mod.ron", "tiny", "huge");
    scratch.warns("sim school --inputs run.keys", &["the game \"tiny\", and this is \"huge\""]);
}

#[test]
fn a_recording_that_states_nothing_is_warned_of() {
    let scratch = Scratch::new();
    scratch.write("old.keys", "# seed the lawn\n# game over\n5 LEFT 9\n40 END\n");
    scratch.warns("sim school --inputs old.keys", &["old.keys", "does not say"]);
    scratch.write("stated.keys", "# seed 1\n# rules classic\n5 LEFT 9\n40 END\n");
    scratch.succeeds("sim school --inputs stated.keys");
}

#[test]
fn a_recording_from_a_save_asks_for_it() {
    let scratch = Scratch::new();
    scratch.succeeds("sim school --seed 9 --ticks 50 --save day.json");
    let played = record(&scratch, "--load day.json");
    assert_eq!(scratch.succeeds("sim school --inputs run.keys --load day.json"), played);
    scratch.warns("sim school --inputs run.keys", &["tick 50", "--load"]);
}

#[test]
fn a_run_that_is_killed_leaves_its_keys_so_far_and_nothing_else() {
    let scratch = Scratch::new();
    scratch.write("hand.keys", "5 LEFT 30\n900 RIGHT 5000\n");
    let mut child = Command::new(env!("CARGO_BIN_EXE_skoolyard"))
        .args("sim school --inputs hand.keys --trace - --record run.keys --save day.json".split(' '))
        .current_dir(scratch.path("."))
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    // It cannot finish, because nobody reads the rest of its trace.
    let lines = std::io::BufReader::new(child.stdout.as_mut().unwrap()).bytes().map(Result::unwrap);
    assert_eq!(lines.filter(|byte| *byte == b'\n').take(2100).count(), 2100);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(scratch.path(".").read_dir().unwrap().count(), 3);
    let replayed = scratch.succeeds("sim school --inputs run.keys");
    assert_eq!(replayed, scratch.succeeds("sim school --inputs hand.keys --ticks 2002"));
}
