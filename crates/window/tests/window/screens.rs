use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use skoolyard_loader::Choices;
use skoolyard_window::{Blackboard, Menu, Screen};

use crate::rig::{Rig, Setup, naming_the_hero, write};

#[test]
fn each_game_starts_from_the_title_screen() {
    let mut rig = Rig::title();
    for title in ["Summer Term", "Old Mill"] {
        rig.choose(title);
        rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > 0);
        assert_eq!(rig.school().game().title.as_str(), title);
        rig.tap(KeyCode::Escape);
        rig.choose("Title screen");
        assert_eq!((rig.screen(), rig.menu()), (Screen::Title, Menu::Main));
    }
}

#[test]
fn after_one_game_fails_to_load_another_loads() {
    let mut rig = Rig::title();
    write(&rig.path("data/mods/wonky/mod.ron"), r#"(name: "Wonky", base: "old_mill")"#);
    write(&rig.path("data/mods/wonky/game.ron"), r#"(timetable: ["Nonesuch"])"#);
    rig.until(|rig| rig.rows().contains(&"Wonky".into()));
    rig.choose("Wonky");
    rig.until(|rig| rig.menu() == Menu::Main && !rig.problems().is_empty() && !rig.rows().is_empty());
    assert!(rig.problems()[0].contains("game.ron:1:"), "{:?}", rig.problems());
    rig.choose("Summer Term");
    rig.until(|rig| rig.screen() == Screen::Playing);
    assert_eq!(rig.problems(), [""; 0]);
}

#[test]
fn pausing_and_the_list_of_keys_stop_play() {
    let mut rig = Setup::default().open();
    for (key, menu) in [(KeyCode::Escape, Menu::Pause), (KeyCode::F1, Menu::Help)] {
        rig.tap(key);
        let tick = rig.tick();
        rig.frames(10);
        assert_eq!((rig.menu(), rig.tick()), (menu, tick));
        rig.tap(key);
        assert!(rig.menu() == Menu::None && rig.tick() > tick);
    }
}

#[test]
fn a_game_that_ends_can_be_played_again() {
    let mut rig = Rig::playing(
        r#"lessons: { "Last": (cast: { "*": "End" }) }, timetable: ["Last"],
        lists: { "End": [GoToRandomLocation, EndGame] }"#,
    );
    rig.until(|rig| rig.menu() == Menu::Report);
    rig.tap(KeyCode::Enter);
    rig.until(|rig| rig.menu() == Menu::GameOver);
    rig.choose("Load");
    assert_eq!(rig.menu(), Menu::Load);
    rig.tap(KeyCode::Escape);
    let tick = rig.tick();
    rig.choose("Play again");
    assert!(rig.menu() == Menu::None && rig.tick() > tick && !rig.school().score().game_over);
}

#[test]
fn a_screen_goes_back_to_the_row_that_it_was_chosen_from() {
    let mut paused = Rig::playing("");
    paused.tap(KeyCode::Escape);
    for (mut rig, menu) in [(paused, Menu::Pause), (Rig::title(), Menu::Main)] {
        for label in ["Settings", "Mods", "Keys"] {
            rig.choose(label);
            rig.tap(KeyCode::Escape);
            let chosen = rig.all::<Blackboard>()[0].chosen;
            assert_eq!((rig.menu(), rig.rows()[chosen].as_str()), (menu, label));
        }
    }
}

#[test]
fn the_mods_screen_orders_and_switches_mods_and_remembers() {
    let files =
        vec![("data/mods/a.ron", naming_the_hero("Ann")), ("data/mods/b.ron", naming_the_hero("Bob"))];
    let mut rig = Setup { files, ..default() }.open();
    assert_eq!(rig.hero_name(), "Bob");
    rig.tap(KeyCode::Escape);
    rig.choose("Mods");
    assert_eq!(rig.rows(), ["a", "b"]);

    rig.tap(KeyCode::ArrowRight);
    rig.until(|rig| rig.hero_name() == "Ann");
    rig.choose("a");
    rig.until(|rig| rig.hero_name() == "Bob");
    let choices = Choices::read(&rig.path("config/mods.ron")).unwrap();
    assert_eq!(
        choices,
        Choices { enabled: [("a".into(), false)].into(), order: vec!["b".into(), "a".into()] }
    );
}

#[test]
fn a_key_that_wakes_a_resting_menu_moves_one_row() {
    let mut rig = Rig::playing("");
    rig.tap(KeyCode::Escape);
    rig.send(KeyCode::ArrowDown, ButtonState::Pressed, None);
    rig.frames(1);
    rig.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)));
    rig.frames(1);
    assert_eq!(rig.all::<Blackboard>()[0].chosen, 1);
}
