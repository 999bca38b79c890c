//! Saves, snapshots and reloads all carry on exactly as play would have.

use std::cell::Cell;

use proptest::prelude::*;
use serde_json::{Value, json};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Input, Save, SaveError, School, Tweak};

use crate::player::{Player, cases, games};
use crate::scene::{Scene, SceneBuilder};

#[test]
fn stopping_at_any_tick_changes_nothing() {
    for game in games() {
        proptest!(cases(24), |(seed: u64, ticks in 0..20_000_u32, with_everything: bool)| {
            let (mut school, mut player) = (School::new(game.clone(), seed), Player::new(seed));
            if with_everything {
                school.tweak(Tweak::GiveEverything);
            }
            player.play(&mut school, ticks);

            let loaded = School::load(game.clone(), Save::from_json(&school.save().to_json()).unwrap()).unwrap();
            let mut rewound = school.fork();
            player.clone().play(&mut rewound, 300);
            rewound.restore(&school.snapshot());
            let mut reloaded = school.fork();
            reloaded.reload(game.clone());

            let expected = player.clone().trace(&mut school, 400);
            for mut other in [loaded, rewound, reloaded] {
                prop_assert_eq!(&player.clone().trace(&mut other, 400), &expected);
                prop_assert_eq!(other.score(), school.score());
            }
        });
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_without_a_panic() {
    let game = built_in("summer_term", "()");
    let mut school = School::new(game.clone(), 1);
    school.tweak(Tweak::GiveEverything);
    Player::new(1).play(&mut school, 3500);
    let json = school.save().to_json();
    let digits: Vec<usize> = json.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let numbers = prop::sample::select(vec!["0", "-1", "-99999", "99999", "2147483647", "x"]);
    let played = Cell::new(0);
    proptest!(cases(600), |(at in prop::sample::select(digits), number in numbers)| {
        let mut damaged = json.clone();
        damaged.replace_range(at..=at, number);
        if let Ok(mut school) = Save::from_json(&damaged).and_then(|save| School::load(game.clone(), save)) {
            let before = school.clock().tick;
            Player::new(2).play(&mut school, 300);
            prop_assert_eq!(school.clock().tick, before.wrapping_add(300));
            played.set(played.get() + 1);
        }
    });
    assert!((1..600).contains(&played.get()), "{} were played", played.get());
}

#[test]
fn a_state_that_no_play_leads_to_is_refused() {
    let mut school = School::new(built_in("summer_term", "()"), 1);
    school.tick(Input::default());
    let sound: Value = serde_json::from_str(&school.save().to_json()).unwrap();
    let doing = |frame: Value| json!([{ "frame": frame, "origin": "Ordinary" }]);
    for (place, damage, cause) in [
        ("resources/clock/tick", json!(u64::MAX), "clock"),
        ("resources/score/points", json!(i64::MAX), "score"),
        ("entities/actors/HERO/body/at", json!([5, i32::MIN]), "`HERO`"),
        ("entities/actors/OTTO/pace/countdown", json!(i32::MIN), "`OTTO`"),
        ("entities/actors/OTTO/bubble", json!({ "text": "", "turns": 0, "spoken": 0 }), "`OTTO`"),
        ("entities/actors/OTTO/stack/subcommand", json!({ "Flash": { "phase": 0 } }), "`OTTO`"),
        (
            "entities/actors/HERO/stack/frames",
            doing(json!({ "Jump": { "take_off": [i32::MAX, 0] } })),
            "`HERO`",
        ),
        ("entities/doors/0/1/frames", doing(json!({ "Travel": { "to": [1, 1] } })), "impossible"),
        ("entities/doors/0/1/list", json!("Pellet"), "impossible"),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(&format!("/state/{place}")).unwrap() = damage;
        let error = Save::from_json(&save.to_string()).unwrap_err().to_string();
        assert!(error.contains("damaged") && error.contains(cause), "{place}: {error}");
    }
}

#[test]
fn loading_does_not_bring_back_a_sherry_pistol_that_was_thrown_away() {
    let mut scene = SceneBuilder::new("summer_term").hero((30, 17), "Left").play();
    // The pistol is taken out of its desk.
    let mut save: Value = serde_json::from_str(&scene.school.save().to_json()).unwrap();
    save["state"]["resources"]["desks"].as_array_mut().unwrap().retain(|it| it["item"] != "WATER_PISTOL");
    save["state"]["resources"]["pockets"]["pistol"] = json!("SHERRY");
    let game = scene.school.game().clone();
    scene.school = School::load(game.clone(), Save::from_json(&save.to_string()).unwrap()).unwrap();
    assert_eq!(scene.press(Action::DumpWaterPistol).school.pockets().pistol, None);
    assert_eq!(School::load(game, scene.school.save()).unwrap().snapshot(), scene.school.snapshot());
}

#[test]
fn someone_keeps_his_place_in_a_list_that_has_only_been_reworded() {
    let stage = |commands| SceneBuilder::new("old_mill").put("QUILL", (20, 17), "Right", commands);
    let save = stage(r#"Say("One"), GoToXY(40, 17), Say("Two"),"#).play().wait(100).school.save();
    for (commands, heard_next) in [
        (r#"Say("Un"), GoToXY(40, 17), Say("Deux"),"#, "Deux"),
        (r#"Say("Un"), GoToXY(41, 17), Say("Deux"),"#, "Un"),
    ] {
        let school = School::load(stage(commands).build(), save.clone()).unwrap();
        let mut scene = Scene { school, events: Vec::new() };
        assert_eq!(
            scene.until(200, |scene| scene.speech("QUILL").is_some()).speech("QUILL"),
            Some(heard_next)
        );
    }
}

#[test]
fn a_save_from_a_newer_version_or_another_game_says_so() {
    let json = School::new(built_in("old_mill", "()"), 1).save().to_json();
    let newer = Save::from_json(&json.replace("\"skoolyard_save\":1", "\"skoolyard_save\":99"));
    assert!(matches!(newer, Err(SaveError::Newer(99))));
    assert!(matches!(Save::from_json(&json[..json.len() / 2]), Err(SaveError::Damaged(_))));
    let other = School::load(built_in("summer_term", "()"), Save::from_json(&json).unwrap());
    assert!(matches!(other, Err(SaveError::OtherGame { .. })));
}
