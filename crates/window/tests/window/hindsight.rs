//! What a game with days tells the player of how he is getting on.

use std::sync::Arc;

use bevy::input::ButtonState;
use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_scenery::Rect;
use skoolyard_window::{Art, Leaf, Menu, Placard, Stage};

use crate::days::{cake, setup};
use crate::rig::{Rig, write};

#[test]
fn a_win_plays_on_with_a_caption_until_it_is_skipped() {
    let mut rig =
        setup(r#"days: { "First": (finale: (lasts: 9000, begin: [Say("Not a crumb."), Remove("Cake")])) }"#)
            .open();
    rig.take_the_cake();
    let (won_on, heard) = (rig.tick(), rig.events().len());
    rig.frames(50);
    rig.tap(KeyCode::Enter);
    rig.frames(50);
    assert_eq!((rig.menu(), rig.events().len()), (Menu::None, heard));
    let writing = rig.writing();
    assert!(
        rig.tick() > won_on + 75 && writing.contains("Not a crumb.") && !writing.contains("Logbook"),
        "{writing}"
    );
    rig.tap(KeyCode::Escape);
    rig.take_choice("On to Sunday");
    assert_eq!((rig.school().today().day, rig.tick()), (Some(Id::new("Second")), won_on));
}

#[test]
fn a_win_that_has_been_seen_through_is_continued_from_its_page() {
    let mut rig =
        setup(r#"days: { "Second": None, "First": (finale: (begin: [Say("Not a crumb.")])) }"#).open();
    rig.win_the_day();
    ["Carry on", "Title screen"].into_iter().for_each(|choice| rig.take_choice(choice));
    rig.take_choice("Continue");
    rig.until(|rig| {
        assert!(!rig.writing().contains("Not a crumb."));
        rig.writing().contains("Saturday is done")
    });
    rig.take_choice("Try it another way");
    rig.take_the_cake();
    rig.await_words("Not a crumb.");
}

#[test]
fn what_is_said_in_a_finale_is_a_subtitle_under_a_name() {
    let mut rig = setup(r#"days: { "First": (finale: (begin: [Remark("HERO", ["Mmf."])])) }"#).open();
    rig.take_the_cake();
    rig.await_words("Kit\nMmf.");
    assert_eq!(rig.writing().matches("Mmf.").count(), 1);
}

#[test]
fn a_lever_gives_the_hours_of_what_it_does_first_and_not_of_what_follows() {
    let mut rig = setup(
        r#"variables: { "cross": () }, heeds: { "AUNT": { "Answer": (then: [Set("cross")]) } },
           routines: { "AUNT": { "Sulk": (from: "9:00", when: [Flag("cross")], steps: [Wait(1)]) } }"#,
    )
    .open();
    rig.ring_the_bell();
    let rung = rig.school().milestones()[0].time;
    rig.await_words("Aunt Ro, from");
    let banner = rig.writing();
    rig.until(|rig| rig.school().heed_of(Id::new("AUNT")).is_some());
    rig.until(|rig| rig.school().heed_of(Id::new("AUNT")).is_none());
    // The logbook is written up once a minute.
    let hours =
        |(from, to)| format!("from 7:{:02} to 7:{:02}\nPorch", rung.0 % 60 + from, rig.minute() % 60 + to);
    assert!([(0, 0), (0, 1), (1, 0), (1, 1)].map(hours).iter().any(|it| banner.contains(it)), "{banner}");
}

#[test]
fn the_logbook_gives_each_room_of_a_duty_that_goes_through_several() {
    let mut rig = setup(
        r#"routines: { "AUNT": { "Bake": (steps: [GoTo("Stove"), Wait(200), GoTo("Doormat"), Wait(9000)]) } },
           days: { "First": (begin: [Reveal("AUNT")]) }"#,
    )
    .open();
    rig.tap(KeyCode::Tab);
    rig.await_words("Kitchen\nBakes");
    let page = rig.writing();
    assert!(page.contains("7:00 to 7:1") && page.contains("to 11:00\nPorch\nBakes"), "{page}");
}

#[test]
fn the_recap_lists_each_thing_once_and_names_who_spoilt_a_feat() {
    let mut rig = setup(
        r#"rules: { "Fidget": (repeat: 8, then: [Checkpoint("Fidgeted")]) },
           days: { "First": (feats: { "Quiet": (text: "Unheard", when: [Not(Noticed("Ring"))]) }) }"#,
    )
    .open();
    rig.win_the_day();
    let page = rig.writing();
    assert_eq!(
        (page.matches("Fidgeted").count(), page.matches("I rang the bell.").count()),
        (1, 1),
        "{page}"
    );
    assert!(page.contains("Unheard\nAunt Ro noticed the bell at 7:0"), "{page}");
}

#[test]
fn a_lever_shows_whose_day_it_has_bent() {
    let mut rig = cake();
    rig.ring_the_bell();
    rig.await_words("I rang the bell.\nAunt Ro, from 7:0");

    let mut rig = cake();
    rig.ring_the_bell();
    rig.frames(20);
    rig.tap(KeyCode::Tab);
    rig.await_words("My doing: I rang the bell.");
}

#[test]
fn news_does_not_outlive_a_skip_or_a_rewind() {
    let mut rig = setup(r#"rules: { "Chime": (when: [After("7:05")], then: [Say("Ding.")]) }"#).open();
    rig.ring_the_bell();
    rig.await_words("Aunt Ro, from");
    rig.send(KeyCode::KeyZ, ButtonState::Pressed, None);
    rig.until(|rig| rig.school().milestones().is_empty());
    rig.frames(1);
    assert!(!rig.writing().contains("Aunt Ro, from"));
    rig.send(KeyCode::KeyZ, ButtonState::Released, None);
    rig.frames(1);
    rig.skip_to_eleven();
    rig.until(|rig| !rig.writing().contains("Skipping"));
    assert!(!rig.writing().contains("Ding."));
}

#[test]
fn a_thing_with_no_prompt_says_why() {
    let mut rig = setup(r#"uses: { "Ring": (when: [Has("Cake")]) }"#).open();
    rig.walk_right_until(|rig| rig.school().hero().body.at.x >= 8);
    rig.await_words("You would need the cake");
}

#[test]
fn a_skip_shows_that_it_is_running() {
    let mut rig = cake();
    rig.skip_to_eleven();
    assert!(rig.writing().contains("Skipping to 11:00"));
    rig.until(|rig| !rig.writing().contains("Skipping"));
    assert_eq!(rig.minute(), 11 * 60);
}

#[test]
fn a_page_that_is_too_long_in_large_text_is_read_in_parts() {
    let story = "A long story. ".repeat(50);
    let mut setup = setup(&format!(r#"days: {{ "First": (evening: "{story}") }}"#));
    setup.files.push(("config/settings.ron", "(settings: (large_text: true))".into()));
    let mut rig = setup.open();
    rig.win_the_day();
    let mut pages = Vec::new();
    while rig.menu() == Menu::Outcome {
        let world = rig.app.world_mut();
        let (page, place) =
            world.query_filtered::<(&Placard, &Transform), With<Leaf>>().single(world).unwrap();
        let area = page.area(world.resource::<Art>(), place);
        assert_eq!(area.intersection(Rect::new(0, 0, 640, 360)), area);
        pages.push(rig.writing());
        rig.tap(KeyCode::Enter);
    }
    assert!(pages.len() > 1 && pages.concat().contains(&story) && pages.concat().contains("Before ten"));
}

#[test]
fn the_cause_of_a_failure_is_translated_wherever_it_came_from() {
    let french = include_str!("../../../../mods/french/screens.ron");
    let mut setup = setup("");
    setup.files.push(("data/mods/french.ron", french.into()));
    let rig = setup.open();
    let failure = std::fs::File::open(rig.path("absent")).unwrap_err();
    let cases = [
        (format!("saves/1.json: {failure}"), "saves/1.json: il est introuvable"),
        ("there is no home folder".into(), "il n'y a pas de dossier personnel"),
        (
            "3:1: Expected comma. It is left as it is".into(),
            "le fichier est abîmé. Le fichier reste tel quel",
        ),
        (
            r#"this is a save of "A", not of "B"; it was made with c"#.into(),
            "c'est une partie de « A », pas de « B » ; elle a été faite avec c",
        ),
    ];
    for (report, told) in cases {
        assert_eq!(rig.app.world().resource::<Art>().retell(&report), told);
    }
    assert_eq!(cake().app.world().resource::<Art>().retell(&failure.to_string()), failure.to_string());
}

#[test]
fn an_edit_repaints_the_building_only_if_it_shows_there() {
    let mut rig = crate::pointing::springtide().open();
    let mut is_repainted_by = |edit: &str| {
        let stage = |rig: &Rig| {
            let stage = rig.app.world().resource::<Stage>();
            (stage.game.clone(), stage.scenery.clone())
        };
        let (game, painting) = stage(&rig);
        write(&rig.path("data/mods/edit.ron"), edit);
        rig.until(|rig| !Arc::ptr_eq(&stage(rig).0, &game));
        !Arc::ptr_eq(&stage(&rig).1, &painting)
    };
    assert!(!is_repainted_by(r#"(hero: { "HERO": (name: "Ann") })"#));
    assert!(is_repainted_by(r#"(rooms: { "Kitchen": (name: "Galley") })"#));
}
