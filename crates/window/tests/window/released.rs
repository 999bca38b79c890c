//! What the window stored in each release must open in every later one.

use bevy::prelude::*;
use skoolyard_loader::{package, testing};
use skoolyard_sim::{Event, Lock};
use skoolyard_window::{Aids, Notes, Screen, Settings};

use crate::rig::Setup;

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
