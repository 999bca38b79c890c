//! A game of days from the command line: `--day`, walkthroughs and the summary.

use serde_json::Value;
use skoolyard_loader::{package, testing};

use crate::scratch::Scratch;

pub fn with_ferry() -> Scratch {
    let scratch = Scratch::new();
    for (path, bytes) in package::read(&testing::fixture_path("goose_ferry")).unwrap().files {
        scratch.write(&format!("ferry/{path}"), bytes);
    }
    scratch
}

#[test]
fn a_day_can_be_chosen_and_its_recording_says_which() {
    let scratch = with_ferry();
    let play = "sim ferry --day 2 --inputs ferry/walkthroughs/2-gong.keys --record again.keys --trace -";
    let trace = scratch.succeeds(play);
    let first: Value = serde_json::from_str(trace.lines().next().unwrap()).unwrap();
    assert_eq!((first["day"].as_u64(), first["time"].as_str()), (Some(2), Some("6:00")));
    for event in
        [r#"{"type":"lever","id":"Strike"}"#, r#"{"type":"day_won","day":2}"#, r#"{"type":"game_won"}"#]
    {
        assert!(trace.contains(event), "{event}");
    }
    assert_eq!(scratch.succeeds("sim ferry --inputs again.keys --trace -"), trace);
    assert_ne!(scratch.run("sim ferry --day 3 --ticks 1").status, 0);
}

#[test]
fn check_replays_walkthroughs() {
    with_ferry().succeeds("check ferry");
    for (keys, complaint) in [
        ("1 GO Jetty\n300 END", "without winning day 1"),
        ("1 GO GOOSE\n60 USE\n80 GO 16 17\n400 END", "Cook saw you with the goose."),
        ("1 GO GOOSE\n60 UES", "1-mine.keys:2:"),
    ] {
        let scratch = with_ferry();
        scratch.write("ferry/walkthroughs/1-mine.keys", keys);
        scratch.refuses("check ferry", &["1-mine.keys:", complaint]);
    }
}

#[test]
fn a_mod_that_spoils_a_walkthrough_or_a_day_is_warned() {
    let scratch = with_ferry();
    scratch.write("slow.ron", r#"(uses: { "Strike": (takes: 500) })"#);
    scratch.warns("check ferry --mod slow.ron", &["2-gong.keys", "without winning day 2"]);
    scratch.write("easy.ron", r#"(days: { "Tuesday": (goal: [After("7:00")]) })"#);
    scratch.warns("check ferry --mod easy.ron", &["on day 2 at 7:00, the day is won by doing nothing"]);
}

#[test]
fn the_summary_lists_each_part() {
    let summary = with_ferry().succeeds("summary ferry");
    for row in [
        "Chute Slide from (58, 10) to (64, 17) one way",
        "Flood x 68 to 74, y 17 speed 100% closed, sometimes",
        "corn some corn in sack food",
        "ferried starts at 0 kept overnight",
        "Tuesday 6:00 to 8:00 Strike the gong",
        "COOK Nap from 8:00",
        "COOK Answer notices gong priority 2",
        "Strike Strike USE on gong lever",
    ] {
        assert!(summary.lines().any(|line| line.split_whitespace().eq(row.split(' '))), "{row}\n{summary}");
    }
}
