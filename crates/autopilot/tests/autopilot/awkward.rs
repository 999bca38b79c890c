//! Games that cannot be won, and schools that change under it.

use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Event, Input, ShieldStage};

use crate::{NO_LINES_LIMIT, Run};

#[test]
fn a_shield_out_of_reach_leaves_it_going_to_lessons() {
    let game = built_in("old_mill", "(shields: [(at: (76, 2), score: 1), (at: (40, -5), score: 1)])");
    let run = Run::new(game, 1).play(10_000);
    assert_eq!(run.school.clock().tick, 10_000);
    assert_eq!(run.school.shields().filter(|(shield, _)| shield.flashing).count(), 1);
    assert_eq!(run.school.year().stage, ShieldStage::StartShields);
}

#[test]
fn it_plays_on_whatever_a_game_lacks() {
    let edits = [
        ("old_mill", "(pellets: (only: {}))"),
        ("old_mill", "(blackboards: (only: {}), shields: [(at: (76, 2), score: 1)])"),
        ("old_mill", "(settings: (lesson_length: 1))"),
        ("old_mill", "(settings: (lesson_length: 1000000000, hero_gap: 1))"),
        ("summer_term", "(jets: (only: {}), plants: (only: {}), desk_lid: (only: {}))"),
        ("summer_term", "(desks: (only: {}), frogs: (only: {}))"),
    ];
    for (name, edit) in edits {
        let run = Run::new(built_in(name, edit), 1).play(3000);
        assert_eq!(run.school.clock().tick, 3000, "{edit}");
    }
}

#[test]
fn an_expulsion_that_cannot_be_avoided_ends_the_game() {
    let edit = r#"(lists: {"Doom": [AddLines(20000), SitStill]}, timetable: ["Doom"],
        lessons: {"Doom": (cast: {"OTTO": "Doom"})})"#;
    let mut run = Run::new(built_in("old_mill", edit), 1).play(10_000);
    assert!(run.events.contains(&Event::GameOver));
    assert_eq!(run.autopilot.next_input(&run.school), Input::default());
}

#[test]
fn it_thinks_again_when_someone_else_has_had_the_keys() {
    let mut run = Run::new(built_in("old_mill", "(shields: [(at: (76, 2), score: 1)])"), 1).play(20);
    for _ in 0..60 {
        run.autopilot.next_input(&run.school);
        run.school.tick(Input::hold(Action::Right));
    }
    assert!(run.play(10_000).events.contains(&Event::AllShields));
}

#[test]
fn it_gets_into_a_room_by_the_door_that_is_in_use_though_another_is_nearer() {
    // With no pistol to find, the shield by the office's back door is all that there is to do.
    let office = format!(
        r#"(shields: [(at: (92, 2), score: 1)], cups: (only: {{}}), hero: {{ "HERO": (at: (84, 17)) }},
        staircases: {{ "Back": (bottom: (84, 17), top: (98, 3)) }}, doors: {{ "Back": (x: 96, rows: (0, 6), shut: true, shuts_after: 50) }},
        routes: {{ "Ground": {{ "BinFloor": "MainStairs" }}, "BinFloor": {{ "Ground": "BinStairs" }} }}, {NO_LINES_LIMIT})"#
    );
    let run = Run::new(built_in("summer_term", &office), 1).play(40_000);
    assert!(run.events.contains(&Event::AllShields));
}

#[test]
fn once_he_is_expelled_it_waits_for_the_end() {
    let mut run = Run::new(built_in("old_mill", "(settings: (special_playtime_chance: 0.0))"), 1).play(100);
    run.school.tweak(skoolyard_sim::Tweak::AddLines(20_000));
    let presses = |run: &Run| run.keys.to_string().lines().count();
    let before = presses(&run);
    let run = run.play(2000);
    assert_eq!((run.school.score().game_over, presses(&run)), (true, before));
}

#[test]
fn it_solves_a_riddle_whose_fact_the_game_no_longer_lists() {
    let mut run = Run::new(built_in("old_mill", "()"), 1);
    let other_facts = r#"questions: { "QUILL": (topics: { "Young": (facts: [("kid", "goat")]) }) }"#;
    run.school.reload(built_in("old_mill", &format!("({other_facts})")));
    assert_eq!(run.win().school.year().completed, 1);
}
