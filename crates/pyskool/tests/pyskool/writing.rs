//! The RON that `skoolyard import` writes.

use crate::overlays::OVERLAYS;
use crate::support::{OLD_SCHOOL, Pile, SCHOOL, assert_same_play};

fn text_of(pile: &Pile) -> String {
    pile.written().into_iter().map(|(_, text)| text).collect()
}

#[test]
fn games_and_mods_play_the_same_as_ron() {
    let games = [SCHOOL, OLD_SCHOOL].map(|game| Pile::default().ini("school.ini", game));
    let mods = OVERLAYS.iter().map(|overlay| Pile::school().overlay(overlay));
    let folders =
        OVERLAYS.iter().map(|overlay| Pile::default().folder(&[("a.ini", SCHOOL), ("b.ini", overlay)]));
    for pile in games.into_iter().chain(mods).chain(folders) {
        assert_same_play(&pile.converted().game(), &pile.game());
    }
}

#[test]
fn it_is_short_and_fits_the_page() {
    let text = text_of(&Pile::school());
    for wanted in [
        "\n        \"BEN\": (name: \"BEN\", sprites: \"KID\", at: (21, 17), traits: [Punchable]),\n",
        "\n        \"LittleBoys\": [\"ANN\", \"BEN\", \"CAL\"],\n",
        "cast: {\"LittleBoys\": \"Roam\", \"WACKER\": \"Roam\"}",
        "\n        \"Pellet\": [\n            MovePellet,\n        ],\n",
    ] {
        assert!(text.contains(wanted), "{wanted} is not in {text}");
    }
    for needless in ["routes", "punch_chance", "fresh", "(only", "add:"] {
        assert!(!text.contains(needless), "{needless} is in {text}");
    }
    assert!(text.lines().all(|line| line.len() <= 110), "{text}");
}

#[test]
fn routes_stay_if_they_are_not_the_derived_ones() {
    let pile = Pile::default().ini("school.ini", &SCHOOL.replace("Landing, Up", "Landing, Back"));
    assert!(text_of(&pile).contains("routes"));
    assert_same_play(&pile.converted().game(), &pile.game());
}

#[test]
fn a_mod_says_only_what_it_changes() {
    let files = Pile::school().overlay("[Timetable+]\nScience").written();
    let [(name, text)] = &files[..] else { panic!("{files:?}") };
    assert_eq!(name, "timetable.ron");
    assert!(text.contains("add: [\"Science\"]"), "{text}");
}

#[test]
fn a_heading_that_adds_nothing_to_a_list_can_be_read_back() {
    let pile =
        Pile::school().overlay("[BlackboardMessages WACKER+]\n[AnimationPhases Hop+]\n[Timetable+]\nScience");
    assert_same_play(&pile.converted().game(), &pile.game());
}
