//! What users stored with each release must open in every later one. The files in `released/` are never edited.

use serde_json::{Value, json};

use crate::adventure_plays::play;
use crate::scratch::Scratch;

fn state(scratch: &Scratch, args: &str) -> Value {
    serde_json::from_str(&scratch.succeeds(args)).unwrap()
}

#[test]
fn a_save_of_0_1_0_loads() {
    let scratch = Scratch::new();
    scratch.write("save.json", include_str!("released/0.1.0/save.json"));
    let run = scratch.run("sim back_to_skool --load save.json --ticks 1").expect(0, &[]);
    let state: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((&state["tick"], &state["score"]), (&json!(8897), &json!(200)));
    assert_eq!(state["inventory"], json!(["WATER_PISTOL", "STINKBOMBS2"]));
    assert_eq!(state["cups"]["RightCup"], "WATER");
    assert_eq!(state["combinations"]["storeroom"], "ETNY");
}

#[test]
fn a_replay_of_0_1_0_hits_the_same_shields() {
    let scratch = Scratch::new();
    scratch.write("replay.keys", include_str!("released/0.1.0/replay.keys"));
    let state = state(&scratch, "sim skool_daze --seed 3 --inputs replay.keys");
    assert_eq!(state["flashing_shields"], json!([[78, 2], [65, 8], [67, 14]]));
}

#[test]
fn a_pack_of_0_1_0_applies() {
    let scratch = Scratch::new();
    scratch.write("pack.zip", include_bytes!("released/0.1.0/music_teacher.zip"));
    assert!(state(&scratch, "sim skool_daze --mod pack.zip --ticks 1")["characters"]["QUAVER"].is_object());
}

/// Gives the arguments that play Skool Daze with a pack of scripts and a pack of quests.
fn with_packs_of_0_2_0(scratch: &Scratch) -> &'static str {
    scratch.write("prefect.zip", include_bytes!("released/0.2.0/prefect.zip"));
    scratch.write("side_quests.zip", include_bytes!("released/0.2.0/side_quests.zip"));
    "sim skool_daze --mod prefect.zip --mod side_quests.zip"
}

#[test]
fn a_save_of_0_2_0_keeps_its_minds_and_quests() {
    let scratch = Scratch::new();
    let sim = with_packs_of_0_2_0(&scratch);
    scratch.write("old.json", include_str!("released/0.2.0/save.json"));
    scratch.run(&format!("{sim} --load old.json --ticks 1 --save new.json")).expect(0, &[]);
    let save: Value = serde_json::from_str(&scratch.read("new.json")).unwrap();
    let resources = &save["state"]["resources"];
    assert_eq!(
        resources["brains"]["of"]["PREFECT"]["master"]["Script"]["this"]["marks"],
        json!({"BULLY": 1})
    );
    assert_eq!(resources["quests"]["begun"]["snail"]["moves"], 75);
}

#[test]
fn a_replay_of_0_2_0_plays_the_same_with_its_packs() {
    let scratch = Scratch::new();
    let sim = with_packs_of_0_2_0(&scratch);
    scratch.write("replay.keys", include_str!("released/0.2.0/replay.keys"));
    let state = state(&scratch, &format!("{sim} --seed 3 --inputs replay.keys --ticks 1500"));
    let prefect = &state["characters"]["PREFECT"];
    assert_eq!([&state["score"], &prefect["x"], &prefect["y"]], [1600, 19, 10]);
}

#[test]
fn an_adventure_of_0_2_0_carries_on_from_its_save() {
    let scratch = Scratch::new();
    scratch.write("pack.zip", include_bytes!("released/0.2.0/home_time.zip"));
    scratch.write("break.json", include_str!("released/0.2.0/adventure.save.json"));
    let shown = play(&scratch, &["pack.zip", "--load", "break.json"], "inventory");
    assert!(shown.contains("The Hall") && shown.contains("You have the rusty key"), "{shown}");
}
