//! What the window stored in each release must open in every later one.

use bevy::prelude::*;
use skoolyard_sim::{Event, Lock};
use skoolyard_window::{Aids, Notes, Screen, Settings};

use crate::rig::Setup;

#[test]
fn a_save_of_0_1_0_continues_with_its_notebook() {
    let save = include_str!("../../../../tests/released/0.1.0/save.json");
    let files = vec![("data/saves/back_to_skool_saves/quick_save.json", save.into())];
    let mut rig = Setup { game: None, files, ..default() }.open();
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > 8896);
    assert_eq!(rig.app.world().resource::<Notes>().part(Lock::Bike, "WITHIT".into()), Some('1'));
}

#[test]
fn the_settings_of_0_1_0_are_kept() {
    let settings = include_str!("../../../../tests/released/0.1.0/settings.ron");
    let mut rig = Setup { files: vec![("config/settings.ron", settings.into())], ..default() }.open();
    assert_eq!(rig.app.world().resource::<Settings>().speed, 120);
    assert!(!rig.app.world().resource::<Aids>().map);
    assert_eq!(rig.hero_name(), "Łucja");
    rig.tap(KeyCode::KeyY);
    rig.frames(10);
    assert!(rig.events().contains(&Event::Jump));
}
