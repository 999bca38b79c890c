//! The order of things within a move.

use skoolyard_content::adventure::Tune;
use skoolyard_quest::{Ending, Output};

use crate::support::{converse, session, text};

#[test]
fn an_arrival_follows_the_last_effect_and_comes_before_timers_and_turns() {
    let mut session = session(
        r#"start: "a",
        rooms: {"a": (), "b": (name: "B")},
        timers: {"t": (stages: [(after: 1, say: "Timer.")])},
        actions: [
            (verbs: ["jump"], say: "Up.", then: [Travel("b"), Say("Down.")]),
            (on: Begin, then: [Start("t")]),
            (on: Turn, say: "Turn {moves}."),
            (on: Enter("b"), say: "Score {score}."),
        ]"#,
    );
    converse(&mut session, &[("jump", "Up. | Down. | B | Score 10. | Timer. | Turn 1.")]);
}

#[test]
fn rooms_that_send_the_player_to_each_other_come_to_rest() {
    let mut session = session(
        r#"start: "hall",
        rooms: {"hall": (exits: [(dir: Up, to: "a")]), "a": (name: "Room"), "b": (name: "Room")},
        actions: [(on: Enter("a"), then: [Travel("b")]), (on: Enter("b"), then: [Travel("a")])]"#,
    );
    assert_eq!(text(&session.answer("u")).matches("Room").count(), 16);
}

#[test]
fn a_long_command_sets_off_every_stage_that_it_passes() {
    let mut session = session(
        r#"start: "a", rooms: {"a": ()},
        timers: {"t": (per_key: true, stages: [(after: 9, say: "Three."), (after: 2, say: "One."), (after: 3, say: "Two.")])},
        actions: [(verbs: ["begin"], then: [Start("t")])]"#,
    );
    converse(
        &mut session,
        &[
            ("begin", "Done."),
            ("z", "Time passes."),
            ("wait", "Time passes. | One. | Two."),
            ("wait", "Time passes. | Three."),
        ],
    );
}

#[test]
fn an_object_put_where_it_already_is_has_not_moved() {
    let mut session = session(
        r#"start: "a", rooms: {"a": ()},
        objects: {"pen": (at: ["a"], portable: true, actions: [(verbs: ["take"], then: [Drop("pen")])])}"#,
    );
    converse(&mut session, &[("take pen", "You take the pen.")]);
}

#[test]
fn every_rations_an_action() {
    let mut session =
        session(r#"start: "a", rooms: {"a": ()}, actions: [(on: Turn, every: 3, say: "Drip.")]"#);
    let drips = (0..7).map(|_| text(&session.answer("z")).contains("Drip."));
    assert_eq!(Vec::from_iter(drips), [true, false, false, true, false, false, true]);
}

#[test]
fn an_ending_cuts_the_move_short_and_plays_its_sound() {
    let mut session = session(
        r#"start: "a", rooms: {"a": ()}, sounds: {"die": (notes: [(100, 200)], gap: 5)},
        actions: [(verbs: ["fall"], then: [Die, Say("Unsaid.")]), (on: Turn, say: "Unsaid.")]"#,
    );
    let answer = session.answer("fall. z");
    assert_eq!(text(&answer), "It is all over. | Score: 5 out of 5. Moves: 1.");
    assert!(answer.contains(&Output::Sound(Tune { notes: vec![(100, 200)], gap: 5 })));
    assert_eq!(session.status().ending, Some(Ending::Died));
    assert!(text(&session.answer("z")).contains("is over"));
}

#[test]
fn sounds_are_played_by_effects_and_previewed_by_name() {
    let mut session = session(
        r#"start: "a", rooms: {"a": ()}, sounds: {"Ding": (notes: [(880, 90)])},
        actions: [(verbs: ["ring"], then: [Play("Ding")])]"#,
    );
    let ding = Output::Sound(Tune { notes: vec![(880, 90)], gap: 0 });
    assert!(session.answer("ring").contains(&ding));
    assert!(session.answer("/play Ding").contains(&ding));
    for stock in ["win", "die", "timer"] {
        assert!(
            matches!(&session.answer(&format!("/play {stock}"))[0], Output::Sound(tune) if !tune.notes.is_empty())
        );
    }
    assert!(text(&session.answer("/play dong")).contains("win, die, timer, Ding"));
    assert_eq!(session.status().moves, 1);
}

#[test]
fn an_authors_control_characters_are_spelt_out() {
    let mut session = session(r#"start: "a", rooms: {"a": (text: "One\n\u{1b}[2JTwo")}"#);
    converse(&mut session, &[("l", "One\n\\u{1b}[2JTwo")]);
}
