//! `--caper`, with saves and recordings, and what `check` makes of capers.

use crate::scratch::Scratch;

fn biscuit() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("biscuit/game.ron", include_str!("../crates/capers/tests/capers/biscuit.ron"));
    scratch
}

#[test]
fn a_recording_and_a_save_each_bring_their_caper() {
    let scratch = biscuit();
    let solved = scratch.run("solve biscuit --caper 7+NoBell --record win.keys").expect(0, &[]);
    assert!(solved.out.contains("`Toot`"), "{}", solved.out);
    assert!(scratch.read("win.keys").contains("+Holiday+Frost+NoBell"));
    let whole = scratch.succeeds("sim biscuit --inputs win.keys");
    assert!(whole.contains("game_won"));

    scratch.succeeds("sim biscuit --inputs win.keys --ticks 20 --save early.json");
    scratch.write("rest.keys", scratch.read("win.keys").replace("# caper", "# once"));
    assert_eq!(scratch.succeeds("sim biscuit --load early.json --inputs rest.keys"), whole);
}

#[test]
fn easier_rules_do_not_change_which_is_offered() {
    let scratch = biscuit();
    // The one din is over before she would heed it at half the pace.
    let slow = r#"(stimuli: { "Din": (lasts: 30) }, heeds: { "AUNT": { "Answer": (after: 20) } },
        uses: { "Ring": (when: [Not(Used("Ring"))]), "Toot": (when: [Not(Used("Toot"))]) })"#;
    scratch.write("biscuit/slow.ron", slow);
    let [usual, relaxed] = ["", " --relaxed"].map(|rules| {
        scratch.succeeds(&format!("sim biscuit --caper 7 --ticks 1 --record run.keys{rules}"));
        scratch.read("run.keys").lines().find(|line| line.starts_with("# caper")).unwrap().to_owned()
    });
    assert_eq!(usual, relaxed);
    scratch.run("solve biscuit --caper 7 --relaxed --record win.keys").expect(1, &[]);
}

#[test]
fn a_recording_of_one_is_no_walkthrough() {
    let scratch = biscuit();
    scratch.run("solve biscuit --caper 7 --record win.keys").expect(0, &[]);
    scratch.write("biscuit/walkthroughs/1-caper.keys", scratch.read("win.keys"));
    scratch.refuses("check biscuit", &["1-caper.keys", "a recording of a caper"]);
}

#[test]
fn a_caper_that_is_not_there_is_refused() {
    let scratch = biscuit();
    scratch.run("sim biscuit --caper BBB-BBC").expect(2, &["mistyped"]);
    scratch.refuses("sim biscuit --caper BBB-BBB+NoBel", &["did you mean `NoBell`?"]);
    scratch.refuses("sim school --caper today", &["has no capers"]);
}

#[test]
fn a_mod_that_spoils_a_caper_is_only_warned_of() {
    let scratch = biscuit();
    scratch.write("quiet.ron", r#"(uses: { "Toot": None })"#);
    scratch.warns("check biscuit --mod quiet.ron", &["`Toot` needs a value", "--caper"]);
}

#[test]
fn a_translation_is_told_of_the_phrases_of_every_alternative() {
    let scratch = biscuit();
    scratch.write("welsh/mod.ron", r#"(language: "Welsh")"#);
    let lacking = scratch.succeeds("check biscuit --mod welsh --lacking");
    for phrase in ["It is hot.", "It is freezing.", "Get the biscuit.", "No school."] {
        assert_eq!(lacking.matches(&format!("\"{phrase}\":")).count(), 1, "{phrase}");
    }
}
