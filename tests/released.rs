//! What users stored with each release must open in every later one. The files in `released/` are never edited.
//!
//! Most were made in games that the player now brings, so those tests need `SKOOLYARD_TEST_GAMES` to name them.

use serde_json::{Value, json};
use skoolyard_loader::{package, testing};

use crate::adventure_plays::play;
use crate::scratch::Scratch;

const WITH_PACKS_OF_0_2_0: &str = "sim game --mod prefect.zip --mod side_quests.zip";

/// With a copy of one of those games in `game/`, and the packs of 0.2.0.
fn with_game(name: &str) -> Option<Scratch> {
    let (game, scratch) = (testing::other_game(name)?, Scratch::new());
    for (path, bytes) in package::read(&game).unwrap().files {
        scratch.write(&format!("game/{path}"), bytes);
    }
    scratch.write("prefect.zip", include_bytes!("released/0.2.0/prefect.zip"));
    scratch.write("side_quests.zip", include_bytes!("released/0.2.0/side_quests.zip"));
    Some(scratch)
}

fn state(scratch: &Scratch, args: &str) -> Value {
    serde_json::from_str(&scratch.run(args).expect(0, &[]).out).unwrap()
}

/// Loads a save and saves it again, which must keep every value of its state.
#[track_caller]
fn assert_opens_whole(scratch: &Scratch, sim: &str, save: &str) {
    scratch.write("old.json", save);
    scratch.run(&format!("{sim} --load old.json --save new.json")).expect(0, &[]);
    let [old, new] =
        ["old.json", "new.json"].map(|it| serde_json::from_str::<Value>(&scratch.read(it)).unwrap());
    assert_keeps(&old["state"], &new["state"], "state");
}

/// A later release may save more.
#[track_caller]
fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            fields.iter().for_each(|(key, old)| assert_keeps(old, &new[key], &format!("{path}/{key}")));
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| assert_keeps(old, new, path));
        }
        _ => assert_eq!(new, old, "{path}"),
    }
}

#[test]
fn a_save_of_0_1_0_opens_whole() {
    let Some(scratch) = with_game("back_to_skool") else { return };
    assert_opens_whole(&scratch, "sim game", include_str!("released/0.1.0/save.json"));
    let state = state(&scratch, "sim game --load old.json --ticks 1");
    assert_eq!((&state["tick"], &state["score"]), (&json!(8897), &json!(200)));
    assert_eq!(state["inventory"], json!(["WATER_PISTOL", "STINKBOMBS2"]));
    assert_eq!(state["cups"]["RightCup"], "WATER");
    assert_eq!(state["combinations"]["storeroom"], "ETNY");
}

#[test]
fn a_replay_of_0_1_0_hits_the_same_shields() {
    let Some(scratch) = with_game("skool_daze") else { return };
    scratch.write("replay.keys", include_str!("released/0.1.0/replay.keys"));
    let state = state(&scratch, "sim game --seed 3 --inputs replay.keys");
    assert_eq!(state["flashing_shields"], json!([[78, 2], [65, 8], [67, 14]]));
}

#[test]
fn a_pack_of_0_1_0_applies() {
    let Some(scratch) = with_game("skool_daze") else { return };
    scratch.write("pack.zip", include_bytes!("released/0.1.0/music_teacher.zip"));
    let state = scratch.succeeds("sim game --mod pack.zip --ticks 1");
    assert!(serde_json::from_str::<Value>(&state).unwrap()["characters"]["QUAVER"].is_object());
}

#[test]
fn a_save_of_0_2_0_opens_whole_with_its_minds_its_quests_and_its_secret() {
    let Some(scratch) = with_game("skool_daze") else { return };
    assert_opens_whole(&scratch, WITH_PACKS_OF_0_2_0, include_str!("released/0.2.0/save.json"));
    assert_eq!(state(&scratch, &format!("{WITH_PACKS_OF_0_2_0} --load old.json --ticks 1"))["tick"], 1501);
}

/// The lengths of sentences set the timing, so it needs the game's folder as 0.3.0 had it.
#[test]
fn a_replay_of_0_2_0_plays_the_same_in_a_kept_game_folder() {
    let Some(scratch) = with_game("kept_skool_daze") else { return };
    scratch.write("replay.keys", include_str!("released/0.2.0/replay.keys"));
    let state = state(&scratch, &format!("{WITH_PACKS_OF_0_2_0} --seed 3 --inputs replay.keys --ticks 1500"));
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
