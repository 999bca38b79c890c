//! A game that is not a school is told nothing about schools.

use skoolyard_guide::{Guide, Notebook, school_rules, timetable};
use skoolyard_loader::testing::{expect_game, load_files};
use skoolyard_sim::{Input, School};

const FARM: &str = r#"(
    floors: { "Field": (x: (0, 40), y: 17) },
    sprites: { "HAND": (poses: { "WALK0": 0 }) },
    hero: { "HERO": (name: "Jo", sprites: "HAND", at: (9, 17)) },
    characters: { "FARMER": (name: "Al", sprites: "HAND", at: (20, 17), traits: [Adult]) },
    lists: { "Dusk": [Wait(20), EndGame] },
    lessons: { "Harvest": (caption: "Harvest", cast: { "FARMER": "Dusk" }) },
    timetable: ["Harvest"],
)"#;

fn farm(more: &str) -> School {
    School::new(expect_game(&load_files(&[("a.ron", FARM), ("b.ron", more)])), 1)
}

#[test]
fn it_has_no_objectives_rules_or_report_card() {
    let (mut school, mut notebook) = (farm("()"), Notebook::default());
    assert!(school.game().objectives.is_empty() && school.game().school_rules.is_empty());
    for _ in 0..60 {
        school.tick(Input::default());
        assert_eq!(notebook.observe(&school), []);
        assert_eq!(Guide::new(&school, &notebook).goal(), None);
    }
    assert!(school.score().game_over && school_rules(school.game()).is_empty());
    assert_eq!(timetable(&school).next().unwrap().details, "");
}

#[test]
fn it_keeps_its_own_objectives_and_those_that_it_rewords() {
    let school = farm(r#"(objectives: { "Reap": (text: "Reap"), "GetUp": (text: "On your feet") })"#);
    assert_eq!(Vec::from_iter(school.game().objectives.keys().map(|id| id.as_str())), ["GetUp", "Reap"]);
}

#[test]
fn any_mark_of_a_school_brings_the_help() {
    for mark in [
        r#"(characters: { "FARMER": (traits: (add: [GivesLines])) })"#,
        r#"(lessons: { "Harvest": (teacher: "FARMER") })"#,
        "(shields: [(at: (9, 16), score: 1)])",
        "(safe: (at: (9, 16)))",
    ] {
        let school = farm(mark);
        assert!(Guide::new(&school, &Notebook::default()).goal().is_some(), "{mark}");
    }
}
