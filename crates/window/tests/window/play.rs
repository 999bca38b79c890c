use bevy::prelude::*;
use skoolyard_loader::testing;
use skoolyard_sim::{Event, School, Script};
use skoolyard_window::{Audio, Bubble, Figure, Notices, Placed, Settings};

use crate::rig::{Rig, SEED, Setup, write};

const MISCHIEF: &str = "5 LEFT 60\n70 FIRE_CATAPULT\n100 JUMP\n120 RIGHT 40\n170 HIT\n200 SIT_STAND\n";

#[test]
fn the_window_plays_as_the_simulation_does_and_nothing_piles_up() {
    for game in ["old_mill", "summer_term"] {
        let mut rig = Setup { game: Some(game), inputs: MISCHIEF, ..default() }.open();
        let mut most = [0; 2];
        for half in &mut most {
            for _ in 0..1500 {
                rig.frames(1);
                *half = rig.all::<Transform>().len().max(*half);
                assert!(rig.all::<AudioPlayer<Placed>>().len() < 10);
            }
        }
        assert!(most[1] < most[0] + 20, "{most:?}");
        assert!(rig.app.world().resource::<Assets<Image>>().len() < 400);

        let (mut school, script) =
            (School::new(rig.school().game().clone(), SEED), Script::parse(MISCHIEF).unwrap());
        (1..=rig.tick()).for_each(|tick| school.tick(script.input_at(tick)));
        assert_eq!(rig.school().save().to_json(), school.save().to_json());
    }
}

#[test]
fn a_crowd_is_drawn_from_one_texture_in_which_no_two_pictures_overlap() {
    let files = vec![("data/mods/crowd/crowd.ron", testing::crowd(200))];
    let mut rig = Setup { files, ..default() }.open();
    rig.frames(100);
    let world = rig.app.world_mut();
    let mut figures = world.query_filtered::<&Sprite, With<Figure>>();
    let sprites = Vec::from_iter(figures.iter(world).filter_map(|it| Some((it.image.id(), it.rect?))));
    assert!(sprites.iter().any(|sprite| *sprite != sprites[0]));
    for (image, area) in &sprites {
        assert_eq!(*image, sprites[0].0);
        assert!(sprites.iter().all(|(_, other)| other == area || other.intersect(*area).is_empty()));
    }
}

#[test]
fn every_helping_of_lines_gets_its_notice() {
    let mut rig = Setup { inputs: MISCHIEF, ..default() }.open();
    let mut shown = Vec::new();
    let mut last = None;
    while rig.tick() < 2000 || last.is_some() {
        rig.frames(1);
        let current = rig.app.world().resource::<Notices>().current().map(|it| it.heading.clone());
        shown.extend(current.clone().filter(|heading| current != last && heading.contains(" lines")));
        last = current;
    }
    let game = rig.school().game();
    let heading = |event| match event {
        Event::Lines { to, amount, .. } => Some(format!("{amount} lines, {}!", game.name_of(to))),
        _ => None,
    };
    let mut given: Vec<_> = rig.events().into_iter().filter_map(heading).collect();
    given.dedup();
    shown.dedup();
    assert!(!given.is_empty());
    assert_eq!(shown, given);
}

#[test]
fn a_speech_of_any_length_is_shown_to_its_end() {
    for speech in [String::new(), "A".into(), (0..100).map(|n| format!("w{n:03} ")).collect()] {
        let mut rig = Rig::playing(&format!(
            r#"lessons: {{ "Talk": (cast: {{ "*": "Still", "OTTO": "Speech" }}) }}, timetable: ["Talk"],
            hero: {{ "HERO": (at: (45, 17)) }}, characters: {{ "OTTO": (at: (50, 17)) }},
            lists: {{ "Still": [WaitUntil("EndOfLesson")], "Speech": [Say("{speech}"), WaitUntil("EndOfLesson")] }}"#
        ));
        let mut pages: Vec<Vec<String>> = Vec::new();
        for _ in 0..speech.len() * 2 + 40 {
            rig.frames(1);
            pages.extend(rig.all::<Bubble>().first().map(|bubble| bubble.lines.clone()));
        }
        pages.dedup();
        assert!(pages.iter().all(|page| page.len() <= 3) && rig.all::<Bubble>().is_empty());
        assert_eq!(pages.concat().join(" "), speech.trim_end());
    }
}

#[test]
fn a_mods_sound_replaces_the_built_in_one() {
    let mut rig = Rig::playing("");
    let sound = testing::assets().read("sounds/kiss.ogg").unwrap();
    write(&rig.path("data/mods/test/smack.ogg"), &sound);
    write(&rig.path("data/mods/test/changes.ron"), r#"(sounds: { "MENU": "smack.ogg" })"#);
    rig.tap(KeyCode::Escape);
    rig.until(|rig| !rig.school().game().sounds.is_empty());
    rig.flick(KeyCode::ArrowDown, None);
    rig.frames(1);
    let handles: Vec<_> = rig.all::<AudioPlayer<Placed>>().iter().map(|player| player.0.clone()).collect();
    let sources = rig.app.world().resource::<Assets<Placed>>();
    let is_own = |audio: &Audio| matches!(audio, Audio::Recording(it) if **it.file() == *sound);
    assert!(handles.iter().any(|handle| is_own(&sources.get(handle).unwrap().audio)));
}

#[test]
fn the_picture_keeps_still_under_a_menu() {
    let mut rig = Rig::playing("");
    let places = |rig: &mut Rig| Vec::from_iter(rig.all::<Transform>().into_iter().copied());
    rig.frames(40);
    rig.tap(KeyCode::Escape);
    let before = places(&mut rig);
    rig.frames(47);
    assert_eq!(places(&mut rig), before);
    rig.tap(KeyCode::Escape);
    rig.frames(7);
    assert_ne!(places(&mut rig), before);
}

#[test]
fn nobody_turns_white_with_flashing_off() {
    for flashing in [true, false] {
        let mut rig = Setup { inputs: MISCHIEF, ..default() }.open();
        rig.app.world_mut().resource_mut::<Settings>().flashing = flashing;
        let mut has_flashed = false;
        let is_felling = |event: &Event| matches!(event, Event::KnockedDown { .. });
        while !rig.events().iter().any(is_felling) {
            rig.frames(1);
            has_flashed |= rig.all::<Figure>().iter().any(|figure| !figure.flash.is_zero());
        }
        assert_eq!(has_flashed, flashing);
    }
}

#[test]
fn the_on_tick_is_told_once_keys_no_longer_account_for_the_game() {
    for key in [KeyCode::Tab, KeyCode::F6] {
        let mut rig = Rig::playing("");
        rig.tap(KeyCode::F2);
        rig.tap(KeyCode::KeyZ);
        rig.frames(10);
        assert!(rig.is_replayable());
        rig.tap(key);
        rig.until(|rig| !rig.is_replayable());
    }
}
