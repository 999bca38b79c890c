//! A damaged save is refused, or plays.
//!
//! Raw bytes seldom get past the JSON, so the input is a list of changes to the values in a real save.

#![no_main]

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use skoolyard_content::Game;
use skoolyard_loader::{Request, load, testing};
use skoolyard_sim::{Action, Input, Save, School, Tweak};

/// Saves from all through a morning of each game, with scripts and quests at work.
static SAVES: LazyLock<Vec<(Arc<Game>, Value)>> = LazyLock::new(|| {
    let mut saves = Vec::new();
    for name in testing::FIXTURE {
        let request = Request { mods: testing::fixture_mods(), ..Request::new(name) };
        let game = testing::expect_game(&load(&testing::fixture_alone(), &request));
        let mut school = School::new(game.clone(), 1);
        for cheat in [Tweak::GiveEverything, Tweak::FlashMostShields, Tweak::ToggleLines] {
            school.tweak(cheat);
        }
        for _ in 0..32 {
            play(&mut school, 211);
            saves.push((game.clone(), serde_json::from_str(&school.save().to_json()).unwrap()));
        }
    }
    saves
});

/// The values in all of those saves, with those that have the same key together.
static SPARES: LazyLock<HashMap<&str, Vec<&Value>>> = LazyLock::new(|| {
    let (mut spares, mut waiting) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    waiting.extend(SAVES.iter().map(|(_, save)| ("", save)));
    while let Some((key, value)) = waiting.pop() {
        let known = spares.entry(key).or_default();
        if known.len() < 1000 && !known.contains(&value) {
            known.push(value);
        }
        waiting.extend(value.as_array().into_iter().flatten().map(|item| (key, item)));
        waiting.extend(value.as_object().into_iter().flatten().map(|(key, item)| (key.as_str(), item)));
    }
    spares
});

fn play(school: &mut School, ticks: u64) {
    for _ in 0..ticks {
        let tick = school.clock().tick as usize;
        let held = Input::hold(Action::DIRECTIONS[tick / 50 % 4]);
        school.tick(if tick.is_multiple_of(9) {
            Input::press(Action::ALL[tick / 9 % Action::ALL.len()])
        } else {
            held
        });
    }
}

/// Follows `path` down to some value, and changes it.
fn damage(value: &mut Value, key: &str, path: &[u8], choice: usize) {
    let step = path.first().map(|step| usize::from(*step)).filter(|step| *step < 240);
    match (value, step) {
        (Value::Array(items), Some(step)) if !items.is_empty() => {
            let index = step % items.len();
            damage(&mut items[index], key, &path[1..], choice);
        }
        (Value::Object(fields), Some(step)) if !fields.is_empty() => {
            let index = step % fields.len();
            let (key, field) = fields.iter_mut().nth(index).unwrap();
            damage(field, key, &path[1..], choice);
        }
        (value @ Value::Number(_), _) => {
            let extremes =
                [i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MIN, i64::MAX, 999_999, -999_999];
            *value = match extremes.get(choice % 16) {
                Some(extreme) => json!(extreme),
                None if choice % 16 == 15 => json!(u64::MAX),
                None => json!((choice / 16 % 256) as i64 - 32),
            };
        }
        (value, _) => {
            let spares = SPARES.get(if choice.is_multiple_of(8) { "list" } else { key });
            *value = spares.map_or(Value::Null, |spares| spares[choice / 8 % spares.len()].clone());
        }
    }
}

libfuzzer_sys::fuzz_target!(|changes: (u8, Vec<([u8; 10], u16)>)| {
    let (game, save) = &SAVES[usize::from(changes.0) % SAVES.len()];
    let mut save = save.clone();
    changes
        .1
        .iter()
        .for_each(|(path, choice)| damage(&mut save["state"], "state", path, usize::from(*choice)));
    if let Ok(mut school) = Save::from_json(&save.to_string()).and_then(|it| School::load(game.clone(), it)) {
        play(&mut school, 300);
        school.tweak(Tweak::RingBell);
        play(&mut school, 20);
        serde_json::to_string(&school.state()).unwrap();
        _ = (school.offers(), school.journals().count(), school.hero_offence());
        school.new_game();
    }
});
