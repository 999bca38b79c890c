use proptest::prelude::*;
use skoolyard_content::{Point, Pose};
use skoolyard_sim::{Action, Actions, Event, Frame, Item, School, Tweak, hand};

use crate::pupil::Pupil;
use crate::ways::seeded;

fn standing_at(x: i32, y: i32, facing: &str) -> Pupil {
    let hero = format!(r#"hero: {{ "HERO": (at: ({x}, {y}), facing: {facing}) }}"#);
    Pupil::new("old_mill", &format!(r#"{hero}, timetable: ["Still"]"#), 1)
}

#[test]
fn one_tap_takes_the_stairs_from_a_step_out_whichever_way_he_faces() {
    for (end, key, first_step) in [((66, 17), Action::Up, (65, 16)), ((71, 3), Action::Down, (70, 4))] {
        for (off, facing) in (-1..=1).flat_map(|off| [(off, "Left"), (off, "Right")]) {
            let mut pupil = standing_at(end.0 + off, end.1, facing);
            pupil.tap(key, 30);
            assert_eq!(pupil.school.hero().body.at, first_step.into(), "{off} {facing}");
        }
    }
    let mut pupil = standing_at(68, 17, "Right");
    pupil.tap(Action::Up, 30);
    assert_eq!(pupil.school.hero().body.at, Point::new(69, 17));
}

#[test]
fn up_takes_the_stairs_while_a_sideways_key_is_still_down() {
    let mut pupil = standing_at(61, 17, "Right");
    pupil.hold(&[Action::Right, Action::Up], 44);
    assert!(pupil.school.hero().body.at.y < 14);
}

#[test]
fn sitting_beside_a_chair_takes_the_chair() {
    for (x, facing) in [(54, "Left"), (55, "Right"), (56, "Right"), (56, "Left")] {
        let mut pupil = standing_at(x, 3, facing);
        pupil.tap(Action::SitStand, 30);
        assert_eq!(pupil.school.hero().body.pose, Pose::SittingOnChair, "{x} {facing}");
    }
    let mut pupil = standing_at(51, 3, "Left");
    pupil.tap(Action::SitStand, 30);
    assert_eq!(pupil.school.hero().body.pose, Pose::SittingOnFloor);
}

#[test]
fn a_jump_from_anywhere_under_a_shield_hits_it() {
    for (x, facing) in (73..=77).flat_map(|x| [(x, "Left"), (x, "Right")]) {
        let mut pupil = standing_at(x, 3, facing);
        pupil.tap(Action::Jump, 30);
        assert_eq!(pupil.school.score().points, 100, "{x} {facing}");
    }
}

#[test]
fn a_press_just_before_he_is_free_is_kept_and_an_early_one_is_not() {
    let jumps = |wait, is_helped| {
        let mut pupil = standing_at(30, 17, "Left");
        pupil.idle_until(5, |pupil| pupil.school.ticks_to_hero_turn() == 1);
        pupil.tap(Action::Hit, wait);
        pupil.help.press(Actions::from_iter([Action::Jump]), None);
        (0..40).any(|_| {
            let (help, school, held) = (&mut pupil.help, &pupil.school, Actions::default());
            let input =
                if is_helped { help.next_input(school, held) } else { help.next_plain_input(school, held) };
            pupil.tick(input);
            pupil.school.events().contains(&Event::Jump)
        })
    };
    assert!(jumps(8, true) && !jumps(8, false) && !jumps(2, true));
}

#[test]
fn quick_typing_loses_no_letter() {
    let mut pupil = standing_at(51, 3, "Left");
    pupil.tap(Action::Write, 8);
    pupil.write("Quick");
    assert_eq!(pupil.school.board("BinRoom".into()).unwrap().first_line(), "Quick");
    assert!(!pupil.school.is_hero_writing());
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Random keys also try the guide, which is asked for an objective after every tick.
    #[test]
    fn what_it_presses_replays_without_it(
        game in prop::sample::select(&["old_mill", "summer_term"][..]),
        keys in prop::collection::vec((prop::sample::select(Action::ALL), 0..4_usize, 1..40), 100),
    ) {
        let mut pupil = Pupil::new(game, "", 7);
        let mut replay: School = pupil.school.fork();
        for (tap, held, ticks) in keys {
            pupil.help.press(Actions::from_iter([tap]), Some('x'));
            for _ in 0..ticks {
                pupil.hold(&[Action::DIRECTIONS[held]], 1);
                replay.tick(pupil.school.last_input());
            }
        }
        let state = |school: &School| serde_json::to_string(&school.state()).unwrap();
        prop_assert_eq!(state(&replay), state(&pupil.school));
    }
}

/// With the frog, a step short of the bike, which lies at this column of the ground floor.
fn by_the_bike(x: i32) -> Pupil {
    let fields = format!(
        r#"hero: {{ "HERO": (at: ({}, 17), facing: Right) }}, bike: {{ "BIKE": (at: ({x}, 17)) }},
        timetable: ["Still"]"#,
        x - 1
    );
    let mut pupil = Pupil::new("summer_term", &fields, 1);
    [Tweak::UnchainBike, Tweak::Give(Item::Frog)].into_iter().for_each(|it| pupil.school.tweak(it));
    pupil
}

fn is_riding(pupil: &Pupil) -> bool {
    matches!(pupil.school.hero().stack.top(), Some(Frame::Ride(_)))
}

#[test]
fn the_bike_starts_itself_off_and_a_held_key_keeps_it_going() {
    for (held, rides_on) in [(&[][..], false), (&[Action::Right], true)] {
        let mut pupil = by_the_bike(102);
        pupil.tap(Action::MountBike, 50);
        assert!(is_riding(&pupil));
        pupil.hold(held, 40);
        assert_eq!(is_riding(&pupil), rides_on);
    }
}

#[test]
fn a_leap_from_the_saddle_waits_a_moment_for_the_cup() {
    let is_cupped_from = |x: &i32| {
        let mut pupil = by_the_bike(136);
        pupil.tap(Action::MountBike, 10);
        while pupil.school.hero().body.at.x < 148 {
            pupil.hold(&[Action::Right], 1);
        }
        pupil.tap(Action::Up, 1);
        pupil.idle_until(60, |pupil| pupil.school.hero().body.at.x >= *x);
        pupil.tap(Action::Jump, 0);
        pupil.idle_until(40, |pupil| pupil.school.hero().body.pose == Pose::ArmUp);
        hand(pupil.school.game(), pupil.school.hero().body) == Point::new(158, 14)
    };
    assert_eq!((150..=157).filter(is_cupped_from).count(), 6);
}
