//! A recording reads back as it was written, whole or in pieces.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skoolyard_content::caper::Code;
use skoolyard_sim::{Action, Actions, Head, Input, Recorder, Script};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

    #[test]
    fn a_head_reads_back_whatever_its_names_hold(
        (game, lesson, mods) in any::<(Option<String>, Option<String>, Vec<String>)>(),
        (seed, day, after, is_relaxed) in any::<(Option<u64>, Option<u32>, Option<u64>, bool)>(),
    ) {
        let mods = mods.into_iter().map(|path| path + "\n9 JUMP").collect();
        let head = Head { game, seed, day, caper: seed.map(|it| Code::of_seed(it).into()), is_relaxed, lesson, mods, after };
        let script = Script::parse(&format!("{head}1 LEFT\n# seed 5\n# mod \"late\"")).unwrap();
        prop_assert_eq!((script.last_tick(), script.head), (1, head));
    }

    #[test]
    fn a_file_that_is_added_to_always_holds_what_was_played(ticks in any::<[(u8, bool, bool); 30]>()) {
        let (mut recorder, mut file, mut written) = (Recorder::default(), String::new(), 0);
        let mut played = vec![Input::default()];
        for (tick, (keys, jumps, is_written)) in (1..).zip(ticks) {
            let ways = [Action::Left, Action::Up].into_iter().zip([keys % 4, keys / 64]);
            let held = Actions::from_iter(ways.filter(|(_, roll)| *roll > 0).map(|(way, _)| way));
            let fresh = held.iter().filter(|way| !played.last().unwrap().held.contains(*way));
            let pressed = fresh.chain(jumps.then_some(Action::Jump)).collect();
            played.push(Input { pressed, held, ..Input::default() });
            recorder.note(tick, *played.last().unwrap());
            if is_written {
                file += &recorder.since(std::mem::replace(&mut written, tick)).to_string();
                let script = Script::parse(&file).unwrap();
                prop_assert_eq!(&Vec::from_iter((0..=script.last_tick()).map(|tick| script.input_at(tick))), &played);
            }
        }
    }
}
