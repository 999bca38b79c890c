//! What the parser makes of a line.

use proptest::prelude::*;

use crate::support::{SHED, converse, seeded, session, text};

#[test]
fn a_name_may_hold_a_preposition_and_a_verb_may_be_parted() {
    converse(
        &mut session(SHED),
        &[
            ("x jack in the box", "Gaudy."),
            ("pick the iron key up", "You take the iron key."),
            ("prise open the jack in the box with it", "Boing!"),
            ("put iron down", "You put down the iron key."),
            ("look in box", "Gaudy."),
        ],
    );
}

#[test]
fn lists_and_chains_take_any_usual_punctuation() {
    converse(
        &mut session(SHED),
        &[
            ("GRAB brass, iron", "You take the brass key. | You take the iron key."),
            ("drop them", "You put down the brass key. | You put down the iron key."),
            (
                "take all but brass and then go north east",
                "You take the iron key. | Lawn | There is a spade here.",
            ),
            ("i.x iron;z!", "You have the iron key. | Grey. | Time passes."),
            ("score", "Score: 20 out of 30. Moves: 7."),
        ],
    );
}

#[test]
fn the_second_noun_prefers_what_the_action_wants() {
    converse(
        &mut session(SHED),
        &[
            ("open box with key", "Boing!"),
            ("open box with brass key", "It is locked."),
            ("open box with spade", "It is locked."),
            ("ne", "Lawn | There is a spade here."),
            ("dig", "Not with that."),
            ("dig with spade", "Worms."),
        ],
    );
}

#[test]
fn again_remembers_which_one_was_meant() {
    converse(
        &mut session(SHED),
        &[
            ("x key. ne", "Which do you mean: the brass key or the iron key?"),
            ("the iron one", "Grey."),
            ("g", "Grey."),
            ("score", "Score: 5 out of 30. Moves: 2."),
        ],
    );
}

#[test]
fn objects_with_the_same_words_are_told_apart_by_number() {
    let twins = r#"start: "r", rooms: {"r": ()}, objects: {
        "a": (names: ["coin"], at: ["r"], text: "Heads."), "b": (names: ["coin"], at: ["r"], text: "Tails.")}"#;
    converse(
        &mut session(twins),
        &[("x coin", "Which do you mean: the coin (1) or the coin (2)?"), ("2", "Tails.")],
    );
}

#[test]
fn a_guess_gives_away_nothing_that_is_out_of_reach() {
    converse(
        &mut session(SHED),
        &[
            ("x spode", "I don't know the word \"spode\"."),
            ("tkae iron", "I don't know the word \"tkae\". If you meant \"take\", type OOPS take."),
            ("oops take", "You take the iron key."),
            ("oops take", "Straight after a word that I don't know, type OOPS and the right word."),
        ],
    );
}

#[test]
fn a_line_of_any_length_gets_an_answer() {
    let mut session = session(SHED);
    assert!(text(&session.answer(&"x ".repeat(1_000_000))).contains("too long"));
    assert!(text(&session.answer(&format!("x {}", "iron in ".repeat(2000)))).len() < 100);
    assert!(text(&session.answer(&"y".repeat(10_000))).len() < 100);
}

fn line() -> impl Strategy<Value = String> {
    let known = "take drop all except and then it them x key iron box in with go ne up oops g undo open dig , . 1 the /play";
    let word = prop_oneof![4 => prop::sample::select(Vec::from_iter(known.split(' ').map(String::from))), 1 => ".{0,4}"];
    prop::collection::vec(word, 0..7).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_line_gets_an_answer_that_is_only_text(lines in prop::collection::vec(line(), 1..12)) {
        let mut session = session(SHED);
        for line in lines {
            let answer = text(&session.answer(&line));
            prop_assert!(!answer.is_empty() && !answer.contains(|c: char| c.is_control() && c != '\n'), "{answer:?}");
        }
    }

    #[test]
    fn undo_takes_back_exactly_what_was_done(lines in prop::collection::vec(line(), 1..12)) {
        let mut session = session(SHED);
        let start = session.state();
        lines.iter().for_each(|line| drop(session.answer(line)));
        for _ in 0..session.status().moves {
            session.answer("undo");
        }
        prop_assert_eq!(session.state(), start);
    }
}
