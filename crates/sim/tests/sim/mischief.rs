//! Fists, pellets, shields and the lines that they earn.

use skoolyard_content::Pose;
use skoolyard_sim::{Action, Event, Input, Stage as YearStage};

use crate::scene::Stage;

#[test]
fn a_misdeed_earns_lines_only_in_front_of_a_teacher() {
    for (facing, expected) in [("Right", vec![("CREAK", "HERO", "NO_JUMPING")]), ("Left", vec![])] {
        let mut scene =
            Stage::new("skool_daze").hero((48, 17), "Left").put("CREAK", (43, 17), facing, "").play();
        assert_eq!(scene.press(Action::Jump).lines(), expected);
    }
}

#[test]
fn a_felled_teacher_blames_whoever_is_nearest() {
    let stage = Stage::new("skool_daze").hero((48, 17), "Left").put("CREAK", (40, 17), "Left", "");
    let mut scene = stage.put("SWOT", (37, 17), "Left", "").play();
    assert_eq!(scene.press(Action::FireCatapult).wait(100).lines(), [("CREAK", "SWOT", "NEVER_AGAIN")]);
    assert!(scene.school.score().points >= 100 && scene.school.score().lines == 0);
}

#[test]
fn a_wall_stops_a_pellet_fired_from_against_it() {
    let mut scene = Stage::new("skool_daze").hero((39, 10), "Left").put("SWOT", (31, 10), "Left", "").play();
    assert_eq!(scene.press(Action::FireCatapult).wait(30).body("SWOT").pose, Pose::Walk0);
}

#[test]
fn a_knock_down_cancels_what_the_hero_had_begun() {
    for wait in 0..12 {
        let stage = Stage::new("skool_daze").hero((48, 17), "Left");
        let mut scene = stage.put("BULLY", (46, 17), "Right", "Wait(5), Hit,").play();
        scene.wait(wait).press(Action::FireCatapult).wait(30);
        if scene.events.iter().any(|event| matches!(event, Event::KnockedDown { .. })) {
            assert_eq!(scene.body("HERO").pose, Pose::KnockedOut, "after waiting {wait}");
        }
    }
}

#[test]
fn someone_felled_as_he_steps_on_to_the_stairs_keeps_his_footing() {
    for wait in 0..30 {
        let stage = Stage::new("skool_daze").hero((4, 10), "Right");
        let mut scene = stage.put("CREAK", (12, 10), "Right", "Wait(40), GoToXY(30, 17),").play();
        scene.wait(wait).press(Action::FireCatapult).until(400, |scene| scene.at("CREAK") == (30, 17));
    }
}

#[test]
fn being_frozen_in_mid_jump_brings_the_hero_down() {
    for wait in 0..12 {
        let stage = Stage::new("skool_daze").hero((48, 17), "Left");
        let mut scene = stage.put("BOY01", (50, 17), "Left", "Wait(10), FindEric,").play();
        scene.wait(wait).press(Action::Jump).wait(10);
        assert!(scene.school.hero_status().frozen_by.is_some());
        assert_eq!((scene.at("HERO"), scene.body("HERO").pose), ((48, 17), Pose::Walk0));
    }
}

#[test]
fn a_shield_behind_a_speech_bubble_can_be_hit() {
    let speech = format!("Say(\"{}\"),", "and on ".repeat(20));
    let mut scene =
        Stage::new("skool_daze").hero((47, 3), "Left").put("SWOT", (46, 3), "Left", &speech).play();
    assert_eq!(scene.press(Action::Jump).school.score().points, 100);
    assert!(scene.speech("SWOT").is_some());
}

#[test]
fn the_shields_the_letters_and_the_safe_make_a_year() {
    let mut scene = Stage::new("skool_daze")
        .with("shields: [(at: (47, 2), score: 100)], safe: (at: (46, 2))")
        .hero((47, 3), "Left")
        .put("WACKER", (36, 3), "Left", "")
        .play();
    assert_eq!(scene.press(Action::Jump).school.year().stage, YearStage::OpenSafe);
    let combination = scene.press(Action::FireCatapult).wait(40).combination("safe");
    assert!(
        scene
            .events
            .iter()
            .any(|it| matches!(it, Event::Secret { text, .. } if combination.starts_with(*text)))
    );

    scene.walk(Action::Left, 1).press(Action::Jump);
    assert_eq!(scene.school.year().stage, YearStage::OpenSafe, "the safe opened with nothing written");
    scene.write(&combination.to_lowercase()).press(Action::Jump);
    assert_eq!(scene.school.year().stage, YearStage::StopShields);

    scene.press(Action::Right).walk(Action::Right, 1).press(Action::Left).press(Action::Jump);
    assert_eq!(
        (scene.school.year().completed, scene.school.score().points),
        (1, 100 + 2000 + 1000 + 100 + 5000)
    );
}

#[test]
fn the_hero_cannot_walk_off_the_edge_of_the_world() {
    let mut scene =
        Stage::new("skool_daze").with(r#"walls: { "FarRightWall": None }"#).hero((90, 17), "Right").play();
    (0..100).for_each(|_| scene.tick(Input::hold(Action::Right)));
    assert_eq!(scene.at("HERO"), (95, 17));
}

#[test]
fn up_and_down_choose_between_two_staircases_that_meet() {
    let switchback =
        r#"floors: { "Loft": (x: (0, 20), y: -4) }, staircases: { "On": (bottom: (12, 3), top: (19, -4)) }"#;
    for (key, end) in [(Action::Up, (19, -4)), (Action::Down, (19, 10))] {
        let mut scene = Stage::new("skool_daze").with(switchback).hero((12, 3), "Right").play();
        assert_eq!(scene.walk(key, 7).at("HERO"), end);
    }
}
