//! Games that the player brings, and what is said while one is missing.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use skoolyard_loader::{Backup, testing};
use skoolyard_window::{Blackboard, Menu, Problems, Screen};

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

#[test]
fn a_save_or_a_backup_from_elsewhere_can_be_dropped_on_the_window() {
    let mut elsewhere = Setup::default().open();
    elsewhere.until(|rig| rig.tick() > 40);
    elsewhere.tap(KeyCode::F2);
    let save = elsewhere.path("data/saves/old_mill_saves/quick_save.json");
    elsewhere.until(|_| save.exists());
    let zip = elsewhere.path("backup.zip");
    fs::write(&zip, Backup::of(&elsewhere.path("data")).unwrap().to_zip().unwrap()).unwrap();

    let mut rig = Rig::title();
    rig.drop_on_window(zip);
    rig.until(|rig| rig.menu() == Menu::Load && rig.rows().iter().any(|row| row == "Quick save"));
    rig.drop_on_window(save);
    rig.until(|rig| rig.screen() == Screen::Playing);
    assert!(rig.tick() > 40);
}

#[test]
fn scores_and_names_whose_game_is_not_here_say_how_to_get_it() {
    let scores = r#"{"skoolyard_scores": 1, "entries": [
        {"game": "Lost Game", "name": "Pat", "points": 10, "years": 0, "when": "2026-01-01T00:00:00Z", "run": 1}]}"#;
    let settings = r#"(format: 1, names: { "lost_game": {"HERO": "Pat"} })"#;
    for (rows, name) in
        [(&["High scores"][..], "`Lost Game`"), (&["Settings", "Rename the cast"], "`lost_game`")]
    {
        let files = vec![("data/scores.json", scores.into()), ("config/settings.ron", settings.into())];
        let mut rig = Setup { game: None, files, ..default() }.open();
        rows.iter().for_each(|row| rig.choose(row));
        rig.until(|rig| rig.all::<Blackboard>().iter().any(|board| board.footer.0.contains(name)));
    }
}
