//! The example mods: what each does, and that they all play together.

use std::fs;
use std::io::BufRead;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skoolyard_content::Id;
use skoolyard_loader::testing::{assets, expect_game};
use skoolyard_loader::{Choices, ModEntry, ModState, ModsFolder, Request, load};

use crate::scratch::Scratch;

const GAMES: [&str; 2] = ["skool_daze", "back_to_skool"];
/// The ticks from bell to bell.
const PERIOD: usize = 2401;
/// Takes the luck out of a class: the teacher writes on the board and asks questions.
const KEEN: &str = "(settings: (write_chance: 1, hero_class_write_chance: 1, questions_chance: 1))";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("mods")
}

/// The examples that fit a game.
fn examples(game: &str) -> Vec<ModEntry> {
    let mods_folder = Some(ModsFolder { path: folder(), choices: Choices::default() });
    let mut mods = load(&assets(), &Request { mods_folder, ..Request::new(game) }).mods;
    mods.retain(|entry| entry.state != ModState::ForAnotherGame);
    assert!(!mods.is_empty());
    mods
}

/// The path and bytes of each file at or under this path in the mods folder.
fn files(path: &str) -> Vec<(String, Vec<u8>)> {
    let Ok(entries) = fs::read_dir(folder().join(path)) else {
        return vec![(path.to_owned(), fs::read(folder().join(path)).unwrap())];
    };
    entries.flat_map(|entry| files(&format!("{path}/{}", entry.unwrap().file_name().display()))).collect()
}

impl Scratch {
    /// Copies an example here, and gives the option that applies it.
    fn with_example(&self, example: &str) -> String {
        files(example).into_iter().for_each(|(path, bytes)| self.write(&path, bytes));
        format!("--mod {example}")
    }
}

/// A run of `sim` in which the hero is never expelled for playing truant.
#[derive(Clone, Copy)]
pub struct Scene {
    pub game: &'static str,
    pub example: Option<&'static str>,
    pub lesson: &'static str,
    /// A further layer, to set the scene.
    pub staging: &'static str,
    pub inputs: &'static str,
    pub ticks: usize,
}

impl Scene {
    pub fn of(example: &'static str, lesson: &'static str) -> Self {
        Self { game: GAMES[0], example: Some(example), lesson, staging: KEEN, inputs: "", ticks: PERIOD - 1 }
    }

    pub fn unmodded(self) -> Self {
        Self { example: None, ..self }
    }

    pub fn play(self) -> Trace {
        let Self { game, example, lesson, staging, inputs, ticks } = self;
        let scratch = Scratch::new();
        scratch.write("scene/lenient.ron", "(settings: (max_lines: 1000000))");
        scratch.write("scene/staging.ron", staging);
        scratch.write("keys", inputs);
        let mods = example.map(|example| scratch.with_example(example)).into_iter();
        let mods = mods.chain(["--mod scene".into()]).collect::<Vec<_>>().join(" ");
        let run = format!("--lesson {lesson} --seed 1 --ticks {ticks} --inputs keys --trace trace");
        scratch.succeeds(&format!("sim {game} {mods} {run}"));
        Trace(scratch.read("trace").lines().map(|state| serde_json::from_str(state).unwrap()).collect())
    }
}

pub struct Trace(pub Vec<Value>);

impl Trace {
    pub fn track(&self, who: &str) -> impl Iterator<Item = &Value> {
        self.0.iter().map(move |state| &state["characters"][who])
    }

    pub fn says(&self, who: &str, words: &str) -> bool {
        self.track(who).any(|him| him["speech"].as_str().is_some_and(|speech| speech.contains(words)))
    }

    pub fn visits(&self, who: &str, x: i32, y: i32) -> bool {
        self.track(who).any(|him| him["x"] == x && him["y"] == y)
    }

    pub fn takes_pose(&self, who: &str, pose: &str) -> bool {
        self.track(who).any(|him| him["pose"] == pose)
    }

    /// Everything that stands written on a board at some time, with "\n" between its lines.
    fn writing(&self) -> Vec<String> {
        let boards = self.0.iter().flat_map(|state| state["boards"].as_object().unwrap().values());
        let texts = boards.map(|lines| serde_json::from_value::<Vec<String>>(lines.clone()).unwrap());
        texts.map(|lines| lines.join("\n")).filter(|text| !text.is_empty()).collect()
    }

    fn blamed(&self) -> Vec<&str> {
        let events = self.0.iter().flat_map(|state| state["events"].as_array().unwrap());
        events.filter(|event| event["reason"] == "NEVER_AGAIN").filter_map(|it| it["to"].as_str()).collect()
    }
}

#[test]
fn every_example_starts_switched_off_and_describes_itself() {
    for entry in GAMES.into_iter().flat_map(examples) {
        assert_eq!(entry.state, ModState::Disabled, "{}", entry.id);
        assert!(!entry.description.is_empty(), "{}", entry.id);
    }
}

#[test]
fn any_two_examples_load_in_either_order_and_keep_their_lessons() {
    for game in GAMES {
        let with = |mods: &[&ModEntry]| {
            let mods = mods.iter().map(|entry| entry.path.clone()).collect();
            let loaded = load(&assets(), &Request { mods, ..Request::new(game) });
            assert_eq!(loaded.report.render(&loaded.sources, false), "");
            expect_game(&loaded)
        };
        let (stock, examples) = (with(&[]), examples(game));
        for first in &examples {
            let mut added: Vec<Id> = with(&[first]).timetable.clone();
            added.retain(|lesson| !stock.lessons.contains_key(lesson));
            for second in examples.iter().filter(|second| *second != first) {
                let both = with(&[first, second]);
                let kept = added.iter().all(|lesson| both.timetable.contains(lesson));
                assert!(kept, "{} drops a lesson of {}", second.id, first.id);
            }
        }
    }
}

#[test]
fn all_the_examples_at_once_pass_the_check_in_either_order() {
    let scratch = Scratch::new();
    for game in GAMES {
        let mut mods = Vec::from_iter(examples(game).iter().map(|entry| scratch.with_example(&entry.id)));
        scratch.succeeds(&format!("check {game} {}", mods.join(" ")));
        mods.reverse();
        scratch.succeeds(&format!("check {game} {}", mods.join(" ")));
    }
}

#[test]
fn small_changes_take_few_lines() {
    let sizes = [("rename_a_teacher", 3), ("music_teacher", 25), ("art_room", 15), ("no_running/quests", 10)];
    for (example, most) in sizes {
        let content = files(example).into_iter().filter(|(path, _)| !path.ends_with("/mod.ron"));
        let lines: usize = content.map(|(_, text)| text.lines().count()).sum();
        assert!(lines <= most, "{example} takes {lines} lines");
    }
}

#[test]
fn a_renamed_teacher_is_called_by_his_new_name() {
    let staging = r#"(
        lessons: { "Test": (cast: { "SWOT": "Greet" }) },
        lists: { "Greet": [TellEric("Here comes $WITHIT"), SitStill] },
    )"#;
    for game in GAMES {
        let scene = Scene { game, staging, ticks: 20, ..Scene::of("rename_a_teacher", "Test") };
        assert!(scene.play().says("SWOT", "Here comes Mr Okafor"));
    }
}

#[test]
fn cranky_creak_insults_the_class() {
    let scene = Scene::of("cranky_creak", "Creak-WhiteRoom");
    assert!(scene.play().says("CREAK", "Sit, you "));
    assert!(!scene.unmodded().play().says("CREAK", "Sit, you "));
}

#[test]
fn withit_writes_banter_on_the_board() {
    let banter =
        ["Mr Wacker\nwears a wig", "Secretly,\nI am lost", "Who has\nmy biscuits?", "Roll on\nhome time"];
    let trace = Scene { game: GAMES[1], ..Scene::of("blackboard_banter", "Rockitt-ScienceLab-1") }.play();
    assert!(trace.writing().iter().any(|text| banter.contains(&text.as_str())));
}

#[test]
fn perkins_is_blamed_for_the_heros_pellet() {
    let staging = r#"(
        lessons: { "Test": () },
        hero: { "HERO": (at: (54, 3)) },
        characters: { "WACKER": (at: (45, 3)), "BOY01": (at: (43, 3)) },
    )"#;
    let inputs = "10 FIRE_CATAPULT";
    let scene = Scene { staging, inputs, ticks: 150, ..Scene::of("lines_for_perkins", "Test") };
    assert_eq!(scene.play().blamed(), ["BOY01"]);
    assert_eq!(scene.unmodded().play().blamed(), ["HERO"]);
}

#[test]
fn a_punch_floors_the_pedagogue() {
    let staging = r#"(
        lessons: { "Test": () },
        hero: { "HERO": (at: (34, 3)) },
        characters: { "WACKER": (at: (32, 3), facing: Right) },
    )"#;
    for game in GAMES {
        let scene =
            Scene { game, staging, inputs: "10 HIT", ticks: 50, ..Scene::of("punch_the_pedagogue", "Test") };
        assert!(scene.play().takes_pose("WACKER", "KNOCKED_OVER"));
        assert!(!scene.unmodded().play().takes_pose("WACKER", "KNOCKED_OVER"));
    }
}

#[test]
fn creak_teaches_history_in_the_map_room() {
    let trace = Scene::of("history_in_the_map_room", "Creak-MapRoom").play();
    assert!(trace.visits("CREAK", 60, 3));
    assert!(trace.visits("WITHIT", 50, 3));
    assert!(trace.takes_pose("SWOT", "SITTING_ON_CHAIR"));
}

#[test]
fn every_child_crams_into_the_science_lab() {
    let trace = Scene { game: GAMES[1], ..Scene::of("all_aboard", "Rockitt-AllAboard") }.play();
    let in_lab = |state: &Value| {
        let inside = |him: &&Value| him["y"] == 10 && (30..=54).contains(&him["x"].as_i64().unwrap());
        let cast = state["characters"].as_object().unwrap();
        cast.iter().filter(|(id, _)| *id != "ROCKITT").map(|(_, him)| him).filter(inside).count()
    };
    assert_eq!(trace.0.iter().map(in_lab).max(), Some(21));
}

#[test]
fn the_tearaway_finds_no_chalk() {
    let scene = Scene::of("wheres_the_chalk", "Playtime-1");
    let trace = scene.play();
    assert!(trace.says("TEARAWAY", "No chalk?"));
    assert!(trace.writing().is_empty());
    assert!(!scene.unmodded().play().writing().is_empty());
}

#[test]
fn the_music_teacher_asks_her_own_questions() {
    let staging = r#"(settings: (questions_chance: 1), hero: { "HERO": (at: (24, 10)) })"#;
    let trace = Scene { staging, ..Scene::of("music_teacher", "Quaver-WhiteRoom") }.play();
    assert!(trace.says("QUAVER", "and a-sit!"));
    assert!(trace.says("QUAVER", "Who composed"));
    assert!(trace.says("SWOT", "Miss. Shall I hum it"));
}

#[test]
fn the_music_teacher_spends_other_lessons_in_the_staff_room() {
    assert!(Scene { ticks: 600, ..Scene::of("music_teacher", "Playtime-7") }.play().visits("QUAVER", 9, 10));
}

#[test]
fn the_class_finds_the_stairs_to_the_art_room() {
    let staging = r#"(settings: (questions_chance: 1), hero: { "HERO": (at: (24, -4)) })"#;
    let trace = Scene { staging, ..Scene::of("art_room", "Withit-ArtRoom") }.play();
    for pupil in ["SWOT", "BULLY", "BOY11"] {
        assert!(trace.track(pupil).any(|him| him["y"] == -4 && him["pose"] == "SITTING_ON_CHAIR"), "{pupil}");
    }
    assert!(trace.says("WITHIT", "capital"));
}

#[test]
fn spook_skool_has_its_own_cast_and_timetable() {
    let staging = r#"(settings: (questions_chance: 1), hero: { "HERO": (at: (24, 10)) })"#;
    let trace = Scene { staging, ..Scene::of("spook_skool", "Hex-Potions") }.play();
    assert!(trace.says("GHOST", "Woooo!"));
    assert!(trace.says("HEX", "What do"));
    assert!(trace.takes_pose("WITCH1", "SITTING_ON_CHAIR"));

    let request = Request { mods: vec![folder().join("spook_skool")], ..Request::new(GAMES[0]) };
    let game = expect_game(&load(&assets(), &request));
    assert_eq!((game.timetable[1].as_str(), game.timetable.len()), ("Hex-Potions", 13));
}
