//! Prints what loading, ticking, rewinding and saving cost, on the stock games and with crowds added.

use std::hint::black_box;
use std::time::{Duration, Instant};

use skoolyard_loader::testing;
use skoolyard_sim::{Input, Save, School};

/// A playtime and a lesson.
const TICKS: u32 = 4800;

fn best_of_five<T>(mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..5).map(once).min().unwrap_or_default()
}

/// A mod that adds pupils, and lets an idle hero stay at school.
fn crowd(pupils: usize) -> String {
    let ids = || (0..pupils).map(|number| format!(r#""PUPIL{number}""#));
    let pupil = r#"(name: "Pupil", sprites: "BOY", at: (40, 17), traits: [Punchable])"#;
    let characters: String = ids().map(|id| format!("{id}: {pupil},")).collect();
    let members: String = ids().map(|id| format!("{id},")).collect();
    format!(
        r#"(
            characters: {{ {characters} }},
            groups: {{ "LittleBoys": (add: [{members}]) }},
            settings: (max_lines: 1000000000, special_playtime_chance: 0.0),
        )"#
    )
}

fn main() {
    println!("| Game | Pupils added | Reading the game | A tick | A snapshot | Saving | Loading a save |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for name in ["skool_daze", "back_to_skool"] {
        for pupils in [0, 100, 1000, 10_000] {
            let ron = crowd(pupils);
            let reading = best_of_five(|| testing::built_in(name, &ron));
            let game = testing::built_in(name, &ron);
            let play = || {
                let mut school = School::new(game.clone(), 1);
                (0..TICKS).for_each(|_| school.tick(Input::default()));
                school
            };
            let (tick, school) = (best_of_five(play) / TICKS, play());
            let snapshot = best_of_five(|| school.snapshot());
            let saving = best_of_five(|| school.save().to_json());
            let json = school.save().to_json();
            let loading =
                best_of_five(|| School::load(game.clone(), Save::from_json(&json).unwrap()).unwrap());
            println!(
                "| `{name}` | {pupils} | {reading:.1?} | {tick:.1?} | {snapshot:.1?} | {saving:.1?} | {loading:.1?} |"
            );
        }
    }
}
