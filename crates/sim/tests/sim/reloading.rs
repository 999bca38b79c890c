//! Play goes on through an edit.

use proptest::prelude::*;
use skoolyard_content::{Id, Pose};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Event, School, Tweak};

use crate::invariants::Invariants;
use crate::lessons::class;
use crate::player::{Player, cases};
use crate::scene::SceneBuilder;

fn two_walkers() -> SceneBuilder {
    let stage =
        SceneBuilder::new("old_mill").put("QUILL", (20, 17), "Right", r#"Say("One"), GoToXY(60, 17),"#);
    stage.put("THORNE", (20, 17), "Right", r#"Say("Two"), GoToXY(60, 17),"#)
}

#[test]
fn only_those_whose_list_changed_start_it_again() {
    let mut scene = two_walkers().play();
    let before = scene.wait(100).at("QUILL");
    scene.school.reload(two_walkers().with(r#"lists: { "QUILL's": [Say("Three"), SitStill] }"#).build());
    assert_eq!(scene.at("QUILL"), before);
    scene.until(15, |scene| scene.speech("QUILL") == Some("Three"));
    assert_eq!(scene.speech("THORNE"), None);
    scene.until(400, |scene| scene.at("THORNE") == (60, 17));
}

#[test]
fn a_newcomer_joins_in_and_a_leaver_goes() {
    let mut scene = two_walkers().play();
    let edit = r#"characters: { "QUILL": None, "NEW": (name: "New", sprites: "BOY", at: (30, 17)) },
        lessons: (only: { "Playtime-Scene": (cast: { "NEW": "THORNE's" }) })"#;
    scene.school.reload(two_walkers().with(edit).build());
    assert!(scene.school.actor(Id::new("QUILL")).is_none());
    scene.until(10, |scene| scene.speech("NEW") == Some("Two"));
}

#[test]
fn anyone_left_with_no_floor_goes_back_to_his_start() {
    let wing = r#"floors: { "Ground": (x: (0, 120)) }, walls: { "EastWall": None }"#;
    let stage = || {
        SceneBuilder::new("old_mill").hero((94, 17), "Right").put(
            "QUILL",
            (92, 17),
            "Right",
            "WalkAround(0),",
        )
    };
    let mut scene = stage().with(wing).with(r#"lists: { "QUILL's": [GoToXY(110, 17), SitStill] }"#).play();
    scene.walk(Action::Right, 20).wait(100);
    assert_eq!((scene.at("HERO"), scene.at("QUILL")), ((114, 17), (110, 17)));
    scene.school.reload(stage().build());
    assert_eq!((scene.at("HERO"), scene.at("QUILL")), ((94, 17), (92, 17)));
    assert!(scene.school.view().on_screen(scene.school.game()).contains(92));
}

#[test]
fn nobody_finishes_a_step_on_to_stairs_that_have_gone() {
    let attic =
        r#"floors: { "Attic": (x: (9, 30), y: -4) }, staircases: { "Up": (bottom: (19, 3), top: (12, -4)) }"#;
    let stage = || SceneBuilder::new("old_mill").put("QUILL", (21, 3), "Left", r#"GoTo("Gym"),"#);
    let mut scene = stage().with(attic).with(r#"locations: { "Gym": (20, -4) }"#).play();
    scene.until(100, |scene| scene.at("QUILL") == (19, 2));
    scene.school.reload(stage().build());
    assert!((0..10).all(|_| scene.wait(1).at("QUILL").1 >= 3));
}

#[test]
fn the_hero_does_not_stay_seated_when_his_chair_goes_with_its_floor() {
    let attic = r#"floors: { "Attic": (x: (48, 75), y: -4) }, chairs: { "Attic": [56, 58] },
        rooms: { "Attic": (name: "Attic", x: (48, 68), y: -4) }"#;
    let mut scene = SceneBuilder::new("old_mill").with(attic).hero((56, -4), "Left").play();
    assert_eq!(scene.press(Action::SitStand).body("HERO").pose, Pose::SittingOnChair);
    scene.school.reload(SceneBuilder::new("old_mill").build());
    assert!(scene.wait(40).body("HERO").pose.is_standing());
}

#[test]
fn someone_whose_chair_is_moved_finds_another() {
    let mut scene = class().play();
    scene.wait(20).school.reload(class().with(r#"chairs: { "BinRoom": [58, 62] }"#).build());
    scene.until(100, |scene| scene.at("OTTO") == (62, 3) && scene.body("OTTO").pose == Pose::SittingOnChair);
}

#[test]
fn an_edit_to_the_teachers_list_does_not_hang_his_class() {
    let mut scene = class().play();
    scene.press(Action::SitStand).until(200, |scene| scene.speech("FLINT") == Some("Twice 2?"));
    scene.school.reload(class().with(r#"lists: { "FLINT's": [Wait(45), ConductClass("Seated")] }"#).build());
    scene.until(200, |scene| scene.speech("OTTO") == Some("4, Sir"));
}

#[test]
fn taking_away_the_last_dull_shield_moves_the_year_on() {
    let stage = || SceneBuilder::new("old_mill").hero((76, 3), "Left");
    let mut scene = stage().play();
    scene.press(Action::Jump).school.reload(stage().with("shields: [(at: (76, 2), score: 100)]").build());
    assert!(scene.school.events().contains(&Event::AllShields));
}

#[test]
fn the_safe_ends_the_year_if_an_edit_has_left_no_shield_flashing() {
    let stage = |x| {
        let fittings = format!("shields: [(at: ({x}, 2), score: 100)], safe: (at: (51, 2))");
        SceneBuilder::new("old_mill").with(&fittings).hero((52, 3), "Left").put("THORNE", (41, 3), "Left", "")
    };
    let mut scene = stage(52).play();
    scene.press(Action::Jump).school.reload(stage(13).build());
    let combination = scene.combination("safe");
    scene.walk(Action::Left, 1).write(&combination).press(Action::Jump);
    assert_eq!(scene.school.year().completed, 1);
}

#[test]
fn an_edit_to_the_list_that_stopped_the_clock_starts_it_again() {
    let stage = |commands| SceneBuilder::new("old_mill").put("QUILL", (20, 17), "Right", commands);
    let mut scene = stage("FindEric, SetClock(500),").play();
    assert!(scene.wait(10).school.clock().stopped);
    scene.school.reload(stage("").build());
    assert!(!scene.wait(10).school.clock().stopped);
}

#[test]
fn an_expulsion_whose_list_or_lesson_has_gone_still_ends_the_game() {
    let stage = || SceneBuilder::new("old_mill").put("THORNE", (20, 17), "Right", "");
    let slow = r#"lists: { "Slowly": [Wait(900), EndGame] }, settings: (expulsion_list: "Slowly")"#;
    let other_lesson = r#"lessons: { "Playtime-Scene": None }, timetable: ["Playtime-Morning"]"#;
    for edited in [stage(), stage().with(slow).with(other_lesson)] {
        let mut scene = stage().with(slow).play();
        scene.school.tweak(Tweak::AddLines(20_000));
        scene.wait(10).school.reload(edited.build());
        scene.until(1000, |scene| scene.school.score().game_over);
    }
}

#[test]
fn random_edits_in_mid_play_break_nothing() {
    let edits = [
        "()",
        r#"(characters: { "MO": None, "BRUNO": None }, special_playtimes: [])"#,
        r#"(chairs: { "BinRoom": [58, 62], "SackRoom": None }, blackboards: { "BinRoom": None }, shields: [])"#,
        r#"(settings: (walk_gap: 2, lesson_length: 900), pellets: { "ZiggyPellet": None })"#,
        r#"(timetable: ["Lunch", "Playtime-Morning"], lists: { "BinRoom:Pupil": [WalkAround(3), Restart] })"#,
    ];
    let games = edits.map(|edit| built_in("old_mill", edit));
    proptest!(cases(12), |(seed: u64, plan in prop::collection::vec((0..games.len(), 1..1500_u32), 10))| {
        let (mut school, mut player) = (School::new(games[0].clone(), seed), Player::new(seed));
        let mut invariants = Invariants::default();
        for (game, ticks) in plan {
            school.reload(games[game].clone());
            for _ in 0..ticks {
                player.play(&mut school, 1);
                invariants.check(&school);
            }
        }
    });
}
