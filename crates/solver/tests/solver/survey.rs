use skoolyard_solver::Survey;

use crate::bakery::{GONG, bakery};

const SECOND_DAY: &str =
    r#"(days: { "Again": (name: "Again", job: "Eat", ends: "10:00", goal: [Not(About("pie"))]) })"#;
const TOY: &str = r#"(
    things: { "toy": (name: "a toy", at: (50, 10)) },
    uses: { "Squeak": (label: "Squeak", on: "toy", lever: "Squeaked") },
)"#;

fn survey(changes: &[&str]) -> Survey {
    let days = 1..=bakery(changes).game().days.len();
    let mornings = Vec::from_iter(days.map(|day| {
        let mut school = bakery(changes);
        school.begin_day(day);
        school
    }));
    Survey::of(&mornings, 200_000, |_, search| search.finish())
}

#[test]
fn it_finds_each_way_and_the_lever_that_does_nothing() {
    let Survey { days, idle_levers, master_keys, .. } = survey(&[GONG, TOY]);
    assert_eq!(days[0].solutions.len(), 2);
    assert_eq!((idle_levers, master_keys), (vec!["Squeak".into()], vec![]));
}

#[test]
fn a_lever_that_is_earned_over_days_is_not_called_idle() {
    let favour = |kept| {
        format!(r#"(variables: {{ "owed": (kept: {kept}) }}, uses: {{ "Squeak": (when: [Flag("owed")]) }})"#)
    };
    let sorted = |kept| {
        let survey = survey(&[SECOND_DAY, TOY, &favour(kept)]);
        (survey.idle_levers, survey.earned_levers)
    };
    assert_eq!(sorted(true), (vec![], vec!["Squeak".into()]));
    assert_eq!(sorted(false), (vec!["Squeak".into()], vec![]));
}

#[test]
fn it_finds_a_trick_that_wins_every_day() {
    let only_on_the_first = r#"(uses: { "Bang": (when: [Day("Baking")]) })"#;
    assert_eq!(survey(&[GONG, SECOND_DAY, only_on_the_first]).master_keys, ["Ring".into()]);
}

#[test]
fn it_finds_the_day_that_has_no_solution() {
    let survey = survey(&[SECOND_DAY, r#"(uses: { "Ring": (when: [Day("Baking")]) })"#]);
    assert_eq!(Vec::from_iter(survey.days.iter().map(|day| day.failure.is_some())), [false, true]);
}
