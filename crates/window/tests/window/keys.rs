use bevy::input::ButtonState;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_sim::Event;
use skoolyard_window::Prompt;

use crate::rig::Rig;

/// The hero starts here, facing left, and nobody bothers him.
pub fn alone_at(x: i32, y: i32) -> Rig {
    Rig::playing(&format!(
        r#"hero: {{ "HERO": (at: ({x}, {y}), facing: Left) }}, lessons: {{ "Quiet": (cast: {{ "*": "Still" }}) }},
        lists: {{ "Still": [WaitUntil("EndOfLesson")] }}, timetable: ["Quiet"]"#
    ))
}

#[test]
fn arrows_and_pyskools_keys_walk_the_hero_until_they_are_let_go() {
    let mut rig = alone_at(45, 17);
    for (key, way) in
        [(KeyCode::ArrowLeft, -1), (KeyCode::ArrowRight, 1), (KeyCode::KeyO, -1), (KeyCode::KeyP, 1)]
    {
        let start = rig.school().hero().body.at.x;
        rig.send(key, ButtonState::Pressed, None);
        rig.frames(20);
        rig.send(key, ButtonState::Released, None);
        rig.frames(4);
        let end = rig.school().hero().body.at.x;
        assert!((end - start) * way >= 4, "{key:?} took him from {start} to {end}");
        rig.frames(10);
        assert_eq!(rig.school().hero().body.at.x, end);
    }
}

#[test]
fn a_key_that_goes_down_and_up_within_a_frame_is_one_step() {
    let mut rig = alone_at(45, 17);
    for (steps, wait) in (1..).zip(6..10) {
        rig.flick(KeyCode::ArrowLeft, None);
        rig.frames(wait);
        assert_eq!(rig.school().hero().body.at.x, 45 - steps);
    }
}

#[test]
fn a_press_at_any_point_of_a_stride_is_acted_on_once() {
    let mut rig = alone_at(60, 17);
    rig.send(KeyCode::ArrowLeft, ButtonState::Pressed, None);
    for (jumps, wait) in (1..).zip(16..20) {
        rig.flick(KeyCode::KeyJ, Some("j"));
        rig.frames(wait);
        assert_eq!(rig.events().iter().filter(|event| **event == Event::Jump).count(), jumps);
    }
}

#[test]
fn at_a_blackboard_all_keys_are_text_however_fast_they_come() {
    let mut rig = alone_at(50, 3);
    rig.flick(KeyCode::KeyW, Some("w"));
    let keys = [KeyCode::KeyS, KeyCode::KeyO, KeyCode::Space, KeyCode::KeyF, KeyCode::KeyJ, KeyCode::Digit7];
    keys.into_iter().zip(["S", "o", " ", "f", "j", "7"]).for_each(|(key, text)| rig.flick(key, Some(text)));
    rig.frames(8);
    assert!(rig.all::<Prompt>().iter().any(|prompt| prompt.words.to_string().contains("[Enter]")));
    rig.flick(KeyCode::Enter, Some("\r"));
    rig.frames(60);
    assert_eq!(rig.school().board(Id::new("BinRoom")).unwrap().lines, ["So fj7"]);
    assert!(!rig.school().is_hero_writing());
    assert_eq!(rig.school().hero().body.at.x, 50);
    assert!(!rig.events().contains(&Event::Jump));
}
