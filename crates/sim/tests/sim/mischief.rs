//! Fists, pellets, shields and the lines that they earn.

use skoolyard_content::Pose;
use skoolyard_sim::{Action, Event, Input, ShieldStage};

use crate::scene::SceneBuilder;

#[test]
fn a_misdeed_earns_lines_only_in_front_of_a_teacher() {
    for (facing, expected) in [("Right", vec![("QUILL", "HERO", "NO_JUMPING")]), ("Left", vec![])] {
        let mut scene =
            SceneBuilder::new("old_mill").hero((48, 17), "Left").put("QUILL", (43, 17), facing, "").play();
        assert_eq!(scene.press(Action::Jump).lines(), expected);
    }
}

#[test]
fn a_felled_teacher_blames_whoever_is_nearest() {
    let stage = SceneBuilder::new("old_mill").hero((48, 17), "Left").put("QUILL", (40, 17), "Left", "");
    let mut scene = stage.put("OTTO", (37, 17), "Left", "").play();
    assert_eq!(scene.press(Action::FireCatapult).wait(100).lines(), [("QUILL", "OTTO", "NEVER_AGAIN")]);
    assert!(scene.school.score().points >= 100 && scene.school.score().lines == 0);
}

#[test]
fn a_wall_stops_a_pellet_fired_from_against_it() {
    for (wall, pose) in [(80, Pose::Walk0), (90, Pose::KnockedOut)] {
        let stage =
            SceneBuilder::new("old_mill").with(&format!(r#"walls: {{ "New": (x: {wall}, rows: (7, 13)) }}"#));
        let mut scene = stage.hero((80, 10), "Left").put("OTTO", (72, 10), "Left", "").play();
        assert_eq!(scene.press(Action::FireCatapult).wait(30).body("OTTO").pose, pose);
    }
}

#[test]
fn a_knock_down_cancels_what_the_hero_had_begun() {
    let mut falls = 0;
    for wait in 0..12 {
        let stage = SceneBuilder::new("old_mill").hero((48, 17), "Left");
        let mut scene = stage.put("BRUNO", (46, 17), "Right", "Wait(5), Hit,").play();
        scene.wait(wait).press(Action::FireCatapult).wait(30);
        if scene.events.iter().any(|event| matches!(event, Event::KnockedDown { .. })) {
            assert_eq!(scene.body("HERO").pose, Pose::KnockedOut, "after waiting {wait}");
            falls += 1;
        }
    }
    assert!(falls > 0, "the hero was never knocked down");
}

#[test]
fn someone_felled_as_he_steps_on_to_the_stairs_keeps_his_footing() {
    let mut falls = 0;
    for wait in 0..30 {
        let stage = SceneBuilder::new("old_mill").hero((51, 10), "Right");
        let mut scene = stage.put("QUILL", (59, 10), "Right", "Wait(40), GoToXY(77, 17),").play();
        scene.wait(wait).press(Action::FireCatapult).until(400, |scene| scene.at("QUILL") == (77, 17));
        falls += usize::from(scene.events.contains(&Event::KnockedDown { who: "QUILL".into() }));
    }
    assert!((1..30).contains(&falls), "he fell {falls} times, so the shots do not straddle his first step");
}

#[test]
fn being_frozen_in_mid_jump_brings_the_hero_down() {
    for wait in 0..12 {
        let stage = SceneBuilder::new("old_mill").hero((48, 17), "Left");
        let mut scene = stage.put("KIT", (50, 17), "Left", "Wait(10), FindEric,").play();
        scene.wait(wait).press(Action::Jump).wait(10);
        assert!(scene.school.hero_status().frozen_by.is_some());
        assert_eq!((scene.at("HERO"), scene.body("HERO").pose), ((48, 17), Pose::Walk0));
    }
}

#[test]
fn a_shield_behind_a_speech_bubble_can_be_hit() {
    let speech = format!("Say(\"{}\"),", "and on ".repeat(20));
    let mut scene =
        SceneBuilder::new("old_mill").hero((76, 3), "Left").put("OTTO", (75, 3), "Left", &speech).play();
    assert_eq!(scene.press(Action::Jump).school.score().points, 100);
    assert!(scene.speech("OTTO").is_some());
}

#[test]
fn the_shields_the_letters_and_the_safe_make_a_year() {
    let mut scene = SceneBuilder::new("old_mill")
        .with("shields: [(at: (52, 2), score: 100)], safe: (at: (51, 2))")
        .hero((52, 3), "Left")
        .put("THORNE", (41, 3), "Left", "")
        .play();
    assert_eq!(scene.press(Action::Jump).school.year().stage, ShieldStage::OpenSafe);
    let combination = scene.press(Action::FireCatapult).wait(40).combination("safe");
    assert!(
        scene
            .events
            .iter()
            .any(|it| matches!(it, Event::Secret { text, .. } if combination.starts_with(*text)))
    );

    scene.walk(Action::Left, 1).press(Action::Jump);
    assert_eq!(scene.school.year().stage, ShieldStage::OpenSafe, "the safe opened with nothing written");
    scene.write(&combination.to_lowercase()).press(Action::Jump);
    assert_eq!(scene.school.year().stage, ShieldStage::StopShields);

    scene.press(Action::Right).walk(Action::Right, 1).press(Action::Left).press(Action::Jump);
    assert_eq!(
        (scene.school.year().completed, scene.school.score().points),
        (1, 100 + 600 + 700 + 100 + 3000)
    );
}

#[test]
fn the_hero_cannot_walk_off_the_edge_of_the_world() {
    let mut scene =
        SceneBuilder::new("old_mill").with(r#"walls: { "EastWall": None }"#).hero((90, 17), "Right").play();
    (0..100).for_each(|_| scene.tick(Input::hold(Action::Right)));
    assert_eq!(scene.at("HERO"), (99, 17));
}

#[test]
fn up_and_down_choose_between_two_staircases_that_meet() {
    let switchback = r#"staircases: { "On": (bottom: (59, 10), top: (66, 3)) }"#;
    for (key, end) in [(Action::Up, (66, 3)), (Action::Down, (66, 17))] {
        let mut scene = SceneBuilder::new("old_mill").with(switchback).hero((59, 10), "Right").play();
        assert_eq!(scene.walk(key, 7).at("HERO"), end);
    }
}
