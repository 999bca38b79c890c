//! `solve`, `check --solve`, and the autopilot's refusals.

use crate::parts::with_ferry;
use crate::scratch::Scratch;

#[test]
fn what_solve_records_wins_the_game_when_it_is_replayed() {
    let scratch = with_ferry();
    let run = scratch.warns("solve ferry --seed 9 --record all.keys", &[]);
    assert!(run.out.contains("Won day 1") && run.out.contains("Won day 2"), "{}", run.out);
    assert!(scratch.succeeds("sim ferry --inputs all.keys --trace -").contains(r#"{"type":"game_won"}"#));

    scratch.warns("solve ferry --day 2 --record two.keys", &[]);
    let trace = scratch.succeeds("sim ferry --inputs two.keys --trace -");
    assert!(trace.contains(r#"{"type":"day_won","day":2}"#) && !trace.contains(r#""day":1"#));
}

#[test]
fn a_failure_says_why_and_leaves_an_older_recording_alone() {
    let scratch = with_ferry();
    scratch.write("old.keys", "1 USE\n");
    scratch.write(
        "hard.ron",
        r#"(variables: { "luck": () }, days: { "Hard": (name: "Hard", job: "Hope", goal: [Flag("luck")]) })"#,
    );
    scratch.refuses(
        "solve ferry --mod hard.ron --day 3 --record old.keys",
        &["No way was found to win day 3", "luck"],
    );
    assert_eq!(scratch.read("old.keys"), "1 USE\n");
    scratch.refuses("solve ferry --without Strik --record old.keys", &["did you mean `Strike`?"]);
    scratch.warns("check ferry --mod hard.ron --solve", &["no solution was found for day 3", "Solved day 2"]);
    assert!(scratch.succeeds("check ferry --mod hard.ron --solve --json").contains("no solution was found"));
}

#[test]
fn a_walkthrough_vouches_for_a_lever_that_the_solver_has_no_use_for() {
    let scratch = with_ferry();
    scratch.write(
        "hum/hum.ron",
        r#"(actions: { "HUM": (label: "Hum", keys: ["M"]) }, uses: { "Hum": (label: "Hum", action: "HUM", lever: "Hummed") })"#,
    );
    let is_idle = || scratch.succeeds("check ferry --mod hum --solve --json").contains("these levers: `Hum`");
    assert!(is_idle());
    scratch.write("hum/walkthroughs/2-hum.keys", "1 HUM\n20 GO gong\n220 USE\n250 END\n");
    assert!(!is_idle());
}

#[test]
fn the_autopilot_refuses_at_once_a_game_that_it_cannot_play() {
    let scratch = with_ferry();
    scratch.write("old.keys", "1 USE\n");
    scratch.refuses("sim ferry --autopilot --record old.keys", &["skoolyard solve"]);
    assert_eq!(scratch.read("old.keys"), "1 USE\n");
    Scratch::new().refuses("sim school --autopilot", &["no safe"]);
}
