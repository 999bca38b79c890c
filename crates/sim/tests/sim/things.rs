//! The yard's mechanics, where they differ from Pyskool's on purpose.

use skoolyard_content::{Facing, Id, Pose};
use skoolyard_sim::{Action, Event, Input, Item, Kind, Tweak};

use crate::scene::{Scene, SceneBuilder};

/// The hero on top of the plant at x, which he has watered from the left.
fn on_plant(stage: SceneBuilder, (x, y): (i32, i32)) -> Scene {
    let mut scene = stage.with(r#"lists: { "Plant": [Grow(25, 30, 70)] }"#).hero((x - 7, y), "Right").play();
    scene.school.tweak(Tweak::Give(Item::WaterPistol));
    scene.press(Action::FireWaterPistol).walk(Action::Right, 7).press(Action::Jump);
    scene.until(100, |scene| scene.at("HERO") == (x, y - 3));
    scene
}

#[test]
fn a_key_against_his_facing_only_turns_him_on_a_plant() {
    let mut scene = on_plant(SceneBuilder::new("summer_term"), (98, 3));
    scene.press(Action::Right).press(Action::Left);
    assert_eq!((scene.at("HERO"), scene.body("HERO").facing), ((98, 0), Facing::Left));
}

#[test]
fn a_fall_from_the_top_window_ends_the_game_even_if_the_bell_is_due() {
    let stage = SceneBuilder::new("summer_term")
        .with(r#"settings: (lesson_length: 190), windows: { "OfficeWindow": (shut: false) }"#);
    let mut scene = on_plant(stage, (98, 3));
    scene.press(Action::Right).until(3000, |scene| scene.school.score().game_over);
    assert_eq!(scene.body("HERO").pose, Pose::KnockedOut);
}

#[test]
fn a_jet_that_leaves_the_school_does_not_jam_the_pistol() {
    let mut scene = SceneBuilder::new("summer_term").hero((161, 17), "Right").play();
    scene.school.tweak(Tweak::Give(Item::WaterPistol));
    scene.press(Action::FireWaterPistol).wait(20).press(Action::FireWaterPistol);
    assert_eq!(scene.events.iter().filter(|event| matches!(event, Event::PistolFired { .. })).count(), 2);
}

#[test]
fn the_bell_lowers_the_caretakers_arm() {
    let watch = r#"SetControllingCommand(WatchForEric((alert: "THORNE", list: "Idle", alarm: "Oi", beyond: 101, range: (2, 6)))),"#;
    let stage =
        SceneBuilder::new("summer_term").with("settings: (lesson_length: 60)").hero((106, 17), "Right");
    let mut scene = stage.put("PORTER", (110, 17), "Left", watch).play();
    scene.until(30, |scene| scene.body("PORTER").pose == Pose::ArmUp);
    scene.until(60, |scene| scene.events.contains(&Event::Bell));
    assert_eq!(scene.body("PORTER").pose, Pose::Walk0);
}

#[test]
fn there_is_no_kissing_through_a_shut_gate() {
    for (shut, lines) in [(false, 500), (true, 1500)] {
        let stage = SceneBuilder::new("summer_term").with(&format!(r#"doors: {{ "Gate": (shut: {shut}) }}"#));
        let mut scene =
            stage.hero((122, 17), "Right").put("ROSA", (124, 17), "Left", "AddLines(1500),").play();
        assert_eq!(scene.press(Action::Kiss).school.score().lines, lines);
    }
}

#[test]
fn only_alternate_directions_are_pedal_strokes() {
    let ride = |keys: [Action; 2]| {
        let mut scene = SceneBuilder::new("summer_term").hero((104, 17), "Right").play();
        scene.school.tweak(Tweak::GiveEverything);
        scene.tick(Input::press(Action::MountBike));
        (0..6).for_each(|stroke| scene.wait(2).tick(Input::press(keys[stroke % 2])));
        scene.wait(100).at("HERO").0
    };
    assert!(ride([Action::Left, Action::Right]) > ride([Action::Left, Action::Left]) + 10);
}

#[test]
fn the_safe_key_is_used_up() {
    let mut scene = SceneBuilder::new("summer_term")
        .with("settings: (restart_each_year: false)")
        .hero((90, 3), "Left")
        .play();
    scene.school.tweak(Tweak::Give(Item::SafeKey));
    assert_eq!(scene.press(Action::Jump).press(Action::Jump).school.year().completed, 1);
}

#[test]
fn a_new_year_puts_everything_back_but_the_score_and_the_lines() {
    let stage = SceneBuilder::new("summer_term").hero((90, 3), "Left");
    let mut scene =
        stage.put("QUILL", (5, 17), "Left", r#"Wait(5), AddLines(300), OpenDoor("GalleryWindow"),"#).play();
    [Item::SafeKey, Item::Mouse, Item::Mouse]
        .into_iter()
        .for_each(|item| scene.school.tweak(Tweak::Give(item)));
    let mice = |scene: &Scene| scene.school.actors().filter(|actor| actor.kind == Kind::Mouse).count();
    assert_eq!(mice(scene.wait(20).press(Action::ReleaseMice)), 3);
    scene.tick(Input::press(Action::Jump));
    scene.until(20, |scene| scene.events.contains(&Event::UpAYear));
    assert_eq!((mice(&scene), scene.school.is_shut(Id::new("GalleryWindow"))), (1, Some(true)));
    assert_eq!((scene.school.score().points, scene.school.score().lines), (3000, 300));
}

#[test]
fn the_digits_in_any_order_free_the_bike() {
    let mut scene = SceneBuilder::new("summer_term").hero((50, 3), "Left").play();
    let backwards: String = scene.combination("bike").chars().rev().collect();
    assert!(!scene.write(&backwards).school.is_bike_chained());
    assert_eq!(scene.at("BIKE"), (104, 17));
}
