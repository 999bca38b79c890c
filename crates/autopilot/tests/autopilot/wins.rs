//! Going up a year, as a player would.

use skoolyard_content::{Id, Point};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Event, Item, Lock, School, Script};

use crate::{NO_LINES_LIMIT, Run};

/// Checks that every holder gave his part away before the hero wrote the last thing that led to `opening`.
#[track_caller]
fn assert_told_before(run: &Run, lock: Lock, opening: &Event) {
    let game = run.school.game();
    let opened = run.events.iter().position(|event| event == opening).expect("the lock is opened");
    let is_his_writing = |event: &Event| matches!(event, Event::Chalk { by, .. } if *by == game.hero_id());
    let written = run.events[..opened].iter().rposition(is_his_writing).expect("he writes something");
    let holders: Vec<Id> = game.cast().filter(|(_, it)| it.is(lock.holders())).map(|(id, _)| id).collect();
    assert_eq!(holders.len(), 3);
    for holder in holders {
        let tells = |event: &Event| matches!(*event, Event::Secret { by, lock: of, .. } if (by, of) == (holder, lock));
        assert!(run.events[..written].iter().any(tells), "{holder} never told his part of {lock:?}");
    }
}

#[track_caller]
fn assert_replays(run: &Run, seed: u64) {
    let script = Script::parse(&run.keys.to_string()).expect("a recording is an inputs file");
    let mut replay = School::new(run.school.game().clone(), seed);
    (1..=run.school.clock().tick).for_each(|tick| replay.tick(script.input_at(tick)));
    assert!(replay.snapshot() == run.school.snapshot(), "the replay ends in another state");
}

#[test]
fn it_wins_by_the_shields_with_letters_that_it_was_told_and_keys_that_replay() {
    let run = Run::new(built_in("old_mill", "()"), 1).win();
    assert!(!run.school.score().expelled);
    assert_told_before(&run, Lock::Safe, &Event::SafeOpened);
    assert_replays(&run, 1);
}

#[test]
fn it_wins_by_the_frog_with_combinations_that_it_was_told_and_keys_that_replay() {
    let run = Run::new(built_in("summer_term", "()"), 1).win();
    assert!(!run.events.contains(&Event::Expelled));
    assert_told_before(&run, Lock::Bike, &Event::BikeUnchained);
    assert_told_before(&run, Lock::Storeroom, &Event::Got { item: Item::StoreroomKey });
    assert_replays(&run, 1);
}

#[test]
fn it_finds_shields_and_a_safe_that_have_been_moved_and_wins_year_after_year() {
    let moved = format!(
        "(shields: [(at: (80, 2), score: 1), (at: (40, 14), score: 2)], safe: (at: (85, 16)), {NO_LINES_LIMIT})"
    );
    let run = Run::new(built_in("old_mill", &moved), 2).win().win();
    let hits = |event: &&Event| matches!(event, Event::Shield { at, .. } if *at == Point::new(40, 14));
    assert_eq!(run.events.iter().filter(hits).count(), 4);
    assert_eq!(run.school.year().completed, 2);
}

#[test]
fn it_finds_cups_that_have_been_moved() {
    let moved = format!(r#"(cups: (only: {{"Hall": (42, 14), "Kitchen": (157, 14)}}), {NO_LINES_LIMIT})"#);
    let run = Run::new(built_in("summer_term", &moved), 2).win();
    assert!(run.events.contains(&Event::FrogInCup { cup: Id::new("Kitchen") }));
}

#[test]
fn it_presses_the_same_keys_every_time() {
    let keys = || Run::new(built_in("summer_term", "()"), 3).play(4000).keys.to_string();
    let first = keys();
    assert!(first.contains("OPEN_DESK"));
    assert_eq!(first, keys());
}
