//! The example mods that have scripts and quests.

use serde_json::Value;

use crate::mods::{Scene, Trace};

/// Everyone without a brain stands still in it.
const QUIET: &str = "Playtime-Quiet";

impl Trace {
    /// Each event of a type, with its tick.
    fn events(&self, kind: &'static str) -> impl Iterator<Item = (usize, &Value)> {
        let events = (1..).zip(&self.0).flat_map(|(tick, state)| {
            state["events"].as_array().unwrap().iter().map(move |event| (tick, event))
        });
        events.filter(move |(_, event)| event["type"] == kind)
    }

    /// The amount of each lot of lines that someone gives the hero.
    fn lines_from(&self, giver: &str) -> Vec<i64> {
        let given = self.events("lines").filter(|(_, it)| it["by"] == giver && it["to"] == "HERO");
        given.filter_map(|(_, it)| it["amount"].as_i64()).collect()
    }

    /// When someone starts each activity of this name.
    fn starts(&self, who: &str, name: &str) -> Vec<usize> {
        let is_it = |it: &Value| it["who"] == who && it["activity"].as_str().unwrap().starts_with(name);
        self.events("started").filter(|(_, it)| is_it(it)).map(|(tick, _)| tick).collect()
    }

    fn x(&self, who: &str, tick: usize) -> i64 {
        self.0[tick - 1]["characters"][who]["x"].as_i64().unwrap()
    }
}

#[test]
fn the_prefect_walks_his_beat() {
    let staging = r#"(lessons: { "Playtime-Quiet": () })"#;
    let trace = Scene { staging, ..Scene::of("prefect", QUIET) }.play();
    for (x, y) in [(62, 17), (70, 10), (8, 17), (30, 3)] {
        assert!(trace.visits("PREFECT", x, y), "({x}, {y})");
    }
}

#[test]
fn the_prefect_remembers_an_offender_and_leaves_the_clock_alone() {
    let staging = r#"(
        settings: (lesson_length: 400), lessons: { "Playtime-Quiet": () }, hero: { "HERO": (at: (39, 17)) },
    )"#;
    let inputs = "20 JUMP\n160 RIGHT 30\n200 JUMP";
    let scene = Scene { staging, inputs, ticks: 450, ..Scene::of("prefect", QUIET) };
    let trace = scene.play();
    assert_eq!(trace.lines_from("PREFECT"), [100, 200]);
    assert!(trace.says("PREFECT", "You again, Eric?"));
    let bell = |trace: &Trace| trace.events("bell").next().unwrap().0;
    assert_eq!(bell(&trace), bell(&scene.unmodded().play()));
}

#[test]
fn the_cat_sees_to_each_of_her_needs() {
    let staging = r#"(lessons: { "Playtime-Quiet": () })"#;
    let trace = Scene { staging, ..Scene::of("school_cat", QUIET) }.play();
    assert!(trace.says("CAT", "Miaow") && trace.says("CAT", "Prrr"));
    assert!(trace.takes_pose("CAT", "SITTING_ON_FLOOR"));
}

#[test]
fn the_cat_flees_from_a_pellet_and_holds_a_grudge() {
    let staging = r#"(lessons: { "Playtime-Quiet": () }, hero: { "HERO": (at: (66, 17)) })"#;
    let scene = Scene { staging, inputs: "2 FIRE_CATAPULT", ticks: 3000, ..Scene::of("school_cat", QUIET) };
    let trace = scene.play();
    assert!(trace.says("CAT", "Hsss") && !trace.starts("CAT", "Flee").is_empty());
    assert!(trace.starts("CAT", "nuzzle").is_empty());
    assert!(!Scene { inputs: "", ..scene }.play().starts("CAT", "nuzzle").is_empty());
}

#[test]
fn the_caretaker_wipes_a_board_and_finishes_his_round_after_the_bell() {
    let staging = r#"(
        settings: (lesson_length: 700),
        lessons: { "Playtime-Quiet": (cast: { "TEARAWAY": "Scrawl" }) },
        lists: { "Scrawl": [WriteOnBoard("Hi"), SitStill] },
        characters: { "TEARAWAY": (at: (30, 10)) },
    )"#;
    let trace = Scene { staging, ticks: 3000, ..Scene::of("caretakers_round", QUIET) }.play();
    let is_dirty = |tick: usize| trace.0[tick - 1]["boards"]["WhiteRoom"].to_string().contains("Hi");
    let chores = trace.starts("MOPP", "chore");
    assert!(is_dirty(trace.starts("MOPP", "WipeBoard")[0]) && !is_dirty(chores[1]));
    let sweeps = trace.starts("MOPP", "sweep");
    assert!(700 < sweeps[0] && sweeps[1] < chores[2]);
    assert!(trace.visits("MOPP", 93, 17) && trace.says("MOPP", "my tea"));
}

#[test]
fn the_dog_follows_the_hero_and_holds_a_master_up() {
    let staging = r#"(
        lessons: { "Playtime-Quiet": (cast: { "WACKER": "Gym" }) }, characters: { "WACKER": (at: (20, 17)) },
    )"#;
    let trace = Scene { staging, ticks: 700, ..Scene::of("stray_dog", QUIET) }.play();
    assert!((trace.x("DOG", 150) - trace.x("HERO", 150)).abs() <= 4);
    let [caught] = trace.starts("DOG", "worry")[..] else { panic!("he should pounce once") };
    assert_eq!(trace.x("WACKER", caught + 20), trace.x("WACKER", caught + 150));
    assert!(trace.x("WACKER", 700) > trace.x("WACKER", caught) + 5);
}

#[test]
fn running_earns_lines_only_in_the_monitors_corridor() {
    let staging = r#"(lessons: { "Playtime-Quiet": () }, hero: { "HERO": (at: (66, 17), facing: Right) })"#;
    let lines = |inputs| {
        Scene { staging, inputs, ticks: 200, ..Scene::of("no_running", QUIET) }.play().lines_from("MONITOR")
    };
    assert_eq!(lines("10 RIGHT 60"), [100]);
    assert_eq!(lines("10 LEFT 60"), [0; 0]);
}

/// Plays a stock playtime, and checks that the keys win this quest and no other.
fn win(quest: &str, lesson: &'static str, inputs: &'static str) -> Trace {
    let trace = Scene { staging: "()", inputs, ticks: 1300, ..Scene::of("side_quests", lesson) }.play();
    let ended = trace.events("quest_ended").map(|(_, it)| (it["quest"].as_str().unwrap(), it["won"] == true));
    assert_eq!(Vec::from_iter(ended), [(quest, true)]);
    assert!(trace.0.last().unwrap()["score"].as_i64().unwrap() >= 500);
    trace
}

#[test]
fn mr_creak_gets_his_teeth_back() {
    assert!(win("teeth", "Playtime-2", include_str!("side_quests/teeth.keys")).says("CREAK", "sausages"));
}

#[test]
fn the_head_sits_on_the_whoopee_cushion() {
    assert!(
        win("whoopee", "Playtime-1", include_str!("side_quests/whoopee.keys")).says("WACKER", "the CHAIR")
    );
}

#[test]
fn the_snail_wins_the_derby() {
    assert!(win("snail", "Playtime-2", include_str!("side_quests/snail.keys")).says("BULLY", "slug"));
}
