//! Half-term, from the title screen to the result.

use std::fs;

use bevy::prelude::*;
use skoolyard_content::Id;
use skoolyard_loader::{Assets, testing};
use skoolyard_window::{Leaf, Menu, Screen, Stage, Tile};

use crate::rig::{Rig, Setup, write};

const BISCUIT: &str = include_str!("../../../capers/tests/capers/biscuit.ron");
/// The horn is gone, and the biscuit can be had from the bell.
const HANDY: &str = r#"(things: { "Biscuit": (reach: 20) }, capers: { "Fault": { "NoBell": None } }, uses: {
    "Take": (priority: 1, when: [Used("Ring")], needs: []),
})"#;

fn title(days_won: usize) -> Rig {
    let Assets::Embedded(shared) = testing::fixture_alone() else { panic!("the fixture should be embedded") };
    let game = ("games/biscuit/game.ron", BISCUIT.as_bytes());
    let assets = Assets::Embedded(shared.iter().copied().chain([game]).collect());
    let files = vec![
        ("data/days.ron", format!(r#"{{ "Biscuit": {days_won} }}"#)),
        ("data/mods/test/changes.ron", HANDY.into()),
    ];
    let mut rig = Setup { assets, game: Some("biscuit"), files, ..default() }.open();
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
    rig.await_words("More");
    rig
}

impl Rig {
    fn play_what_is_offered(&mut self) {
        self.await_words("One lever, by");
        self.take_choice("Play");
        self.until(|rig| rig.menu() == Menu::Morning);
        self.await_words("No school.");
        self.take_choice("Get up");
    }

    /// One press rings the bell, and the next takes the biscuit.
    fn press_twice(&mut self) {
        for _ in 0..2 {
            self.tap(KeyCode::KeyE);
            self.frames(20);
        }
    }

    fn staged_day(&self) -> Id {
        self.app.world().resource::<Stage>().game.days.keys()[0]
    }
}

#[test]
fn winning_the_last_day_opens_it() {
    let mut rig = title(0);
    assert!(!rig.writing().contains("Half-term"));
    rig.app.world_mut().resource_mut::<NextState<Menu>>().set(Menu::Days);
    rig.await_words("Saturday");
    rig.take_choice("Saturday");
    rig.until(|rig| rig.menu() == Menu::Morning);
    rig.take_choice("Get up");
    rig.press_twice();
    rig.until(|rig| rig.menu() == Menu::Outcome);
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Title);
    rig.await_words("Half-term");
    assert!(rig.all::<Leaf>()[0].choices.len() <= 5);
    rig.take_choice("More");
    assert!(rig.rows().contains(&"Settings".into()));
}

#[test]
fn a_caper_is_played_against_par_and_its_best_is_kept() {
    let mut rig = title(1);
    rig.take_choice("Half-term");
    rig.await_words("Today's caper");
    rig.play_what_is_offered();
    let deal = rig.school().game().caper().unwrap().clone();
    rig.press_twice();
    rig.await_words("Par!");
    assert!(fs::read_to_string(rig.path("data/capers.ron")).unwrap().contains(&deal.to_string()));

    rig.take_choice("Another");
    rig.play_what_is_offered();
    assert!(rig.tick() < 20 && rig.school().today().outcome.is_none());

    rig.tap(KeyCode::Escape);
    rig.choose("Title screen");
    rig.await_words("Half-term");
    assert_eq!(rig.staged_day(), Id::new("Saturday"));
    rig.take_choice("Half-term");
    rig.await_words("Your best");
    assert!(rig.writing().contains(&deal.code.to_string()) && rig.problems().is_empty());
}

#[test]
fn a_code_is_entered_with_keys_or_a_pad_and_a_slip_is_refused() {
    let mut rig = title(1);
    rig.take_choice("Half-term");
    rig.await_words("Play");
    rig.take_choice("Enter a code");
    "bbb-bbc".chars().for_each(|letter| rig.flick(KeyCode::KeyB, Some(&letter.to_string())));
    rig.tap(KeyCode::Enter);
    rig.await_words("Is a letter wrong?");
    rig.spell([Tile::RubOut, Tile::Letter('B'), Tile::Done]);
    rig.play_what_is_offered();
    assert_eq!(rig.school().game().caper().unwrap().code.to_string(), "BBB-BBB");
}

#[test]
fn a_caper_outlasts_an_edit_and_a_visit_to_the_title_screen() {
    let mut rig = title(1);
    rig.take_choice("Half-term");
    rig.play_what_is_offered();
    let deal = rig.school().game().caper().cloned();
    let renamed = r#"(capers: { "Setting": { "Holiday": (layer: (hero: { "HERO": (name: "Pip") })) } })"#;
    write(&rig.path("data/mods/test/more.ron"), renamed);
    rig.until(|rig| rig.hero_name() == "Pip");
    assert_eq!(rig.school().game().caper(), deal.as_ref());

    rig.tap(KeyCode::Escape);
    rig.choose("Title screen");
    rig.await_words("Continue");
    rig.take_choice("Continue");
    rig.until(|rig| rig.screen() == Screen::Playing);
    assert_eq!((rig.school().game().caper(), rig.staged_day()), (deal.as_ref(), Id::new("Holiday")));
    rig.until(|rig| {
        rig.tap(KeyCode::KeyE);
        rig.menu() == Menu::Outcome
    });
    rig.await_words("Par");
}
