//! An inputs file is refused at a place inside it, or plays; and a recording of that plays the same again.

#![no_main]

use std::sync::{Arc, LazyLock};

use skoolyard_content::Game;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Recorder, School, Script, Tweak};

const MOST_TICKS: u64 = 1000;

static GAME: LazyLock<Arc<Game>> = LazyLock::new(|| built_in("summer_term", "()"));

/// The last state, and the keys as they were recorded.
fn play(script: &Script) -> (String, Recorder) {
    let (mut school, mut recorder) = (School::new(GAME.clone(), 1), Recorder::default());
    school.tweak(Tweak::GiveEverything);
    for tick in 1..=script.last_tick().min(MOST_TICKS) {
        school.tick(script.input_at(tick));
        recorder.note(tick, school.last_input());
    }
    (serde_json::to_string(&school.state()).unwrap(), recorder)
}

libfuzzer_sys::fuzz_target!(|text: &str| match Script::parse(text) {
    Ok(script) => {
        let (state, recorder) = play(&script);
        assert_eq!(play(&Script::parse(&recorder.to_string()).unwrap()).0, state);
    }
    Err(error) => assert!(text.get(error.bytes).is_some()),
});
