//! A quest, played with the keys.

use bevy::prelude::*;
use skoolyard_content::adventure::Tune;
use skoolyard_sim::Event;
use skoolyard_window::{Audio, Menu, Notices, OpenNotebook, QuestObject, QuestSign};

use crate::rig::{Rig, Setup};

const QUEST: &str = r#"Adventure(
    title: "Elevenses", intro: "You are hungry.",
    hints: [(steps: ["Look down.", "Eat the bun."])],
    objects: {
        "bun": (at: ["Plate"], portable: true, actions: [
            (verbs: ["eat"], when: [Has("bun")], say: "WORDS", then: [Remove("bun"), Win]),
        ]),
        "globe": (at: ["Gym"], sprite: "prop/globe"),
    },
)"#;

/// The bun is at the hero's feet, and he is told these words when he eats it.
fn hungry(words: &str) -> Rig {
    let files = vec![
        ("data/mods/test/places.ron", r#"(locations: { "Plate": (48, 17) })"#.into()),
        ("data/mods/test/quests/bun.ron", QUEST.replace("WORDS", words)),
    ];
    let mut rig = Setup { files, ..default() }.open();
    rig.frames(3);
    rig
}

fn offer(rig: &mut Rig) -> Option<(String, String)> {
    rig.all::<QuestSign>()[0].offer.clone()
}

fn perform(rig: &mut Rig, deed: &str) {
    rig.tap(KeyCode::KeyE);
    rig.choose(deed);
}

#[test]
fn with_no_quest_there_is_nothing_to_see_or_do() {
    let mut rig = Setup::default().open();
    rig.tap(KeyCode::KeyE);
    assert_eq!((rig.menu(), offer(&mut rig)), (Menu::None, None));
    assert!(rig.all::<QuestObject>().is_empty());
}

#[test]
fn an_object_goes_from_the_floor_to_the_pockets_and_back() {
    let mut rig = hungry("Yum.");
    let counts = |rig: &mut Rig| (rig.all::<QuestObject>().len(), rig.all::<QuestSign>()[0].carried.len());
    assert_eq!(offer(&mut rig), Some(("E".into(), "Take bun".into())));
    assert_eq!(counts(&mut rig), (2, 0));
    rig.tap(KeyCode::KeyE);
    rig.tap(KeyCode::KeyE);
    assert_eq!(counts(&mut rig), (1, 1));
    perform(&mut rig, "Drop bun");
    assert_eq!(counts(&mut rig), (2, 0));
}

#[test]
fn leaving_the_menu_does_nothing() {
    let mut rig = hungry("Yum.");
    perform(&mut rig, "Never mind");
    rig.tap(KeyCode::KeyE);
    rig.tap(KeyCode::Escape);
    assert_eq!((rig.menu(), rig.school().objects_carried().count()), (Menu::None, 0));
}

#[test]
fn every_word_of_a_long_ending_is_shown_and_then_the_win() {
    let words: Vec<_> = (0..120).map(|nth| format!("crumb{nth}")).collect();
    let mut rig = hungry(&words.join(" "));
    perform(&mut rig, "Take bun");
    perform(&mut rig, "Eat bun");
    assert!(rig.events().iter().any(|event| matches!(event, Event::QuestEnded { won: true, .. })));

    let mut seen = std::collections::HashSet::new();
    rig.until(|rig| {
        let notice = rig.app.world().resource::<Notices>().current().unwrap();
        assert!(notice.text.lines().count() <= 8);
        seen.extend(notice.text.split_whitespace().map(str::to_owned));
        notice.heading == "Quest complete!"
    });
    assert!(words.iter().all(|word| seen.contains(word)));
}

#[test]
fn a_tune_has_its_pitches_and_its_length() {
    let tune = Audio::from(Tune { notes: vec![(440, 500), (0, 300)], gap: 100 });
    let samples = Vec::from_iter(tune.samples());
    assert_eq!((samples.len() as u32, tune.length().as_millis()), (tune.rate().get(), 1000));
    assert_eq!(samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] < 0.0).count(), 220);
    assert!(samples[samples.len() / 2..].iter().all(|sample| *sample == 0.0));
}

#[test]
fn the_notebook_gives_a_quests_hints_one_at_a_time() {
    let page = |rig: &mut Rig| -> Vec<String> {
        rig.all::<OpenNotebook>()[0].pages[1].iter().map(|entry| entry.words.to_string()).collect()
    };
    let mut rig = hungry("Yum.");
    rig.tap(KeyCode::KeyN);
    rig.tap(KeyCode::ArrowLeft);
    assert_eq!(page(&mut rig)[..2], ["ELEVENSES", "You are hungry."]);
    for (hint, next) in [("Look down.", "Eat the bun."), ("Eat the bun.", "[Enter] Show a hint")] {
        rig.tap(KeyCode::Enter);
        let page = page(&mut rig);
        assert!(page.contains(&hint.into()) && !page.contains(&next.into()), "{page:?}");
    }
}
