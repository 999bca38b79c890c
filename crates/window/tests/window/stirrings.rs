//! Which changes on the disk are edits.

use std::fs;

use bevy::input::ButtonState;
use bevy::prelude::*;
use skoolyard_window::Stage;

use crate::cottage::{Cottage, GAME};
use crate::rig::write;

#[test]
fn what_changes_nothing_keeps_the_recording_and_the_rewind() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    rig.frames(100);
    let loaded_at = |rig: &crate::rig::Rig| rig.app.world().resource_ref::<Stage>().last_changed();
    let (before, tick) = (loaded_at(&rig), rig.tick());
    for litter in ["game/.git/index.lock", "game/.game.ron.swp", "game/4913"] {
        write(&cottage.path(litter), "");
        fs::remove_file(cottage.path(litter)).unwrap();
    }
    write(&cottage.path("game/README.md"), "A cottage.");
    write(&cottage.path("game/game.tmp"), GAME);
    fs::rename(cottage.path("game/game.tmp"), cottage.path("game/game.ron")).unwrap();
    rig.until(|rig| loaded_at(rig) != before);
    rig.frames(2);
    assert!(rig.is_replayable());
    rig.send(KeyCode::KeyZ, ButtonState::Pressed, None);
    rig.until(|rig| rig.tick() < tick - 50);
}

#[cfg(unix)]
#[test]
fn a_mod_that_is_a_link_reloads() {
    let cottage = Cottage::new();
    let mut rig = cottage.play();
    let (target, link) = (cottage.path("elsewhere/name.ron"), rig.path("data/mods/name.ron"));
    write(&target, crate::rig::naming_the_hero("Ash"));
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&target, link).unwrap();
    rig.until(|rig| rig.hero_name() == "Ash");
    write(&target, crate::rig::naming_the_hero("Bo"));
    rig.until(|rig| rig.hero_name() == "Bo");
}
