//! What users stored with each release must open in every later one. The files in `released/` are never edited.

use serde_json::{Value, json};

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
