//! The hero's lesson.

use skoolyard_content::{Id, Pose};
use skoolyard_sim::Action;

use crate::scene::SceneBuilder;

/// A class in the Bin Room that starts at once, with no board, one question and nothing left to chance.
pub fn class() -> SceneBuilder {
    SceneBuilder::new("old_mill")
        .with(
            r#"settings: (lesson_start_time: 0, hit_tale_chance: 0, tale_backfire_chance: 0, questions_chance: 1),
            lessons: { "Playtime-Scene": (teacher: "FLINT", room: "BinRoom") },
            blackboards: { "BinRoom": None },
            tales: (absent: ["$TITLE: no $1"]),
            questions: { "FLINT": (topics: (only: { "Twice": (ask: [("Twice $1?", "$2, $TITLE")], facts: [("2", "4")]) })) }"#,
        )
        .put("FLINT", (53, 3), "Right", r#"StartLessonIfReady("Ready"), ConductClass("Seated"),"#)
        .put("OTTO", (65, 3), "Left", r#"FindSeat, Signal("Seated"), GrassAndAnswerQuestions,"#)
        .hero((59, 3), "Left")
}

#[test]
fn the_teacher_asks_and_the_swot_answers() {
    let mut scene = class().play();
    scene.press(Action::SitStand);
    for _ in 0..2 {
        scene.until(200, |scene| scene.speech("FLINT") == Some("Twice 2?"));
        scene.until(100, |scene| scene.speech("OTTO") == Some("4, Sir"));
    }
    assert_eq!(scene.lines(), []);
}

#[test]
fn a_truant_is_reported_and_fetched() {
    let mut scene = class().hero((78, 3), "Left").play();
    scene
        .until(200, |scene| scene.speech("OTTO") == Some("Sir: no Wren"))
        .until(400, |scene| scene.lines().len() == 4);
    let reasons: Vec<_> = scene.lines().into_iter().map(|(.., reason)| reason).collect();
    assert_eq!(reasons, ["COME_ALONG_1", "COME_ALONG_2", "COME_ALONG_3", "COME_ALONG_2"]);
}

#[test]
fn a_hero_who_jumps_all_lesson_is_never_absent() {
    let mut scene = class().with("settings: (max_lines: 1000000)").play();
    for _ in 0..60 {
        assert_ne!(scene.press(Action::Jump).speech("OTTO"), Some("Sir: no Wren"));
    }
    assert_eq!(scene.school.clock().home_room, Some(Id::new("BinRoom")));
    assert!(scene.lines().iter().all(|(.., reason)| ["NO_JUMPING", "SIT_DOWN"].contains(reason)));
}

#[test]
fn a_teacher_with_no_questions_sets_work_instead() {
    let mut scene =
        class().with(r#"questions: { "FLINT": None }, classwork: (only: { "*": ["Page $(7, 7)"] })"#).play();
    scene.press(Action::SitStand).until(200, |scene| scene.speech("FLINT") == Some("Page 7"));
}

#[test]
fn the_swot_takes_his_own_chair_back() {
    let mut scene = class().hero((65, 3), "Left").play();
    assert_eq!(scene.wait(10).press(Action::SitStand).body("HERO").pose, Pose::SittingOnChair);
    scene.until(40, |scene| scene.body("HERO").pose == Pose::SittingOnFloor);
    assert_eq!((scene.at("OTTO"), scene.body("OTTO").pose), ((65, 3), Pose::SittingOnChair));
}

#[test]
fn a_board_can_be_written_on_and_wiped_again_and_again() {
    let commands = r#"WriteOnBoard("a\nb"), GoToXY(55, 3), WipeBoard, Restart,"#;
    let mut scene = SceneBuilder::new("old_mill").put("QUILL", (50, 3), "Left", commands).play();
    let room = Id::new("BinRoom");
    for _ in 0..4 {
        scene.until(100, |scene| scene.school.board(room).is_some_and(|board| board.lines == ["a", "b"]));
        scene.until(400, |scene| scene.school.board(room).is_none());
    }
}
