//! The mistakes that are found without playing.

use skoolyard_quest::Rules;

use crate::support::examine;

#[track_caller]
fn assert_reports(fields: &str, is_playable: bool, words: &[&str]) {
    let (rules, report) = examine(&format!("start: \"hall\",\n{fields}"), Rules::adventure);
    assert_eq!(rules.is_some(), is_playable, "{report}");
    words.iter().for_each(|word| assert!(report.contains(word), "`{word}` is missing from:\n{report}"));
}

#[test]
fn every_broken_link_is_reported_with_its_place_and_a_suggestion() {
    let fields = r#"flags: ["lit"],
rooms: {"hall": (text: "{lti}", exits: [(dir: Up, to: "hal", needs: [Not(Any([Has("torch")]))], then: [Play("wim")])])}"#;
    assert_reports(
        fields,
        false,
        &[
            "no room called `hal`",
            "test.ron:3:55",
            "did you mean `hall`?",
            "no object called `torch`",
            "did you mean `win`?",
            "did you mean `lit`?",
        ],
    );
}

#[test]
fn what_cannot_work_is_an_error() {
    for (fields, message) in [
        (r#"rooms: {"hall": (), "hall": ()}"#, "the room `hall` is given twice"),
        (r#"rooms: {"hall": ()}, messages: {Won: "A", Won: "B"}"#, "the message `Won` is given twice"),
        (r#"rooms: {"hall": (variants: [(when: [Not(Chance(5))])])}"#, "only in actions and exits"),
        (r#"rooms: {"hall": (actions: [(on: Turn)])}"#, "can have `on`"),
        (r#"rooms: {"hall": (text: "a { b")}"#, "not closed"),
        (r#"rooms: {"hall": ()}, actions: [(say: "Hello")]"#, "nothing sets this action off"),
        (r#"rooms: {"hall": ()}, actions: [(verbs: ["the"])]"#, "cannot type `the`"),
        (r#"rooms: {"hall": ()}, actions: [(on: Turn, then: [TravelRandom([])])]"#, "at least one room"),
        (r#"rooms: {"hall": ()}, actions: [(on: Bell)]"#, "outside the school"),
        (r#"rooms: {"hall": ()}, actions: [(on: Turn, when: [Playtime])]"#, "outside the school"),
        (r#"rooms: {"hall": ()}, actions: [(on: Turn, then: [Lines(5)])]"#, "outside the school"),
        (r#"rooms: {"hall": ()}, timers: {"t": ()}"#, "has no stages"),
        (r#"rooms: {"hall": ()}, sounds: {"s": (notes: [(440, 4000000000)])}"#, "too long"),
        (r#"actions: [(on: Enter("hall"))]"#, "no room called `hall`"),
    ] {
        assert_reports(fields, false, &[message]);
    }
}

#[test]
fn an_action_or_exit_behind_a_broader_one_is_hidden() {
    let fields = r#"flags: ["f"], rooms: {"hall": (exits: [(dir: Up), (dir: Up, when: [Flag("f")], to: "hall")])},
objects: {"cup": (actions: [(verbs: ["take"]),
(verbs: ["get"], when: [Flag("f")])])}"#;
    assert_reports(fields, true, &["this exit is hidden", "this action is hidden", "test.ron:4:10"]);
}

#[test]
fn an_action_with_a_verb_or_second_noun_of_its_own_is_not_hidden() {
    let fields = r#"start: "hall", rooms: {"hall": ()}, objects: {"cup": (actions: [
        (verbs: ["tap"], when: [Chance(50)]), (verbs: ["tap"], when: [Chance(50)]),
        (verbs: ["rub"]), (verbs: ["rub", "polish"]), (verbs: ["rub"], with: "cup")])}"#;
    assert_eq!(examine(fields, Rules::adventure).1, "");
}

#[test]
fn every_stock_reply_is_listed() {
    let refusal =
        serde_json::from_str::<skoolyard_content::adventure::Message>("\"\"").unwrap_err().to_string();
    let names = skoolyard_quest::stock::MESSAGES.map(|message| format!("`{message:?}`")).join(", ");
    assert!(refusal.contains(&format!("one of {names} at")), "{refusal}");
}
