//! Under random keys, stopping at any tick changes nothing, and no damage to a save is fatal.

use std::cell::Cell;
use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use skoolyard_content::Game;
use skoolyard_loader::testing::expect_game;
use skoolyard_sim::{Save, School};

use super::{Fidget, load};
use crate::player::{cases, games};

/// The game, with more going on than a player would bring about by chance.
pub(super) fn busy_game(edit: &str) -> Arc<Game> {
    let bustle = r#"
        days: { "Monday": (goal: [Flag("slides"), Has("bird")]) },
        routines: { "COOK": { "Nap": (from: "7:10"), "Pluck": (from: "8:20") }, "GOOSE": {
            "Roam": (from: "6:00", steps: [GoTo("Attic"), WalkAround(1), GoTo("Ford"), Restart]),
        } },
        characters: { "FERRYMAN": (away: false, brain: Script("ferryman")) },
        rules: {
            "Knell": (when: [Chance(1), Chance(50)], repeat: 300, then: [Emit("gong", "gong")]),
            "Echo": (on: Stimulus("gong"), then: [Drop("food"), Send("GOOSE", "Grumble"), Checkpoint("Bong")]),
        },"#;
    let script = r#"fn run(me) { [task("Search", 50), task("Wait", me.random(40))] }
        fn on_notice(me, what, source) { me.remark(what); }"#;
    expect_game(&load(bustle, &[("c.ron", &format!("({edit})")), ("scripts/ferryman.rhai", script)]))
}

#[test]
fn stopping_at_any_tick_changes_nothing() {
    stop_and_carry_on(&busy_game(""), 8);
}

#[test]
fn nor_does_it_in_any_other_game_with_days() {
    games().iter().filter(|game| !game.days.is_empty()).for_each(|game| stop_and_carry_on(game, 3));
}

fn stop_and_carry_on(game: &Arc<Game>, times: u32) {
    proptest!(cases(times), |(seed: u64, day: Index, gaps in prop::collection::vec(0..250_u32, 12))| {
        let (mut school, mut player) = (School::new(game.clone(), seed), Fidget::new(seed));
        school.begin_day(day.index(game.days.len()) + 1);
        for gap in gaps {
            let loaded = School::load(game.clone(), Save::from_json(&school.save().to_json()).unwrap()).unwrap();
            let (mut rewound, mut reloaded) = (school.fork(), school.fork());
            Fidget::new(seed).play(&mut rewound, 50);
            rewound.restore(&school.snapshot());
            reloaded.reload(game.clone());
            let (others, before) = ([loaded, rewound, reloaded, school.fork()], player.clone());
            player.play(&mut school, gap);
            for mut other in others {
                before.clone().play(&mut other, gap);
                prop_assert_eq!(other.save().to_json(), school.save().to_json());
            }
        }
    });
}

fn leaves(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(n, it)| leaves(it, format!("{path}/{n}"), paths))
        }
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), paths))
        }
        _ => paths.push(path),
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_without_a_panic() {
    let game = busy_game("");
    let (mut school, mut player) = (School::new(game.clone(), 3), Fidget::new(3));
    let saves = [(); 12].map(|()| {
        player.play(&mut school, 131);
        let (save, mut paths) = (serde_json::to_value(school.save()).unwrap(), Vec::new());
        leaves(&save["state"], "/state".into(), &mut paths);
        (save, paths)
    });
    let numbers = [json!(0), json!(-1), json!(i32::MAX), json!(i32::MIN), json!(u64::MAX), json!(99_999)];
    let names =
        ["HERO", "GOOSE", "hamper", "corn", "Gate", "Grumble", "Tuesday", "24:00", "?"].map(|it| json!(it));
    let played = Cell::new(0);
    proptest!(cases(500), |(save: Index, damage: [(Index, Index); 2])| {
        let (sound, paths) = save.get(&saves);
        let mut save = sound.clone();
        for (path, choice) in damage {
            let leaf = save.pointer_mut(path.get::<String>(paths)).unwrap();
            *leaf = match leaf {
                Value::Bool(flag) => json!(!*flag),
                Value::Number(_) => choice.get(&numbers).clone(),
                _ => choice.get(&names).clone(),
            };
        }
        if let Ok(mut school) = Save::from_json(&save.to_string()).and_then(|it| School::load(game.clone(), it)) {
            Fidget::new(1).play(&mut school, 60);
            serde_json::to_string(&school.state()).unwrap();
            played.set(played.get() + 1);
        }
    });
    assert!((50..500).contains(&played.get()), "{} were played", played.get());
}

#[test]
fn a_morning_that_is_still_to_come_is_refused() {
    let mut save = serde_json::to_value(School::new(busy_game(""), 1).save()).unwrap();
    save["state"]["resources"]["today"]["morning"] = json!(1_u64 << 60);
    assert!(Save::from_json(&save.to_string()).is_err());
}
