//! Saving, continuing, rewinding, scores, cheats and the demo, by the keys.

use std::fs;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::window::{ExitSystems, exit_on_all_closed};
use skoolyard_sim::{Save, School, Tweak};
use skoolyard_window::{Figure, Menu, Notices, Screen, Session};

use crate::rig::{Rig, Setup};

const FOLDER: &str = "data/saves/old_mill_saves";

impl Rig {
    fn state(&self) -> String {
        serde_json::to_string(&self.school().state()).unwrap()
    }

    fn pause_and_choose(&mut self, label: &str) {
        self.tap(KeyCode::Escape);
        self.choose(label);
    }

    fn saved(&mut self, name: &str) -> Save {
        let path = self.path(&format!("{FOLDER}/{name}.json"));
        self.until(|_| path.with_extension("png").exists());
        Save::from_json(&fs::read_to_string(path).unwrap()).unwrap()
    }

    fn hold(&mut self, key: KeyCode, frames: usize) {
        self.send(key, ButtonState::Pressed, None);
        self.frames(frames);
        self.send(key, ButtonState::Released, None);
    }
}

#[test]
fn a_quick_save_comes_back_on_the_quick_load_key() {
    let mut rig = Rig::playing("");
    rig.hold(KeyCode::ArrowLeft, 40);
    rig.tap(KeyCode::F2);
    let save = rig.saved("quick_save");
    assert_eq!(save.mods, ["test"]);
    rig.hold(KeyCode::ArrowRight, 80);
    rig.tap(KeyCode::F6);
    assert!((save.tick()..save.tick() + 4).contains(&rig.tick()));
    assert_eq!(
        rig.school().hero().body.at,
        School::load(rig.school().game().clone(), save).unwrap().hero().body.at
    );
}

#[test]
fn a_slot_is_replaced_only_when_it_is_chosen_twice() {
    let mut rig = Rig::playing("");
    rig.pause_and_choose("Save");
    rig.choose("Slot 2");
    let first = rig.saved("slot_2").tick();
    rig.frames(20);
    rig.pause_and_choose("Save");
    rig.choose("Slot 2");
    assert_eq!((rig.menu(), rig.saved("slot_2").tick()), (Menu::Save, first));
    rig.choose("Slot 2");
    rig.until(|rig| rig.saved("slot_2").tick() > first);
}

#[test]
fn of_two_saves_in_one_slot_only_the_one_that_is_shown_is_replaced() {
    let mut rig = Rig::playing("");
    let mut ticks = Vec::new();
    for (slot, stem) in [("Slot 1", "slot_1"), ("Slot 2", "slot_2")] {
        rig.frames(20);
        rig.pause_and_choose("Save");
        rig.choose(slot);
        ticks.push(rig.saved(stem).tick());
    }
    // This is where an import would put it.
    fs::rename(rig.path(FOLDER).join("slot_2.json"), rig.path(FOLDER).join("slot_1-2.json")).unwrap();
    rig.frames(20);
    rig.pause_and_choose("Save");
    rig.choose("Slot 1");
    rig.choose("Slot 1");
    rig.until(|rig| rig.saved("slot_1-2").tick() > ticks[1]);
    assert_eq!(rig.saved("slot_1").tick(), ticks[0]);
}

#[test]
fn closing_saves_the_game_and_continue_carries_it_on_after_a_restart() {
    let mut rig = Setup { game: Some("summer_term"), ..default() }.open();
    rig.hold(KeyCode::ArrowLeft, 40);
    rig.pause_and_choose("Go home");
    let file = "data/saves/summer_term_saves/autosave.json";
    let (state, tick, text) = (rig.state(), rig.tick(), fs::read_to_string(rig.path(file)).unwrap());

    let mut rig = Setup { game: None, files: vec![(file, text)], ..default() }.open();
    assert_eq!(rig.rows()[0], "Continue");
    rig.flick(KeyCode::Enter, None);
    rig.until(|rig| rig.app.world().contains_resource::<skoolyard_window::Session>());
    assert_eq!((rig.state(), rig.tick()), (state, tick));
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > tick);
}

#[test]
fn each_bell_autosaves_and_a_new_game_keeps_the_last_ones_autosave() {
    let mut rig = Rig::playing("settings: (lesson_length: 30, special_playtime_chance: 0.0)");
    let first = rig.saved("autosave").tick();
    assert_eq!(first, 32);
    rig.pause_and_choose("Start again");
    assert!(rig.saved("older_autosave").tick() >= first);
}

#[test]
fn a_damaged_or_newer_save_is_refused_and_never_written_over() {
    for text in ["{ half a sa", r#"{"skoolyard_save": 99}"#] {
        let file = "data/saves/old_mill_saves/quick_save.json";
        let mut rig = Setup { files: vec![(file, text.into())], ..default() }.open();
        rig.tap(KeyCode::F6);
        assert_eq!(
            rig.app.world().resource::<Notices>().current().unwrap().heading,
            "That save cannot be loaded"
        );
        rig.tap(KeyCode::F2);
        assert!(rig.saved("quick_save-2").tick() > 0);
        assert_eq!(fs::read_to_string(rig.path(file)).unwrap(), text);
    }
}

#[test]
fn a_save_made_with_other_mods_loads_and_says_what_has_changed() {
    let mut rig = Rig::playing(r#"characters: { "NEW": (name: "New", sprites: "BOY", at: (30, 17)) }"#);
    rig.tap(KeyCode::F2);
    let files = vec![("data/saves/old_mill_saves/quick_save.json", rig.saved("quick_save").to_json())];
    let mut rig = Setup { files, ..default() }.open();
    rig.tap(KeyCode::F6);
    let notice = rig.app.world().resource::<Notices>().current().unwrap().text.clone();
    assert!(notice.contains("now off: test") && notice.contains("left: NEW"), "{notice}");
}

#[test]
fn rewinding_goes_back_to_a_state_that_was_played_and_no_more_than_a_minute() {
    let mut rig = Rig::playing("");
    let mut states = std::collections::HashMap::new();
    while rig.tick() < 1500 {
        rig.frames(1);
        states.insert(rig.tick(), rig.state());
    }
    rig.hold(KeyCode::KeyZ, 20);
    assert!((1400..1440).contains(&rig.tick()), "{}", rig.tick());
    assert_eq!(rig.state(), states[&rig.tick()]);
    rig.hold(KeyCode::KeyZ, 400);
    let earliest = rig.tick();
    assert!((290..=305).contains(&earliest), "{earliest}");
    rig.until(|rig| rig.tick() == 1000);
    assert_eq!(rig.state(), states[&1000]);
}

#[test]
fn fast_forward_plays_several_ticks_a_frame() {
    let mut rig = Rig::playing("");
    let before = rig.tick();
    rig.hold(KeyCode::KeyX, 20);
    assert!(rig.tick() - before > 100);
}

#[test]
fn a_score_is_entered_once_and_not_after_a_cheat() {
    for cheats in [false, true] {
        let mut rig = Rig::playing(r#"hero: { "HERO": (at: (76, 3)) }"#);
        rig.tap(KeyCode::KeyJ);
        rig.until(|rig| rig.school().score().points == 100);
        if cheats {
            rig.tap(KeyCode::Digit1);
            assert_eq!(rig.school().shields().filter(|(shield, _)| shield.flashing).count(), 4);
        }
        rig.pause_and_choose("Title screen");
        rig.until(|rig| rig.rows().contains(&"High scores".into()));
        rig.choose("High scores");
        assert_eq!(
            rig.rows().iter().filter(|row| row.starts_with("Old Mill: Wren")).count(),
            usize::from(!cheats)
        );
    }
}

#[test]
fn the_demo_plays_itself_until_a_key_is_pressed_and_saves_nothing() {
    let mut rig = Rig::title();
    for key in [KeyCode::KeyB, KeyCode::KeyN, KeyCode::F2, KeyCode::Escape] {
        rig.choose("Demo");
        rig.until(|rig| {
            rig.screen() == Screen::Playing && rig.school().hero().body.at != rig.school().game().hero[0].at
        });
        rig.tap(key);
        rig.until(|rig| rig.rows().contains(&"Credits".into()));
    }
    assert!(!rig.path("data/saves").exists());
    rig.choose("Credits");
    assert_eq!(rig.menu(), Menu::Credits);
}

#[test]
fn a_cheat_stays_with_its_save_and_not_with_the_next_game() {
    let mut rig =
        Rig::playing(r#"hero: { "HERO": (at: (76, 3)) }, settings: (special_playtime_chance: 0.0)"#);
    let is_scored_on_starting_again = |rig: &mut Rig| {
        rig.tap(KeyCode::KeyJ);
        rig.until(|rig| rig.school().score().points > 0);
        rig.pause_and_choose("Start again");
        rig.path("data/scores.json").exists()
    };
    rig.tap(KeyCode::Digit3);
    rig.tap(KeyCode::F2);
    rig.saved("quick_save");
    rig.pause_and_choose("Start again");
    rig.tap(KeyCode::F6);
    rig.frames(30);
    assert!(!is_scored_on_starting_again(&mut rig));
    assert!(is_scored_on_starting_again(&mut rig));
}

#[test]
fn fast_forward_waits_while_the_hero_is_earning_lines() {
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::KeyS);
    rig.until(|rig| rig.school().hero_offence().is_some());
    let before = rig.tick();
    rig.hold(KeyCode::KeyX, 20);
    assert!(rig.tick() - before <= 21);
}

#[test]
fn nobody_stays_white_after_fast_forwarding() {
    let mut rig = Rig::playing("");
    rig.hold(KeyCode::KeyX, 400);
    rig.frames(3);
    let soon = rig.app.world().resource::<Time<Virtual>>().elapsed().as_millis() + 100;
    let latest = rig.all::<Figure>().iter().map(|figure| figure.flash.as_millis()).max().unwrap();
    assert!((1..soon).contains(&latest), "{latest} at {soon}");
}

#[test]
fn a_save_is_announced_only_once_it_is_on_the_disk() {
    let heading = |rig: &Rig| rig.app.world().resource::<Notices>().current().map(|it| it.heading.clone());
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::F2);
    rig.until(|rig| heading(rig).as_deref() == Some("Saved"));
    assert!(rig.path(&format!("{FOLDER}/quick_save.json")).exists());

    let mut rig = Setup { files: vec![("data/saves", "A file is in the way.".into())], ..default() }.open();
    rig.flick(KeyCode::F2, None);
    rig.until(|rig| {
        assert_ne!(heading(rig).as_deref(), Some("Saved"));
        rig.problems() == ["The game was not saved"]
    });
    rig.frames(250);
    assert!(rig.problems().is_empty());
}

#[test]
fn a_save_loads_whether_or_not_a_mod_has_changed_the_title() {
    let mut rig = Rig::playing(r#"title: "Spooks""#);
    rig.frames(100);
    rig.tap(KeyCode::F2);
    let file = "data/saves/spooks_saves/quick_save.json";
    rig.until(|rig| rig.path(file).exists());
    let mut rig =
        Setup { files: vec![(file, fs::read_to_string(rig.path(file)).unwrap())], ..default() }.open();
    rig.tap(KeyCode::F6);
    assert!(rig.tick() > 100);
}

#[test]
fn a_save_that_is_refused_starts_no_game() {
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::F2);
    let mut save = rig.saved("quick_save");
    save.game = "Another".into();
    let files = vec![("data/saves/another_saves/quick_save.json", save.to_json())];
    let mut rig = Setup { game: None, files, ..default() }.open();
    rig.choose("Continue");
    rig.until(|rig| !rig.problems().is_empty());
    rig.frames(10);
    assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::Main));
}

#[test]
fn starting_again_saves_first_and_false_starts_do_not_push_that_out() {
    let mut rig = Rig::playing(r#"hero: { "HERO": (at: (76, 3)) }"#);
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| rig.school().score().points == 100);
    for _ in 0..8 {
        rig.pause_and_choose("Start again");
    }
    rig.pause_and_choose("Title screen");
    assert_eq!(rig.saved("older_autosave").score().points, 100);

    rig.until(|rig| rig.rows().contains(&"Old Mill".into()));
    rig.choose("Old Mill");
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > 1);
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| rig.school().score().points == 100);
    rig.pause_and_choose("Start again");
    rig.pause_and_choose("Title screen");
    assert_eq!(["older_autosave", "older_autosave-2"].map(|it| rig.saved(it).score().points), [100; 2]);
}

#[test]
fn a_recording_is_saved_only_once_it_is_taken_over_and_is_never_scored() {
    for takes_over in [false, true] {
        let files = vec![("data/mods/test.ron", r#"(hero: { "HERO": (at: (76, 3)) })"#.into())];
        let mut rig = Setup { files, inputs: "5 JUMP", ..default() }.open();
        rig.until(|rig| rig.school().score().points == 100);
        if takes_over {
            rig.hold(KeyCode::ArrowLeft, 30);
        }
        rig.pause_and_choose("Title screen");
        assert_eq!(rig.path("data/saves").exists(), takes_over);
        assert!(!rig.path("data/scores.json").exists());
    }
}

#[test]
fn closing_the_window_saves_the_game_and_its_score() {
    let mut rig = Rig::playing(r#"hero: { "HERO": (at: (76, 3)) }"#);
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| rig.school().score().points == 100);
    rig.app.add_systems(Last, exit_on_all_closed.in_set(ExitSystems));
    rig.frames(1);
    assert!(rig.path(&format!("{FOLDER}/autosave.json")).exists() && rig.path("data/scores.json").exists());
}

#[test]
fn loading_sets_aside_the_furthest_that_the_game_had_got() {
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::F2);
    rig.saved("quick_save");
    for frames in [200, 20] {
        rig.frames(frames);
        rig.tap(KeyCode::F6);
    }
    rig.pause_and_choose("Title screen");
    assert!(rig.saved("older_autosave").tick() > 200 && rig.saved("autosave").tick() < 20);
    assert!(!rig.path(&format!("{FOLDER}/older_autosave-2.json")).exists());
}

#[test]
fn a_lost_game_is_not_saved_and_the_quick_save_can_be_loaded_from_its_end() {
    let mut rig = Rig::playing("settings: (special_playtime_chance: 0.0)");
    let expel =
        |rig: &mut Rig| rig.app.world_mut().resource_mut::<Session>().school.tweak(Tweak::AddLines(20_000));
    rig.tap(KeyCode::F2);
    rig.saved("quick_save");
    expel(&mut rig);
    rig.until(|rig| rig.menu() == Menu::Report);
    rig.tap(KeyCode::Enter);
    rig.until(|rig| rig.menu() == Menu::GameOver);
    rig.tap(KeyCode::F6);
    rig.frames(5);
    assert_eq!((rig.menu(), rig.school().score().lines), (Menu::None, 0));
    expel(&mut rig);
    rig.pause_and_choose("Title screen");
    assert!(!rig.path(&format!("{FOLDER}/autosave.json")).exists());
}

#[test]
fn going_home_waits_once_if_the_game_cannot_be_saved() {
    let mut rig = Setup { files: vec![("data/saves", "A file is in the way.".into())], ..default() }.open();
    let has_left = |rig: &mut Rig| {
        rig.flick(KeyCode::Enter, None);
        rig.frames(1);
        rig.app.should_exit().is_some()
    };
    [KeyCode::Escape, KeyCode::ArrowUp].into_iter().for_each(|key| rig.tap(key));
    assert!(!has_left(&mut rig) && rig.problems() == ["The game was not saved"]);
    assert!(has_left(&mut rig));
}

#[test]
fn a_save_finds_its_game_in_a_renamed_folder() {
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::F2);
    let mut save = rig.saved("quick_save");
    save.details["origin"] = "/no/longer/here".into();
    let files = vec![("data/saves/old_mill_saves/quick_save.json", save.to_json())];
    let mut rig = Setup { game: None, files, ..default() }.open();
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing);
}
