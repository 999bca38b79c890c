//! Games that the player brings, and what is said while one is missing.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use skoolyard_loader::testing;
use skoolyard_window::{Problems, Screen};

use crate::rig::{Rig, Setup, write};

impl Rig {
    fn drop_on_window(&mut self, path_buf: PathBuf) {
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf });
    }

    fn complaints(&self) -> &Problems {
        self.app.world().resource()
    }
}

#[test]
fn a_game_that_is_dropped_on_the_window_is_offered() {
    let mut rig = Rig::title();
    write(&rig.path("download/sequel/mod.ron"), r#"(name: "The Sequel", base: "old_mill")"#);
    rig.drop_on_window(rig.path("download/sequel"));
    rig.until(|rig| rig.rows().iter().any(|row| row == "The Sequel"));

    rig.drop_on_window(rig.path("download/sequel/mod.ron"));
    rig.until(|rig| rig.complaints().files.values().any(|cause| cause.contains("drop the folder")));
}

#[test]
fn a_save_whose_game_is_not_here_waits_untouched_until_it_is_dropped_in() {
    let (file, save) =
        ("data/saves/old/quick_save.json", include_str!("../../../../tests/released/0.1.0/save.json"));
    let mut rig = Setup { game: None, files: vec![(file, save.into())], ..default() }.open();
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Title && !rig.complaints().content.is_empty());
    let (fate, problem) = &rig.complaints().content[0];
    assert!(fate.contains("not here") && problem.help.as_ref().is_some_and(|it| it.contains("`.ini` files")));
    assert_eq!(fs::read_to_string(rig.path(file)).unwrap(), save);

    let Some(game) = testing::other_game("back_to_skool") else { return };
    rig.drop_on_window(game);
    rig.until(|rig| rig.complaints().content.is_empty());
    rig.choose("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing && rig.tick() > 8896);
}
