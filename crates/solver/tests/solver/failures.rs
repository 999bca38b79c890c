use skoolyard_loader::testing;
use skoolyard_sim::{Input, School};
use skoolyard_solver::Limits;

use crate::bakery::{bakery, limits, solve};

fn complaint(school: &School, without: &[&str]) -> String {
    let text = solve(school, Limits { ticks: 60_000, ..limits(without) }).unwrap_err().to_string();
    assert!(!text.contains("impossible") && !text.contains("cannot be won"), "{text}");
    text
}

#[test]
fn it_names_whoever_kept_catching_the_hero() {
    let text = complaint(&bakery(&[]), &["Ring"]);
    for words in ["may be a way that it missed", r#"Not(About("pie"))"#, "The baker saw Pim at the pie."] {
        assert!(text.contains(words), "{words}: {text}");
    }
}

#[test]
fn it_names_a_closed_way() {
    let text = complaint(&bakery(&[r#"(links: { "Ladder": (when: [Never]) })"#]), &[]);
    assert!(text.contains("the way was closed at `Ladder`"), "{text}");
}

#[test]
fn it_names_a_condition_that_nothing_brings_about() {
    let game = r#"(variables: { "iced": () }, uses: { "Eat": (needs: [Flag("iced")]) })"#;
    let text = complaint(&bakery(&[game]), &[]);
    assert!(text.contains(r#"nothing allowed that would lead to Flag("iced")"#), "{text}");
}

#[test]
fn a_lost_day_and_a_game_with_no_actions_are_refused() {
    let mut school = bakery(&[]);
    while school.today().outcome.is_none() {
        school.tick(Input::default());
    }
    assert!(complaint(&school, &[]).contains("already lost"));
    let plain = School::new(testing::built_in("old_mill", "()"), 1);
    assert!(complaint(&plain, &[]).contains("declares no actions"));
}
