//! What users stored with each release must open in every later one. The files in `released/` are never edited.
//!
//! The oldest were made in games that the player now brings, so their tests need `SKOOLYARD_TEST_GAMES` to name them.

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

/// The state in a save, and in the one that is made as soon as that is loaded.
#[track_caller]
fn saved_again(scratch: &Scratch, sim: &str, save: &str) -> [Value; 2] {
    scratch.write("old.json", save);
    scratch.run(&format!("{sim} --load old.json --save new.json")).expect(0, &[]);
    ["old.json", "new.json"]
        .map(|it| serde_json::from_str::<Value>(&scratch.read(it)).unwrap()["state"].take())
}

/// Saving it again must keep every value of its state.
#[track_caller]
fn assert_opens_whole(scratch: &Scratch, sim: &str, save: &str) {
    let [old, new] = saved_again(scratch, sim, save);
    assert_keeps(&old, &new, "state");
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

/// With the game that `new --game` wrote in 0.4.0, and the mod that `new` wrote for it.
fn with_packs_of_0_4_0() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("piano.zip", include_bytes!("released/0.4.0/piano.zip"));
    scratch.write("lodger.zip", include_bytes!("released/0.4.0/lodger.zip"));
    scratch.write("replay.keys", include_str!("released/0.4.0/replay.keys"));
    scratch
}

/// It has to be silent, since a replay warns if it passes one of its marks in another state.
#[track_caller]
fn assert_ends_as_in_0_4_0(scratch: &Scratch, sim: &str) {
    let end = scratch.succeeds(&format!("{sim} --inputs replay.keys"));
    let [old, new] =
        [include_str!("released/0.4.0/replay.state.json"), &end].map(|it| serde_json::from_str(it).unwrap());
    assert_keeps(&old, &new, "state");
}

#[test]
fn a_replay_of_0_4_0_finds_its_mod_and_wins_on_the_same_tick() {
    assert_ends_as_in_0_4_0(&with_packs_of_0_4_0(), "sim piano.zip");
}

#[test]
fn a_save_of_0_4_0_opens_whole_and_plays_on_to_the_same_end() {
    let (scratch, sim) = (with_packs_of_0_4_0(), "sim piano.zip --mod lodger.zip");
    assert_opens_whole(&scratch, sim, include_str!("released/0.4.0/save.json"));
    assert_ends_as_in_0_4_0(&scratch, &format!("{sim} --load old.json"));
}

/// The game has been edited since, so its people may go other ways. What the player had done and learnt stays.
#[test]
fn springtide_saves_of_0_4_0_keep_the_players_day_and_play_on() {
    const THE_PLAYERS: [&str; 8] = [
        "/resources/clock",
        "/resources/today",
        "/resources/dawn",
        "/resources/variables",
        "/resources/knowledge",
        "/resources/diary",
        "/resources/whereabouts/holders",
        "/entities/actors/HERO/body",
    ];
    let saves = [
        (1, include_str!("released/0.4.0/monday.save.json")),
        (4, include_str!("released/0.4.0/thursday.save.json")),
    ];
    for (day, save) in saves {
        let scratch = Scratch::new();
        let [old, new] = saved_again(&scratch, "sim springtide", save);
        for part in THE_PLAYERS {
            assert_keeps(old.pointer(part).unwrap(), new.pointer(part).unwrap_or(&Value::Null), part);
        }
        let later = state(&scratch, "sim springtide --load old.json --ticks 100");
        assert_eq!((&later["day"], &later["game_over"]), (&json!(day), &json!(false)));
    }
}
