//! The changes that mods most often make to a school.

use std::sync::Arc;

use skoolyard_content::{Id, Pose};
use skoolyard_loader::testing::{built_in, crowd, expect_game, fixture_alone, fixture_path};
use skoolyard_loader::{Request, load};
use skoolyard_sim::{Action, Tweak};

use crate::scene::{Scene, SceneBuilder};

fn with_the_attic() -> Scene {
    let request = Request { mods: vec![fixture_path("mods/attic")], ..Request::new("old_mill") };
    Scene::of(expect_game(&load(&fixture_alone(), &request)), 1)
}

#[test]
fn a_class_finds_the_stairs_to_a_new_room_and_its_teacher_asks_her_own_questions() {
    let mut scene = with_the_attic();
    assert_eq!(scene.school.game().timetable[1], Id::new("Stars"));
    scene.school.tweak(Tweak::StartLesson(Id::new("Stars")));
    scene.school.tweak(Tweak::Move(Id::new("HERO"), (56, -4).into()));
    scene.press(Action::SitStand).until(2000, |scene| scene.speech("OTTO") == Some("In Lyra, Miss"));
    assert_eq!((scene.at("OTTO"), scene.body("OTTO").pose), ((66, -4), Pose::SittingOnChair));
    // The lesson is like another, whose classes go on downstairs.
    scene.until(600, |scene| scene.body("KIT").pose == Pose::SittingOnChair && scene.at("KIT").1 == 3);
}

#[test]
fn someone_whom_a_lesson_does_not_mention_does_what_she_usually_does() {
    with_the_attic().until(1000, |scene| scene.at("VANE") == (97, 17));
}

#[test]
fn a_renamed_teacher_is_called_by_his_new_name() {
    let stage = SceneBuilder::new("old_mill").with(r#"characters: { "FLINT": (name: "Mr Okafor") }"#);
    let scene = stage.put("OTTO", (46, 17), "Left", r#"TellEric("Here comes $FLINT"),"#).play();
    assert_eq!(scene.speech("OTTO"), Some("Here comes Mr Okafor"));
}

#[test]
fn a_little_boy_is_blamed_only_if_he_has_the_trait() {
    for (traits, blamed) in [("", "HERO"), ("TakesBlame", "KIT")] {
        let stage =
            SceneBuilder::new("old_mill").put("QUILL", (39, 17), "Left", "").put("KIT", (37, 17), "Left", "");
        let mut scene = stage.with(&format!(r#"characters: {{ "KIT": (traits: [{traits}]) }}"#)).play();
        assert_eq!(scene.press(Action::FireCatapult).wait(100).lines(), [("QUILL", blamed, "NEVER_AGAIN")]);
    }
}

#[test]
fn a_punch_floors_a_teacher_only_if_he_has_the_trait() {
    for (traits, pose) in [("", Pose::Walk0), ("Punchable", Pose::KnockedOver)] {
        let edit = format!(r#"characters: {{ "QUILL": (traits: (add: [{traits}])) }}"#);
        let mut scene = SceneBuilder::new("old_mill").put("QUILL", (46, 17), "Right", "").with(&edit).play();
        assert_eq!(scene.press(Action::Hit).body("QUILL").pose, pose);
    }
}

#[test]
fn newcomers_to_a_group_cram_into_its_classroom() {
    let game = built_in("old_mill", &crowd(12)).repeating(Id::new("Weather")).unwrap();
    let room = game.rooms[&Id::new("BinRoom")].clone();
    let is_inside = |scene: &Scene, number| room.holds(scene.body(&format!("PUPIL{number}")).at);
    Scene::of(Arc::new(game), 1).until(1500, |scene| (0..12).all(|number| is_inside(scene, number)));
}
