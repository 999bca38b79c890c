//! `Someone`, which asks several things of one and the same member of a group.

use super::{load, play};

const PAIR: &str = r#"groups: { "Pair": ["COOK", "GOOSE", "FERRYMAN"] }, variables: { "n": () },"#;

fn holds(condition: &str) -> bool {
    let rule = format!(r#"rules: {{ "R": (on: Begin, when: [{condition}], then: [Set("n")]) }}"#);
    play(&format!("{PAIR} {rule}")).wait(1).variable("n") == 1
}

fn report(fields: &str) -> String {
    let loaded = load(fields, &[]);
    loaded.report.render(&loaded.sources, false)
}

#[test]
fn one_and_the_same_must_meet_every_condition() {
    assert!(holds(r#"At("Pair", "Kitchen"), Is("Pair", "bird")"#));
    assert!(!holds(r#"Someone("Pair", [At("$it", "Kitchen"), Is("$it", "bird")])"#));
    assert!(holds(r#"Someone("Pair", [At("$it", "Store"), Is("$it", "bird"), Is("$me", "HERO")])"#));
}

#[test]
fn whoever_is_away_does_not_count() {
    assert!(holds(r#"Someone("COOK", [])"#) && !holds(r#"Someone("FERRYMAN", [])"#));
}

#[test]
fn it_is_itself_again_after_an_inner_one() {
    assert!(holds(r#"Someone("GOOSE", [Someone("COOK", [At("$it", "Kitchen")]), At("$it", "Store")])"#));
}

#[test]
fn it_means_nothing_outside() {
    for when in [r#"Someone("$it", [])"#, r#"Someone("COOK", []), Laden("$it")"#] {
        assert!(
            report(&format!(r#"rules: {{ "R": (when: [{when}]) }}"#)).contains("no `$it` here"),
            "{when}"
        );
    }
}

#[test]
fn nesting_that_would_take_too_long_is_refused() {
    for (depth, is_refused) in [(2, false), (4, true), (12, true)] {
        let when = format!(r#"{}Flag("locked"){}"#, r#"Someone("dust", ["#.repeat(depth), "])".repeat(depth));
        let report = report(&format!(
            r#"things: {{ "dust": (name: "dust", count: 100) }}, rules: {{ "R": (when: [{when}]) }}"#
        ));
        assert_eq!(report.contains("tests on one tick"), is_refused, "{report}");
    }
}
