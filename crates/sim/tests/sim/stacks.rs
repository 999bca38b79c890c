//! Command stacks, and the flow of a list.

use skoolyard_content::{Id, Pose};
use skoolyard_sim::{Action, CommandStack, Event, Fault, Frame};

use crate::scene::SceneBuilder;

fn names(stack: &CommandStack) -> Vec<&str> {
    stack.frames().map(Frame::name).collect()
}

#[test]
fn a_character_a_pellet_a_door_and_a_shield_are_each_run_by_a_stack() {
    let mut scene = SceneBuilder::new("old_mill")
        .with(r#"doors: { "Swing": (x: 30, rows: (14, 20), shut: true, shuts_after: 60) }"#)
        .hero((76, 3), "Left")
        .put("QUILL", (40, 17), "Right", r#"OpenDoor("Swing"), WalkAround(5),"#)
        .play();
    scene.press(Action::Jump).press(Action::FireCatapult);
    let stack = |id| names(scene.school.stack_of(Id::new(id)).unwrap());
    assert_eq!(stack("QUILL"), ["Wander", "Travel"]);
    assert_eq!(stack("HeroPellet"), ["FlyPellet"]);
    assert_eq!(stack("Swing"), ["SwingShut"]);
    let flashing = scene.school.shields().filter(|(shield, _)| shield.flashing);
    assert_eq!(flashing.map(|(_, stack)| names(stack)).collect::<Vec<_>>(), [["Flash"]]);

    let pellet = scene.at("HeroPellet");
    assert_ne!(scene.wait(6).at("HeroPellet"), pellet);
    scene.until(60, |scene| scene.school.is_shut(Id::new("Swing")) == Some(true));
    for bright in [false, true] {
        scene.until(20, |scene| scene.school.shields().any(|(it, _)| it.flashing && it.bright == bright));
    }
}

#[test]
fn a_knock_down_goes_on_top_and_the_journey_resumes() {
    let mut scene = SceneBuilder::new("old_mill")
        .hero((48, 17), "Left")
        .put("QUILL", (44, 17), "Left", "GoToXY(30, 17),")
        .play();
    scene.press(Action::FireCatapult).until(60, |scene| scene.body("QUILL").pose == Pose::KnockedOver);
    assert_eq!(names(scene.school.stack_of(Id::new("QUILL")).unwrap()), ["Travel", "KnockedOver"]);
    scene.until(250, |scene| scene.at("QUILL") == (30, 17));
}

#[test]
fn the_restart_point_is_always_the_next_command() {
    let commands = r#"SetRestartPoint, Say("A"), SetRestartPoint, Say("B"), Restart,"#;
    let mut scene = SceneBuilder::new("old_mill").put("QUILL", (40, 17), "Left", commands).play();
    scene.until(40, |scene| scene.speech("QUILL") == Some("B"));
    for _ in 0..100 {
        assert_eq!(scene.wait(1).speech("QUILL"), Some("B"));
    }
}

#[test]
fn a_loop_that_takes_no_time_ends_its_turn_with_one_fault() {
    let commands = r#"GoToXY(120, 17), JumpIfOpen("Gate", -2),"#;
    let mut scene = SceneBuilder::new("summer_term").put("QUILL", (120, 17), "Left", commands).play();
    let faults = scene.wait(200).events.iter().filter(|event| matches!(event, Event::Fault { .. }));
    assert_eq!(faults.collect::<Vec<_>>(), [&Event::Fault { who: Id::new("QUILL"), fault: Fault::Spinning }]);
}

#[test]
fn following_someone_who_stands_still_goes_to_him() {
    let stage = SceneBuilder::new("old_mill").put("THORNE", (50, 17), "Left", "");
    stage
        .put("QUILL", (40, 17), "Left", r#"Follow("THORNE"),"#)
        .play()
        .until(150, |it| it.at("QUILL") == (50, 17));
}

#[test]
fn a_walkabout_stops_short_of_a_wall() {
    let mut scene = SceneBuilder::new("old_mill")
        .with(r#"walls: { "New": (x: 39, rows: (7, 13)) }"#)
        .put("QUILL", (42, 10), "Left", "WalkAround(9, (7, 7)),")
        .play();
    let columns: Vec<i32> = (0..400).map(|_| scene.wait(1).at("QUILL").0).collect();
    assert_eq!((columns.iter().min(), columns.iter().max()), (Some(&39), Some(&42)));
    assert!(!scene.events.iter().any(|event| matches!(event, Event::Blocked { .. })));
}

#[test]
fn commands_with_nothing_to_work_on_end_at_once() {
    let commands = r#"FindSeat, WipeBoard, FireNowAndThen, WriteOnBoard("x"), Say(""), Say("Done"),"#;
    let scene = SceneBuilder::new("old_mill").put("QUILL", (20, 17), "Left", commands).play();
    assert_eq!(scene.speech("QUILL"), Some("Done"));
}

#[test]
fn speeches_of_any_length_run_to_their_end_side_by_side() {
    let long = format!("Say(\"{}\"),", "Ω".repeat(500));
    let stage = SceneBuilder::new("old_mill").put("QUILL", (40, 17), "Left", &long);
    let mut scene = stage.put("THORNE", (50, 17), "Left", r#"Say("!"),"#).play();
    assert!(scene.speech("QUILL").is_some() && scene.speech("THORNE").is_some());
    scene
        .until(20, |scene| scene.speech("THORNE").is_none())
        .until(800, |scene| scene.speech("QUILL").is_none());
}
