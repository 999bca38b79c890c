//! The school, its mutables, sprites and chalk, in both graphics modes and at both sizes.

use skoolyard_classic::Showing;
use skoolyard_content::{Facing, Id, Point};
use skoolyard_sim::{School, Tweak};

use crate::support::{FULL_COLOUR, KEY, Scene, WHITE, mark, png};

const HI_RES: &str = "[GameConfig+]\nImageSet, Custom\n[ScreenConfig+]\nScale, 2\nGraphicsMode, 0\n";

/// Nobody but the hero, whose first picture is cell 17, is in view from column 0.
fn hero_at(direction: i32) -> String {
    format!(
        "[Eric]\nHERO, WREN, WREN, WALK0, {direction}, (10, 17), (1, 1), FPR\n[SpriteGroup WREN+]\nWALK0, 131\n"
    )
}

/// A sheet with one more row than usual, in which only cell 131 is drawn, with a clear diagonal.
fn one_sprite(scene: &mut Scene, density: i32, colour: impl Fn(i32, i32) -> [u8; 3]) {
    let (left, top) = (3 * 24 * density, 8 * 32 * density);
    let sheet = png(384 * density as u32, 288 * density as u32, |x, y| match (x - left, y - top) {
        (x, y) if x >= 0 && y >= 0 && x != y => colour(x, y),
        _ => KEY,
    });
    scene.put("SPRITES", sheet);
}

#[test]
fn full_colour_shows_the_view_of_the_school() {
    let scene = Scene::new("old_mill", &format!("{FULL_COLOUR}[Shields]\n"));
    let frame = scene.frame(Showing::of(&scene.school));
    assert_eq!(frame.0.dimensions(), (256, 192));
    frame.shows((0, 0), (256, 168), |x, y| mark("SKOOL", 32 * 8 + x, y));
    assert_eq!(scene.find().pictures.unwrap().least_size(), Point::new(512, 384));
}

#[test]
fn a_sprite_is_keyed_and_is_mirrored_to_face_right() {
    for facing in [Facing::Left, Facing::Right] {
        let mut scene = Scene::new("old_mill", &format!("{FULL_COLOUR}{}", hero_at(facing.sign())));
        one_sprite(&mut scene, 1, |x, y| mark("SPRITES", x, y));
        scene.frame_at(0).shows((80, 136), (24, 32), |x, y| {
            match if facing == Facing::Left { x } else { 23 - x } {
                across if across == y => mark("SKOOL", 80 + x, 136 + y),
                across => mark("SPRITES", across, y),
            }
        });
    }
}

#[test]
fn ink_is_keyed_over_paper_and_so_is_the_white_of_a_sprite() {
    let mut scene = Scene::new("old_mill", &hero_at(-1));
    scene.paint("SKOOL_INK", |x, y| if y % 2 == 0 { WHITE } else { mark("SKOOL_INK", x, y) });
    one_sprite(&mut scene, 1, |x, _| if x < 12 { WHITE } else { [0; 3] });
    let bare = |x, y| mark(if y % 2 == 0 { "SKOOL_PAPER" } else { "SKOOL_INK" }, x, y);
    scene.frame_at(0).shows((72, 128), (40, 40), |x, y| match (x - 8, y - 8) {
        (across @ 0..12, down @ 0..32) if across != down => mark("SKOOL_PAPER", 72 + x, 128 + y),
        (across @ 12..24, down @ 0..32) if across != down => [0; 3],
        _ => bare(72 + x, 128 + y),
    });
}

#[test]
fn double_size_pictures_are_drawn_unscaled() {
    let mut scene = Scene::with_set("old_mill", &format!("{HI_RES}{}", hero_at(1)), "Customx2", 2);
    one_sprite(&mut scene, 2, |x, y| mark("SPRITES", x, y));
    let frame = scene.frame_at(4);
    assert_eq!(frame.0.dimensions(), (512, 384));
    frame.shows((0, 48), (512, 96), |x, y| mark("SKOOL", 64 + x, 48 + y));
    frame.shows((144, 32), (16, 16), |x, y| mark("MUTABLES", 32 + x, y));
    frame.shows((0, 336), (128, 48), |x, y| mark("LOGO", x, y));
    frame.shows((96, 272), (48, 64), |x, y| {
        if 47 - x == y { mark("SKOOL", 160 + x, 272 + y) } else { mark("SPRITES", 47 - x, y) }
    });
}

#[test]
fn a_picture_at_scale_1_is_enlarged_to_match_finer_ones() {
    let coarse = Scene::new("old_mill", FULL_COLOUR);
    let mut fine = Scene::with_set("old_mill", FULL_COLOUR, "originalx2", 2);
    let logo = fine.path("LOGO").unwrap();
    fine.media.files.retain(|path, _| *path == logo);
    let media = skoolyard_classic::Media::find(&coarse.game, &[fine.media], Some(&coarse.media));
    let frame =
        crate::support::Screenful(media.pictures.unwrap().frame(&coarse.school, Showing::of(&coarse.school)));
    frame.shows((0, 336), (128, 48), |x, y| mark("LOGO", x, y));
    frame.shows((0, 0), (512, 32), |x, y| mark("SKOOL", 256 + x / 2, y / 2));
}

#[test]
fn doors_windows_cups_and_the_bike_show_their_frames_on_both_layers() {
    let mut scene = Scene::new("summer_term", "[ScreenConfig+]\nGraphicsMode, 1");
    scene.paint("MUTABLES_INK", |x, y| if y % 2 == 0 { WHITE } else { mark("MUTABLES_INK", x, y) });
    let patch = |left: i32, top: i32| {
        move |x, y| {
            mark(if y % 2 == 0 { "MUTABLES_PAPER" } else { "MUTABLES_INK" }, left * 8 + x, top * 8 + y)
        }
    };
    for (is_changed, column) in [(0, 76), (1, 80)] {
        let frame = scene.frame_at(column);
        frame.shows(((81 - column) * 8, 16), (24, 40), patch(3 * is_changed, 2));
        frame.shows(((99 - column) * 8, 64), (16, 32), patch(2 * is_changed, 8));
        frame.shows(((104 - column) * 8, 144), (24, 24), patch(9 - 3 * is_changed, 8));
        scene.school.tweak(Tweak::ShutDoors(false));
        scene.school.tweak(Tweak::UnchainBike);
    }
    scene.frame_at(40).shows((12 * 8, 14 * 8), (8, 8), patch(12, 2));
}

#[test]
fn shields_and_the_safe_flash_or_else_stay_inverse() {
    let mut scene = Scene::new("old_mill", FULL_COLOUR);
    scene.school.tweak(Tweak::StopMostShields);
    for (tick, blinks, inverse) in [(4, true, 8), (5, true, 0), (9, false, 8), (10, true, 8)] {
        scene.play_until(|school| school.clock().tick == tick);
        let frame = scene.frame(Showing { column: 64, message: None, blinks });
        frame.shows((96, 16), (8, 8), |x, y| mark("MUTABLES", inverse + x, y));
        frame.shows((128, 112), (8, 8), |x, y| mark("MUTABLES", 64 + x, y));
        frame.shows((208, 16), (8, 8), |x, y| mark("MUTABLES", 80 + inverse + x, y));
    }
}

#[test]
fn chalk_is_written_in_the_font_and_wiped_by_the_column() {
    let list =
        "[CommandList Scrawl]\nGoToXY, 50, 3\nWriteOnBoard, Two lines of^chalk here\nWipeBoard\nSitStill\n";
    let lesson = "[Timetable]\nPlaytime-0\n[SpecialPlaytimes]\n[Lesson Playtime-0 PLAYTIME]\nQUILL, Scrawl\n";
    let mut scene = Scene::new("old_mill", &format!("{FULL_COLOUR}{list}{lesson}"));
    let room = Id::new("BinRoom");
    let wiped = |school: &School| school.board(room).and_then(|board| board.wiped);
    scene.play_until(|school| wiped(school).is_some_and(|it| it.max - it.min == 4));
    let wiped = wiped(&scene.school).unwrap();
    scene.frame_at(47).shows((0, 24), (72, 16), |x, y| {
        let is_chalk = scene.is_ink("Two lines of", x, y) || scene.is_ink("chalk here", x, y - 8);
        if is_chalk && !wiped.contains(47 + x / 8) { WHITE } else { mark("SKOOL", 47 * 8 + x, 24 + y) }
    });
}
