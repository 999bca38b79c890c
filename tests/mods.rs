//! The example mods: what each does, and that they all play together.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use skoolyard_loader::testing::assets;
use skoolyard_loader::{Choices, ModEntry, ModState, ModsFolder, Request, load, package};

use crate::scratch::Scratch;

const GAME: &str = "springtide";
const EXAMPLES: [&str; 6] = ["new_boarder", "new_lever", "new_room", "saturday", "ships_cat", "snail_derby"];

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("mods")
}

impl Scratch {
    /// Copies an example here, and gives the option that applies it.
    fn with_example(&self, example: &str) -> String {
        for (path, bytes) in package::read(&folder().join(example)).unwrap().files {
            self.write(&format!("{example}/{path}"), bytes);
        }
        format!("--mod {example}")
    }
}

/// The states of a run on Monday.
struct Trace(Vec<Value>);

impl Trace {
    fn of(example: &str, keys: &str) -> Self {
        let scratch = Scratch::new();
        scratch.write("keys", format!("# seed 1\n{keys}"));
        let trace = scratch
            .succeeds(&format!("sim {GAME} {} --inputs keys --trace -", scratch.with_example(example)));
        Self(trace.lines().map(|state| serde_json::from_str(state).unwrap()).collect())
    }

    /// Whether an event of this type has all these values.
    fn has(&self, kind: &str, values: &[&str]) -> bool {
        let mut events = self.0.iter().flat_map(|state| state["events"].as_array().unwrap());
        let has_value =
            |event: &Value, value: &str| event.as_object().unwrap().values().any(|it| it == value);
        events.any(|event| event["type"] == kind && values.iter().all(|value| has_value(event, value)))
    }

    fn track(&self, who: &str) -> impl Iterator<Item = &Value> {
        self.0.iter().map(move |state| &state["characters"][who])
    }
}

#[test]
fn every_example_starts_switched_off_and_describes_itself() {
    let mods_folder = Some(ModsFolder { path: folder(), choices: Choices::default() });
    let mods = load(&assets(), &Request { mods_folder, ..Request::new(GAME) }).mods;
    let is_ready = |entry: &ModEntry| entry.state == ModState::Disabled && !entry.description.is_empty();
    for example in EXAMPLES {
        assert!(mods.iter().any(|entry| entry.id == example && is_ready(entry)), "{example}");
    }
}

/// `check` replays the walkthroughs, so this also shows that Saturday can be won, and that no solution is spoilt.
#[test]
fn all_the_examples_at_once_pass_the_check_and_load_in_either_order() {
    let scratch = Scratch::new();
    let mut mods = EXAMPLES.map(|example| scratch.with_example(example));
    scratch.succeeds(&format!("check {GAME} {}", mods.join(" ")));
    mods.reverse();
    scratch.succeeds(&format!("sim {GAME} {} --ticks 1", mods.join(" ")));
}

#[test]
fn a_new_boarder_with_a_routine_and_a_lever_takes_twenty_lines() {
    assert!(fs::read_to_string(folder().join("new_boarder/boarder.ron")).unwrap().lines().count() <= 20);
    let trace = Trace::of("new_boarder", "1 GO TAMSIN\n400 USE\n420 GO Rack\n750 USE\n770 END");
    assert!(trace.has("heeded", &["DULSE", "Sitting"]) && trace.has("used", &["TakeHerring"]));
}

#[test]
fn the_foghorn_brings_the_cook_to_the_roof_and_the_captain_to_the_terrace() {
    let trace = Trace::of("new_lever", "1 GO Foghorn\n300 USE\n1000 END");
    assert!(trace.track("DULSE").any(|her| her["y"] == 27));
    assert!(trace.has("remark", &["HARBOTTLE", "Clearest fog I ever saw."]));
}

#[test]
fn the_hero_climbs_to_the_crows_nest_and_hides_there() {
    let trace = Trace::of("new_room", "1 GO Spyglass\n200 USE\n300 GO LookoutBarrel\n350 DOWN\n400 END");
    assert!(trace.has("used", &["Spy"]) && trace.has("moved", &["HERO", "LookoutBarrel"]));
}

#[test]
fn the_cat_sees_to_each_of_her_needs() {
    let trace = Trace::of("ships_cat", "6000 END");
    for words in ["Miaow? Miaow? MIAOW!", "Prrrrrr"] {
        assert!(trace.track("CAT").any(|her| her["speech"] == words), "{words}");
    }
    assert!(trace.has("started", &["CAT", r#"Pose("SLEEP", 600)"#]));
}

#[test]
fn the_snail_races_only_for_a_lettuce() {
    let derby = |keys: &str| {
        let trace = Trace::of(
            "snail_derby",
            &format!("1 GO Snail\n100 USE\n{keys}\n600 GO Finish\n750 USE\n1000 END"),
        );
        assert!(trace.has("moved", &["Snail", "HERO"]));
        trace.0.last().unwrap()["variables"]["derby"].as_i64()
    };
    assert_eq!((derby("120 GO Lettuce\n550 USE"), derby("120 GO Lettuce")), (Some(4), Some(0)));
}

#[test]
fn saturday_follows_friday_and_is_won_by_its_walkthrough() {
    let scratch = Scratch::new();
    let keys = "--day 6 --inputs saturday/walkthroughs/6-gong.keys --trace -";
    let trace = scratch.succeeds(&format!("sim {GAME} {} {keys}", scratch.with_example("saturday")));
    assert!(trace.contains(r#"{"type":"day_won","day":6}"#) && trace.contains("game_won"));
}
