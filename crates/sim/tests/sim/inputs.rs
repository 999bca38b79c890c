//! The inputs file, and recordings.

use proptest::prelude::*;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Input, Recorder, School, Script};

use crate::player::{Player, cases};

#[test]
fn a_recording_replays_to_the_same_state() {
    let game = built_in("old_mill", "(settings: (max_lines: 1000000))");
    proptest!(cases(12), |(seed: u64)| {
        let (mut school, mut player, mut recorder) = (School::new(game.clone(), seed), Player::new(seed), Recorder::default());
        for tick in 1..=3000 {
            school.tick(player.input());
            recorder.note(tick, school.last_input());
        }
        let script = Script::parse(&recorder.to_string()).unwrap();
        let mut replay = School::new(game.clone(), seed);
        (1..=script.last_tick()).for_each(|tick| replay.tick(script.input_at(tick)));
        prop_assert_eq!(replay.snapshot(), school.snapshot());
    });
}

#[test]
fn lines_may_come_in_any_order_and_holds_may_overlap() {
    let script = Script::parse("# a comment\n\n12 LEFT 2\n  10 LEFT 39\r\n70 TYPE a b\n60 WRITE").unwrap();
    assert!(script.input_at(48).held.contains(Action::Left));
    assert_eq!(script.input_at(49), Input::default());
    assert_eq!(script.input_at(60), Input::press(Action::Write));
    assert_eq!([70, 76, 82].map(|tick| script.input_at(tick).typed), [Some('a'), Some(' '), Some('b')]);
    assert_eq!(script.last_tick(), 82);
}

#[test]
fn a_bad_line_is_pointed_at() {
    for (text, word, help) in [
        ("1 LEFT\n2 JUPM", "JUPM", "JUMP"),
        ("0 LEFT", "0", "TICK"),
        ("5 LEFT long", "long", "DURATION"),
        ("5 LEFT 1 2", "2", "DURATION"),
        ("99999999999 HIT", "99999999999", "TICK"),
        ("7", "7", "ACTION"),
    ] {
        let error = Script::parse(text).unwrap_err();
        assert_eq!(&text[error.bytes], word);
        assert!(error.help.contains(help), "{}", error.help);
    }
}

#[test]
fn any_text_is_read_or_refused_at_a_place_inside_it() {
    proptest!(cases(2000), |(text in "([0-9]{0,3}[ \t\u{a0}]?(LEFT|TYPE|END|é)?[ ]?[0-9a-zé#]{0,3}\r?\n){0,4}")| {
        match Script::parse(&text) {
            Ok(script) => prop_assert_eq!(script.input_at(2000), Input::default()),
            Err(error) => prop_assert!(text.get(error.bytes).is_some()),
        }
    });
}
