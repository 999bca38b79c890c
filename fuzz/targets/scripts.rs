//! A script is refused with a report, or plays; and a save made as it does plays on the same.

#![no_main]

use skoolyard_loader::Loaded;
use skoolyard_loader::testing::{expect_game, load_files};
use skoolyard_sim::{Action, Input, Save, School};

/// Small, so that it is quick to load. Both of its pupils have the first script for a master.
const SCHOOL: &str = r#"(
    title: "Fuzz",
    settings: (lesson_length: 70),
    floors: { "Bottom": (x: (0, 40), y: 17), "Top": (x: (0, 40), y: 10) },
    staircases: { "Stairs": (bottom: (19, 17), top: (12, 10)) },
    doors: { "Door": (x: 30, rows: (14, 20), shuts_after: 10) },
    rooms: { "Room": (name: "Room", x: (20, 29), y: 17) },
    chairs: { "Room": [24, 26] },
    blackboards: { "Room": (at: (20, 17)) },
    locations: { "Gym": (5, 10) },
    hero: { "HERO": (name: "Wren", sprites: "YOUNG_HERO", at: (22, 17), traits: [Punchable]) },
    characters: {
        "A": (name: "A", sprites: "BULLY", at: (20, 17), facing: Right, traits: [Punchable], brain: Script("a")),
        "B": (name: "B", sprites: "TEACHER_C", at: (25, 17), traits: [Adult, GivesLines], brain: Script("a")),
    },
    lists: { "Idle": [WalkAround(2), Signal("Ready"), Restart] },
    lessons: { "Playtime": (cast: { "*": "Idle" }) },
    timetable: ["Playtime"],
)"#;

fn play(school: &mut School) -> String {
    for tick in 0..80 {
        school.tick(if tick % 30 == 0 { Input::press(Action::Hit) } else { Input::default() });
    }
    school.save().to_json()
}

/// `text` is up to three scripts, with `~` between them.
fn load(text: &str) -> Loaded {
    let scripts = ["scripts/a.rhai", "scripts/b.rhai", "scripts/c.rhai"].into_iter().zip(text.split('~'));
    let school = [("mod.ron", r#"(name: "Fuzz", base: "common")"#), ("school.ron", SCHOOL)];
    load_files(&Vec::from_iter(scripts.chain(school)))
}

libfuzzer_sys::fuzz_target!(init: drop(expect_game(&load(""))), |text: &str| {
    let loaded = load(text);
    loaded.report.render(&loaded.sources, false);
    let Some(game) = loaded.game else { return };
    let mut school = School::new(game.clone(), 1);
    let save = Save::from_json(&play(&mut school)).unwrap();
    assert_eq!(play(&mut School::load(game, save).unwrap()), play(&mut school));
});
