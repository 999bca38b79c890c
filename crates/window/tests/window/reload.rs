use std::fs;
use std::path::Path;

use bevy::prelude::*;
use skoolyard_loader::Assets::{Embedded, Folder};
use skoolyard_loader::testing;
use skoolyard_window::{Screen, Stage};
use tempfile::TempDir;

use crate::rig::{Rig, Setup, naming_the_hero, write};

const BROKEN: &str = "(\n  hero: { \"HERO\": (nmae: \"Oops\") },\n)";

fn copy_of_assets() -> (TempDir, Setup) {
    let folder = TempDir::new().unwrap();
    let Embedded(files) = testing::fixture_alone() else { panic!("the fixture's assets are in memory") };
    files.iter().for_each(|(path, bytes)| write(&folder.path().join(path), bytes));
    let assets = Folder(folder.path().into());
    (folder, Setup { assets, ..default() })
}

#[test]
fn an_edit_shows_however_it_is_saved_and_play_goes_on() {
    let ways: [fn(&Path); 4] = [
        |_| {},
        |file| fs::rename(file, file.with_extension("ron~")).unwrap(),
        |file| fs::remove_file(file).unwrap(),
        |file| fs::remove_dir_all(file.ancestors().nth(2).unwrap()).unwrap(),
    ];
    let mut rig = Rig::playing("");
    let file = rig.path("data/mods/test/changes.ron");
    for (nth, clear_the_way) in ways.iter().chain(&ways).enumerate() {
        let (name, tick) = (format!("Boy {nth}"), rig.tick());
        clear_the_way(&file);
        write(&file, naming_the_hero(&name));
        rig.until(|rig| rig.hero_name() == name);
        assert!(rig.tick() >= tick);
    }
    write(&file.with_extension("tmp"), naming_the_hero("Renamed"));
    fs::rename(file.with_extension("tmp"), &file).unwrap();
    rig.until(|rig| rig.hero_name() == "Renamed");
}

#[test]
fn a_broken_edit_keeps_the_last_good_game_until_it_is_mended() {
    let mut rig = Rig::playing(r#"hero: { "HERO": (name: "Ann") }"#);
    let file = rig.path("data/mods/test/changes.ron");
    write(&file, BROKEN);
    rig.until(|rig| rig.problems().iter().any(|it| it.contains("changes.ron:2:") && it.contains("nmae")));
    let tick = rig.tick();
    rig.until(|rig| rig.tick() > tick);
    assert_eq!(rig.hero_name(), "Ann");
    write(&file, naming_the_hero("Bob"));
    rig.until(|rig| rig.hero_name() == "Bob" && rig.problems().is_empty());
}

#[test]
fn a_mod_that_is_broken_at_the_start_is_left_out_until_it_is_mended() {
    let files = vec![("data/mods/a.ron", naming_the_hero("Ann")), ("data/mods/b.ron", BROKEN.into())];
    let mut rig = Setup { files, ..default() }.open();
    assert_eq!((rig.hero_name(), rig.problems().len()), ("Ann", 1));
    write(&rig.path("data/mods/b.ron"), naming_the_hero("Bob"));
    rig.until(|rig| rig.hero_name() == "Bob" && rig.problems().is_empty());
}

#[test]
fn a_mods_folder_can_be_made_and_emptied_in_play() {
    let mut rig = Setup::default().open();
    let stock = rig.hero_name();
    write(&rig.path("data/mods/new/changes.ron"), naming_the_hero("Ann"));
    rig.until(|rig| rig.hero_name() == "Ann");
    fs::rename(rig.path("data/mods/new"), rig.path("elsewhere")).unwrap();
    rig.until(|rig| rig.hero_name() == stock);
}

#[test]
fn a_repainted_kit_repaints_the_school_and_a_damaged_one_is_reported() {
    let (assets, setup) = copy_of_assets();
    let mut rig = setup.open();
    let picture = |rig: &Rig| rig.app.world().resource::<Stage>().scenery.picture.clone();
    let (before, file) = (picture(&rig), assets.path().join("art/kit.png"));
    let mut kit = image::open(&file).unwrap();

    write(&file, "not a picture");
    rig.until(|rig| rig.problems() == ["art/kit.png"]);
    assert!(picture(&rig) == before);

    kit.invert();
    kit.save(&file).unwrap();
    rig.until(|rig| rig.problems().is_empty() && picture(rig) != before);
}

#[test]
fn a_damaged_built_in_file_at_the_start_closes_the_window() {
    for file in ["sounds/bell.ogg", "fonts/glyphs.ron"] {
        let (assets, setup) = copy_of_assets();
        write(&assets.path().join(file), "nonsense");
        let mut rig = setup.build();
        rig.until(|rig| rig.app.should_exit().is_some_and(|exit| exit.is_error()));
        assert_eq!(rig.problems(), [file]);
    }
}

#[test]
fn embedded_assets_are_enough_to_play() {
    let mut rig = Setup { assets: testing::fixture_alone(), game: Some("summer_term"), ..default() }.open();
    rig.frames(5);
    assert!(rig.screen() == Screen::Playing && rig.tick() > 0 && rig.problems().is_empty());
}
