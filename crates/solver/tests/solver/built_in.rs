use skoolyard_loader::testing;
use skoolyard_sim::School;
use skoolyard_solver::Limits;

use crate::bakery::solve;

#[test]
fn every_day_is_won_and_the_first_again_without_its_lever() {
    for name in testing::assets().games() {
        let mut school = School::new(testing::built_in(&name, "()"), 11);
        let first = solve(&school, Limits::default()).unwrap();
        let second = solve(&school, Limits { without: first.levers.clone(), ..Limits::default() }).unwrap();
        assert!(second.levers.iter().all(|lever| !first.levers.contains(lever)));
        for day in 2..=school.game().days.len() {
            school.begin_day(day);
            solve(&school, Limits::default()).unwrap();
        }
    }
}

/// It has a use that hides another, a deadline, and two people to be got out of one tower.
#[test]
fn thursday_is_won_with_little_effort_whichever_lever_is_forbidden() {
    for (seed, lever) in [(703, "TeaForQuillon"), (701, "MaritThursday")] {
        let mut school = School::new(testing::built_in("springtide", "()"), seed);
        school.begin_day(4);
        solve(&school, Limits { without: vec![lever.into()], ticks: 1_000_000 }).unwrap();
    }
}
