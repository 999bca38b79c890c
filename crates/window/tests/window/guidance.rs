use bevy::input::ButtonState;
use bevy::prelude::*;
use skoolyard_sim::{Action, Item, Lock};
use skoolyard_window::{Aids, Guidance, Menu, Notes, Notices, OpenNotebook, Prompt, Report, Screen, Session};

use crate::rig::{Rig, Setup};

const STILL: &str = r#"timetable: ["Still"]"#;

fn pages(rig: &mut Rig) -> String {
    let entries = rig.all::<OpenNotebook>()[0].pages.iter().flatten();
    entries.map(|entry| format!("{}\n", entry.words)).collect()
}

fn goal(rig: &Rig) -> &str {
    rig.app.world().resource::<Guidance>().goal.as_ref().map_or("", |goal| &goal.text)
}

#[test]
fn holding_the_keys_shown_reaches_the_first_lesson() {
    let mut rig = Rig::playing(r#"timetable: ["Weather"]"#);
    rig.until(|rig| goal(rig) == "Go to Bin Room");
    rig.until(|rig| {
        let wanted = rig.app.world().resource::<Guidance>().key;
        let keys = [KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::ArrowUp, KeyCode::ArrowDown];
        for (action, key) in Action::DIRECTIONS.into_iter().zip(keys) {
            if rig.app.world().resource::<ButtonInput<KeyCode>>().pressed(key) != (wanted == Some(action)) {
                rig.send(
                    key,
                    if wanted == Some(action) { ButtonState::Pressed } else { ButtonState::Released },
                    None,
                );
            }
        }
        goal(rig) == "Wait here for the lesson"
    });
    rig.frames(4);
    assert_eq!(rig.school().game().room_at(rig.school().hero().body.at).unwrap().0.as_str(), "BinRoom");
}

#[test]
fn the_notebook_stops_play_and_gives_hints_with_the_players_keys() {
    let mut rig = Rig::playing(STILL);
    rig.tap(KeyCode::KeyN);
    let tick = rig.tick();
    assert!(pages(&mut rig).contains("Hit every shield") && !pages(&mut rig).contains("[J]"));
    (0..2).for_each(|_| rig.tap(KeyCode::Enter));
    assert!(pages(&mut rig).contains("press [J],"));
    for heading in ["THE SAFE", "NOW AND NEXT", "No catapults."] {
        rig.tap(KeyCode::ArrowRight);
        assert!(pages(&mut rig).contains(heading), "{heading}");
    }
    assert_eq!(rig.tick(), tick);
    rig.tap(KeyCode::KeyN);
    assert_eq!(rig.menu(), Menu::None);
}

#[test]
fn a_letter_is_explained_then_noted_and_then_forgotten_by_a_new_game() {
    let mut rig = Rig::playing(&format!(
        r#"{STILL}, shields: [(at: (48, 16), score: 1)], characters: {{ "FLINT": (at: (37, 17)) }}"#
    ));
    let letter = |rig: &Rig| rig.app.world().resource::<Notes>().part(Lock::Safe, "FLINT".into());
    rig.tap(KeyCode::KeyF);
    rig.until(|rig| {
        rig.app
            .world()
            .resource::<Notices>()
            .current()
            .is_some_and(|it| it.heading == "No secret from Mr Flint")
    });
    rig.frames(100);
    rig.tap(KeyCode::KeyJ);
    rig.frames(80);
    rig.tap(KeyCode::KeyF);
    rig.until(|rig| letter(rig).is_some());

    rig.tap(KeyCode::Escape);
    rig.choose("Start again");
    assert_eq!((letter(&rig), goal(&rig)), (None, "Hit every shield"));
}

#[test]
fn a_year_ends_with_a_report_card() {
    let mut rig = Rig::playing(&format!("{STILL}, safe: (at: (48, 16))"));
    rig.app.world_mut().resource_mut::<Session>().school.tweak(skoolyard_sim::Tweak::Give(Item::SafeKey));
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| rig.menu() == Menu::Report);
    assert_eq!(rig.all::<Report>()[0].card.pupil.as_str(), "Wren");
    rig.tap(KeyCode::Enter);
    assert_eq!(rig.menu(), Menu::None);
}

#[test]
fn the_message_for_a_year_has_its_names_filled_in() {
    let mut rig = Setup {
        files: vec![
            ("data/mods/test/a.ron", format!("({STILL}, safe: (at: (48, 16)))")),
            ("data/mods/test/b.ron", r#"(settings: (year_message: "Bravo, $HERO"))"#.into()),
        ],
        ..default()
    }
    .open();
    rig.app.world_mut().resource_mut::<Session>().school.tweak(skoolyard_sim::Tweak::Give(Item::SafeKey));
    rig.tap(KeyCode::KeyJ);
    rig.until(|rig| {
        rig.app.world().resource::<Notices>().current().is_some_and(|it| it.text == "Bravo, Wren")
    });
}

#[test]
fn every_aid_can_be_switched_off() {
    let mut rig = Rig::playing(&format!(r#"{STILL}, hero: {{ "HERO": (at: (67, 17), facing: Right) }}"#));
    let prompts_shown = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        world
            .query_filtered::<&Visibility, With<Prompt>>()
            .iter(world)
            .filter(|it| **it != Visibility::Hidden)
            .count()
    };
    rig.frames(3);
    assert_eq!(prompts_shown(&mut rig), 2);
    for (_, switch) in Aids::SWITCHES {
        *switch(&mut rig.app.world_mut().resource_mut::<Aids>()) = false;
    }
    rig.tap(KeyCode::KeyN);
    rig.tap(KeyCode::ArrowUp);
    rig.frames(20);
    assert_eq!((prompts_shown(&mut rig), rig.menu()), (0, Menu::None));
    assert_eq!(rig.school().hero().body.at, (68, 17).into());
}

#[test]
fn the_title_screen_offers_relaxed_rules() {
    let mut rig = Rig::title();
    rig.choose("Rules: Classic");
    assert!(rig.rows().contains(&"Rules: Relaxed".into()));
    rig.choose("Summer Term");
    rig.until(|rig| rig.screen() == Screen::Playing && !rig.school().game().settings.lines_when_floored);
}
