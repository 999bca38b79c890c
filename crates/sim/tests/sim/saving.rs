//! Saves, snapshots and reloads all carry on exactly as play would have.

use proptest::prelude::*;
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Meddling, Save, SaveError, School};

use crate::player::{Player, cases, games};

#[test]
fn stopping_at_any_tick_changes_nothing() {
    for game in games() {
        proptest!(cases(24), |(seed: u64, ticks in 0..20_000_u32, with_everything: bool)| {
            let (mut school, mut player) = (School::new(game.clone(), seed), Player::new(seed));
            if with_everything {
                school.meddle(Meddling::GiveEverything);
            }
            player.play(&mut school, ticks);

            let loaded = School::load(game.clone(), Save::from_json(&school.save().to_json()).unwrap()).unwrap();
            let mut rewound = school.fork();
            player.clone().play(&mut rewound, 300);
            rewound.restore(&school.snapshot());
            let mut reloaded = school.fork();
            reloaded.reload(game.clone());

            let expected = player.clone().trace(&mut school, 400);
            for mut other in [loaded, rewound, reloaded] {
                prop_assert_eq!(&player.clone().trace(&mut other, 400), &expected);
                prop_assert_eq!(other.score(), school.score());
            }
        });
    }
}

#[test]
fn a_damaged_save_is_refused_or_plays_without_a_panic() {
    let game = built_in("back_to_skool", "()");
    let mut school = School::new(game.clone(), 1);
    school.meddle(Meddling::GiveEverything);
    Player::new(1).play(&mut school, 3500);
    let json = school.save().to_json();
    let digits: Vec<usize> = json.match_indices(|c: char| c.is_ascii_digit()).map(|(at, _)| at).collect();
    let numbers = prop::sample::select(vec!["0", "-1", "-99999", "99999", "2147483647", "x"]);
    proptest!(cases(600), |(at in prop::sample::select(digits), number in numbers)| {
        let mut damaged = json.clone();
        damaged.replace_range(at..=at, number);
        if let Ok(mut school) = Save::from_json(&damaged).and_then(|save| School::load(game.clone(), save)) {
            let before = school.clock().tick;
            Player::new(2).play(&mut school, 300);
            prop_assert_eq!(school.clock().tick, before.wrapping_add(300));
        }
    });
}

#[test]
fn a_save_from_a_newer_version_or_another_game_says_so() {
    let json = School::new(built_in("skool_daze", "()"), 1).save().to_json();
    let newer = Save::from_json(&json.replace("\"skoolyard_save\":1", "\"skoolyard_save\":99"));
    assert!(matches!(newer, Err(SaveError::Newer(99))));
    assert!(matches!(Save::from_json(&json[..json.len() / 2]), Err(SaveError::Damaged(_))));
    let other = School::load(built_in("back_to_skool", "()"), Save::from_json(&json).unwrap());
    assert!(matches!(other, Err(SaveError::OtherGame { .. })));
}
