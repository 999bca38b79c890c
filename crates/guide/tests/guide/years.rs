//! Doing just what the guide says is enough to get through a year.

use skoolyard_guide::{Grade, Outcome, Progress, Remark};
use skoolyard_sim::Stage;

use crate::pupil::{CALM, Pupil};

#[track_caller]
fn assert_came_in_order(pupil: &Pupil, steps: &str) {
    let steps = Vec::from_iter(steps.split(' '));
    assert_eq!(Vec::from_iter(pupil.goals.iter().copied().filter(|goal| steps.contains(goal))), steps);
}

#[test]
fn a_year_of_shields_is_won() {
    let shields = "shields: [(at: (47, 2), score: 1), (at: (78, 2), score: 1), (at: (6, 2), score: 1)]";
    let mut remarks = Vec::new();
    for seed in 1..=2 {
        let mut pupil = Pupil::new("skool_daze", &format!("{CALM}, {shields}"), seed);
        assert_eq!(pupil.goal().progress, Some(Progress::Shields { lit: 0, done: 0, all: 3 }));
        pupil.obey_until(400_000, |pupil| pupil.school.year().completed == 1);
        assert_came_in_order(
            &pupil,
            "HitShields GetLetters WriteWord WatchQuizzer WriteGuess TrySafe StopShields",
        );

        let [report] = pupil.reports.as_slice() else { panic!("{:?}", pupil.reports) };
        assert_eq!((report.outcome, report.score), (Outcome::UpAYear, pupil.school.score().points));
        assert_eq!(report.seconds, pupil.school.clock().tick / 20);
        assert_eq!(report.lines.iter().map(|(_, lines)| lines).sum::<i64>(), pupil.school.score().lines);
        assert_eq!((report.marks[0].grade, report.marks[3].grade), (Grade::A, Grade::A));

        assert_eq!(pupil.school.year().stage, Stage::StartShields);
        assert!(pupil.guide().plan().iter().all(|step| !step.is_done), "{:?}", pupil.guide().plan());
        remarks.extend(pupil.remarks);
    }
    assert!(remarks.iter().any(|it| matches!(it, Remark::SafeStaysShut(wrong) if !wrong.is_empty())));
}

#[test]
fn the_frog_is_caught_by_way_of_the_bike_the_window_and_the_sherry() {
    let mut pupil = Pupil::new("back_to_skool", CALM, 1);
    pupil.obey_until(600_000, |pupil| pupil.is_on("CupFrog"));
    assert_came_in_order(&pupil, "FindPistol FillWithWater GetDigits FreeBike OpenWindow ClimbOut ClimbGate");
    assert_came_in_order(
        &pupil,
        "RaidCabinet FillWithSherry GetStoreroomLetters GetStoreroomKey CatchFrog CupFrog",
    );
    assert!(!pupil.goals.contains(&"DeadEnd"));
}
