//! The classic look, from pictures that a mod brings.

use std::fs;
use std::path::PathBuf;

use bevy::prelude::*;
use image::{Rgb, RgbImage};
use skoolyard_window::{ClassicScreen, Look, Menu, MessageBoxes, Notices, Problems, Stage};

use crate::rig::{Rig, write};

const FULL_COLOUR: &str = "classic: (screen: (ink_and_paper: false))";
const CLEAR: [u8; 3] = [0, 254, 0];

fn path_of(rig: &Rig, id: &str) -> PathBuf {
    let path = rig.school().game().classic.as_ref().unwrap().images[&skoolyard_content::Id::new(id)];
    rig.path(&format!("data/mods/test/images/originalx1/{path}"))
}

fn paint(rig: &Rig, id: &str, colour: [u8; 3]) {
    let mut bytes = std::io::Cursor::new(Vec::new());
    let (width, height) = if id == "SKOOL" { (768, 168) } else { (64, 24) };
    RgbImage::from_pixel(width, height, Rgb(colour)).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    write(&path_of(rig, id), bytes.into_inner());
}

fn with_pictures(fields: &str) -> Rig {
    let mut rig = Rig::playing(&format!("{FULL_COLOUR}, {fields}"));
    assert!(look(&rig) == Look::Own && rig.problems().is_empty());
    let ids = rig.school().game().classic.as_ref().unwrap().images.clone().into_keys();
    ids.for_each(|id| paint(&rig, id.as_str(), CLEAR));
    rig.until(|rig| corner(rig) == Some(CLEAR) && rig.problems().is_empty());
    rig
}

fn look(rig: &Rig) -> Look {
    **rig.app.world().resource::<State<Look>>()
}

/// The colour at the top left of the classic screen, if that is showing.
fn corner(rig: &mut Rig) -> Option<[u8; 3]> {
    let world = rig.app.world_mut();
    let sprite = world.query_filtered::<&Sprite, With<ClassicScreen>>().single(world).ok()?;
    world.resource::<Assets<Image>>().get(&sprite.image)?.data.as_ref()?.first_chunk().copied()
}

#[test]
fn pictures_come_change_and_go_while_play_goes_on() {
    let mut rig = with_pictures("");
    paint(&rig, "SKOOL", [1, 2, 3]);
    rig.until(|rig| corner(rig) == Some([1, 2, 3]));
    rig.tap(KeyCode::Escape);
    assert_eq!((rig.menu(), look(&rig)), (Menu::Pause, Look::Classic));

    fs::remove_file(path_of(&rig, "FONT")).unwrap();
    rig.until(|rig| look(rig) == Look::Own);
    let causes = Vec::from_iter(rig.app.world().resource::<Problems>().files.values().cloned());
    assert!(causes.concat().contains("lacks common/font.png") && corner(&mut rig).is_none(), "{causes:?}");

    fs::remove_dir_all(rig.path("data/mods/test/images")).unwrap();
    rig.until(|rig| rig.problems().is_empty());
    assert!(rig.app.world().resource::<Stage>().media.pictures.is_none());
}

#[test]
fn lines_come_in_message_boxes_that_hold_up_play() {
    let mut rig = with_pictures(
        r#"timetable: ["Playtime-0"], special_playtimes: [],
        lessons: {"Playtime-0": (caption: "Scolding", cast: {"QUILL": "Scold"})},
        lists: {"Scold": [ShadowEric]}"#,
    );
    let message = |rig: &Rig| rig.app.world().resource::<MessageBoxes>().current().cloned();
    rig.tap(KeyCode::KeyS);
    rig.until(|rig| message(rig).is_some());
    let (first, tick) = (message(&rig), rig.tick());
    assert!(rig.app.world().resource::<Notices>().current().is_none_or(|it| !it.heading.contains("lines")));
    rig.until(|rig| message(rig) != first);
    assert!(message(&rig).is_some() && rig.tick() == tick);
    rig.until(|rig| rig.tick() > tick);
}
