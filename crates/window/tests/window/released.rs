//! What the window stored in each release must open in every later one.

use bevy::prelude::*;
use skoolyard_loader::{package, testing};
use skoolyard_sim::{Event, Lock};
use skoolyard_window::{Aids, Bindings, Leaf, Menu, Notes, Screen, Settings};

use crate::rig::{Rig, Setup};

fn with_the_settings_of_0_1_0() -> Setup {
    let settings = include_str!("../../../../tests/released/0.1.0/settings.ron");
    Setup { files: vec![("config/settings.ron", settings.into())], ..default() }
}

#[test]
fn a_save_of_0_1_0_continues_with_its_notebook_on_the_players_own_files() {
    let Some(game) = testing::other_game("back_to_skool") else { return };
    let save = include_str!("../../../../tests/released/0.1.0/save.json");
    let mut files = vec![("data/saves/back_to_skool_saves/quick_save.json", save.into())];
    for (name, bytes) in package::read(&game).unwrap().files {
        files.push((
            format!("data/mods/back_to_skool/{name}").leak(),
            String::from_utf8(bytes.to_vec()).unwrap(),
        ));
    }
    let mut rig = Setup { assets: testing::fixture_alone(), game: None, files, ..default() }.open();
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > 8896);
    assert_eq!(rig.app.world().resource::<Notes>().part(Lock::Bike, "WITHIT".into()), Some('1'));
}

#[test]
fn the_settings_of_0_1_0_are_kept() {
    let mut rig = with_the_settings_of_0_1_0().open();
    assert_eq!(rig.app.world().resource::<Settings>().speed, 120);
    assert!(!rig.app.world().resource::<Aids>().map);
    rig.tap(KeyCode::KeyY);
    rig.frames(10);
    assert!(rig.events().contains(&Event::Jump));
}

#[test]
fn a_name_chosen_in_0_1_0_is_used_in_the_players_own_files() {
    let Some(game) = testing::other_game("skool_daze") else { return };
    let game = Some(&*game.display().to_string().leak());
    assert_eq!(Setup { game, ..with_the_settings_of_0_1_0() }.open().hero_name(), "Łucja");
}

/// The title screen, in a home that 0.4.0 has left with this quick save.
fn home_of_0_4_0(save: &str) -> Rig {
    let files = [
        ("config/settings.ron", include_str!("../../../../tests/released/0.4.0/settings.ron")),
        ("data/days.ron", include_str!("../../../../tests/released/0.4.0/days.ron")),
        ("data/scores.json", include_str!("../../../../tests/released/0.4.0/scores.json")),
        ("data/saves/springtide_saves/quick_save.json", save),
    ];
    let files = files.map(|(path, text)| (path, text.to_owned())).into();
    Setup { game: None, files, ..default() }.open()
}

const MONDAY: &str = include_str!("../../../../tests/released/0.4.0/monday.save.json");
const THURSDAY: &str = include_str!("../../../../tests/released/0.4.0/thursday.save.json");

#[test]
fn springtide_saves_of_0_4_0_continue_under_the_chosen_name() {
    for (save, day, tick) in [(MONDAY, 1, 515), (THURSDAY, 4, 7520)] {
        let mut rig = home_of_0_4_0(save);
        rig.choose("Continue");
        rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > tick);
        assert_eq!(rig.school().today().number(rig.school().game()), Some(day));
        assert_eq!((rig.hero_name(), rig.problems()), ("Zoë", vec![]));
    }
}

#[test]
fn the_settings_and_scores_of_0_4_0_are_kept() {
    let mut rig = home_of_0_4_0(MONDAY);
    let world = rig.app.world();
    let Settings { effects, tunes, speed, large_text, pause_when_away, .. } = *world.resource();
    assert_eq!((effects, tunes, speed, large_text, pause_when_away), (70, 40, 150, true, false));
    assert!(!world.resource::<Aids>().arrow);
    assert_eq!(world.resource::<Bindings>().parted().1["USE"].keys, [KeyCode::KeyJ]);
    rig.choose("High scores");
    assert!(rig.rows()[0].starts_with("Old Mill: Wren"), "{:?}", rig.rows());
}

#[test]
fn the_days_reached_in_0_4_0_can_be_chosen() {
    let mut rig = home_of_0_4_0(MONDAY);
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing);
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
    rig.frames(5);
    rig.app.world_mut().resource_mut::<NextState<Menu>>().set(Menu::Days);
    rig.frames(5);
    let days = Vec::from_iter(rig.all::<Leaf>()[0].choices.iter().map(|(label, _)| label.clone()));
    assert_eq!(days, ["Monday", "Tuesday", "Wednesday", "Thursday", "Back"]);
}
