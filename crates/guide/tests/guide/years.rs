//! Doing just what the guide says is enough to get through a year.

use skoolyard_autopilot::Autopilot;
use skoolyard_content::{Facing, Pose};
use skoolyard_guide::{Grade, Outcome, Progress, Remark};
use skoolyard_sim::ShieldStage;

use crate::pupil::{CALM, Pupil};

/// The others seldom pass the cups, and waiting for them would only make the test longer.
const ONE_HOLDER: &str = r#"characters: {
    "THORNE": (traits: (remove: [KnowsBikeDigit, KnowsStoreroomLetter])),
    "QUILL": (traits: (remove: [KnowsBikeDigit, KnowsStoreroomLetter])),
}"#;

#[track_caller]
fn assert_came_in_order(pupil: &Pupil, steps: &str) {
    let steps = Vec::from_iter(steps.split(' '));
    assert_eq!(Vec::from_iter(pupil.goals.iter().copied().filter(|goal| steps.contains(goal))), steps);
}

#[test]
fn a_year_of_shields_is_won() {
    let shields = "shields: [(at: (76, 2), score: 1), (at: (50, 2), score: 1), (at: (13, 2), score: 1)]";
    let mut remarks = Vec::new();
    for seed in 1..=2 {
        let mut pupil = Pupil::new("old_mill", &format!("{CALM}, {shields}"), seed);
        assert_eq!(pupil.goal().progress, Some(Progress::Shields { lit: 0, done: 0, all: 3 }));
        pupil.obey_until(200_000, |pupil| pupil.school.year().completed == 1);
        assert_came_in_order(
            &pupil,
            "HitShields GetLetters WriteWord WatchQuizzer WriteGuess TrySafe StopShields",
        );

        let [report] = pupil.reports.as_slice() else { panic!("{:?}", pupil.reports) };
        assert_eq!((report.outcome, report.score), (Outcome::UpAYear, pupil.school.score().points));
        assert_eq!(report.seconds, pupil.school.clock().tick / 20);
        assert_eq!(report.lines.iter().map(|(_, lines)| lines).sum::<i64>(), pupil.school.score().lines);
        assert_eq!((report.marks[0].grade, report.marks[3].grade), (Grade::A, Grade::A));

        assert_eq!(pupil.school.year().stage, ShieldStage::StartShields);
        assert!(pupil.guide().plan().iter().all(|step| !step.is_done), "{:?}", pupil.guide().plan());
        remarks.extend(pupil.remarks);
    }
    assert!(remarks.iter().any(|it| matches!(it, Remark::SafeStaysShut(wrong) if !wrong.is_empty())));
}

#[test]
fn the_frog_is_caught_by_way_of_the_bike_the_window_and_the_sherry() {
    let mut pupil = Pupil::new("summer_term", &format!("{CALM}, {ONE_HOLDER}"), 1);
    pupil.obey_until(120_000, |pupil| pupil.is_on("CupFrog"));
    assert_came_in_order(&pupil, "FindPistol FillWithWater GetDigits FreeBike OpenWindow ClimbOut ClimbGate");
    assert_came_in_order(
        &pupil,
        "RaidCabinet FillWithSherry GetStoreroomLetters GetStoreroomKey CatchFrog CupFrog",
    );
    assert!(!pupil.goals.contains(&"DeadEnd"));

    pupil.obey_until(9000, |pupil| pupil.school.hero().body.pose == Pose::RidingBike0);
    assert_eq!(pupil.school.hero().body.facing, Facing::Right);
    assert_eq!(pupil.guide().next_step().unwrap().destination.unwrap().tile, Some((158, 14).into()));
}

/// The autopilot pays no heed to the guide, and plays the games by their own rules.
#[test]
fn each_step_is_named_as_another_player_comes_to_it() {
    for (game, steps) in [
        ("old_mill", "HitShields GetLetters WriteGuess TrySafe StopShields"),
        (
            "summer_term",
            "FindPistol GetDigits FreeBike GetSherry GetStoreroomKey CatchFrog CupFrog DropFrog UnlockSafe",
        ),
    ] {
        let (mut pupil, mut autopilot) = (Pupil::new(game, "", 1), Autopilot::default());
        while pupil.reports.is_empty() {
            let input = autopilot.next_input(&pupil.school);
            pupil.tick(input);
            // It gets on with the plan in lesson time too, when the status bar has other things to say.
            let step = pupil.guide().next_step().unwrap().id.as_str();
            if !pupil.goals.contains(&step) {
                pupil.goals.push(step);
            }
        }
        assert_eq!(pupil.reports[0].outcome, Outcome::UpAYear);
        assert_came_in_order(&pupil, steps);
        assert!(!pupil.goals.contains(&"DeadEnd") && !pupil.goals.contains(&"Behave"), "{:?}", pupil.goals);
    }
}
