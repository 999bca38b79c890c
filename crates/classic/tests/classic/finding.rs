//! Where files are sought, and what is said when they will not do.

use std::io::Cursor;
use std::sync::Arc;

use skoolyard_classic::Media;
use skoolyard_content::{Package, Pose};
use skoolyard_sim::Event;

use crate::support::{FULL_COLOUR, Scene, png};

fn wav(sample: i16) -> Arc<[u8]> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 1, sample_rate: 44_100, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    writer.write_sample(sample).unwrap();
    writer.finalize().unwrap();
    bytes.into_inner().into()
}

fn package(files: &[(&str, Arc<[u8]>)]) -> Package {
    Package {
        name: "mod".into(),
        files: files.iter().map(|(path, it)| ((*path).into(), it.clone())).collect(),
    }
}

#[track_caller]
fn assert_refused(media: Media, words: &[&str]) {
    let [problem] = &media.problems[..] else { panic!("{:?}", media.problems) };
    assert!(media.pictures.is_none() && words.iter().all(|word| problem.contains(word)), "{problem}");
}

#[test]
fn with_no_pictures_nothing_is_said() {
    let scene = Scene::new("old_mill", FULL_COLOUR);
    let media = Media::find(&scene.game, &[package(&[("images/cook.png", png(1, 1, |_, _| [0; 3]))])], None);
    assert!(media.pictures.is_none() && media.problems.is_empty());
}

#[test]
fn only_the_pictures_of_the_mode_in_use_are_needed_and_missed() {
    let mut scene = Scene::new("old_mill", FULL_COLOUR);
    scene.media.files.retain(|path, _| !path.contains("_ink") && !path.contains("_paper"));
    assert!(Media::find(&scene.game, &[scene.media.clone()], None).pictures.is_some());
    scene.media.files.retain(|path, _| !path.contains("font") && !path.contains("logo"));
    let media = Media::find(&scene.game, &[scene.media], None);
    assert_refused(media, &["images/originalx1", "lacks common/font.png, mill/logo.png"]);
}

#[test]
fn a_media_folder_with_another_set_is_explained() {
    assert_refused(Scene::new("old_mill", "[GameConfig+]\nImageSet, Mine").find(), &["Minex1", "Minex2"]);
}

#[test]
fn a_folder_at_the_games_scale_has_no_fallback() {
    let mut scene = Scene::new("old_mill", FULL_COLOUR);
    scene.media.files.insert("images/originalx2/common/font.png".into(), png(918, 16, |_, _| [0; 3]));
    assert_refused(scene.find(), &["images/originalx2 lacks", "common/sprites.png"]);
}

#[test]
fn the_limits_on_pictures_and_the_screen_hold() {
    let mut scene = Scene::new("old_mill", FULL_COLOUR);
    for bytes in [png(4097, 1, |_, _| [0; 3]), b"GIF89a".as_slice().into()] {
        scene.put("LOGO", bytes);
        assert_refused(scene.find(), &["media/images/originalx1/mill/logo.png cannot be read", "4096"]);
    }
    assert_refused(Scene::new("old_mill", "[ScreenConfig+]\nHeight, 4000").find(), &["too big"]);
}

#[test]
fn a_later_mods_sound_wins_and_a_bad_one_is_named() {
    let scene = Scene::new("old_mill", "[Sounds+]\nJUMP, boing.wav");
    let lent = package(&[("sounds/mill/bell.wav", wav(1)), ("sounds/mill/step.wav", wav(2))]);
    let first = package(&[("sounds/mill/bell.wav", wav(3)), ("sounds/boing.wav", wav(4))]);
    let broken = ("sounds/mill/tune.wav", b"RIFF".as_slice().into());
    let last = package(&[("sounds/boing.wav", wav(5)), broken]);
    let media = Media::find(&scene.game, &[first, last], Some(&lent));
    let heard = |event| media.sounds.of_event(&event, &scene.school).map(|sound| sound.file().clone());
    assert_eq!([Event::Bell, Event::Jump, Event::UpAYear].map(heard), [Some(wav(3)), Some(wav(5)), None]);
    assert_eq!(media.sounds.of_step(Pose::Walk1, Pose::Walk2).unwrap().file(), &wav(2));
    assert!(media.sounds.of_step(Pose::Walk2, Pose::Walk2).is_none());
    assert_refused(media, &["mod/sounds/mill/tune.wav cannot be read"]);
}
