//! Hours of random keys, through game overs and new years.

use skoolyard_sim::{Event, Meddling, School};

use crate::invariants::Invariants;
use crate::player::{Player, games};

fn soak(seed: u64, with_everything: bool) {
    for game in games() {
        let mut school = School::new(game, seed);
        let (mut player, mut invariants) = (Player::new(seed), Invariants::default());
        let mut new_games = 0;
        for _ in 0..1_000_000 {
            if school.score().game_over {
                school.new_game();
            }
            let is_new = school.events().contains(&Event::NewGame);
            new_games += i32::from(is_new);
            if with_everything && (is_new || school.clock().tick == 0) {
                school.meddle(Meddling::GiveEverything);
            }
            school.tick(player.input());
            invariants.check(&school);
        }
        assert!(new_games > 5, "only {new_games} games of {} ended", school.game().title);
    }
}

#[test]
fn a_million_random_keys_break_nothing() {
    soak(1, false);
}

#[test]
fn nor_do_they_with_every_item_to_hand() {
    soak(2, true);
}
