//! Variables, rules, and the commands that speak their language.

use skoolyard_sim::Event;

use super::{cook_does, play};

fn with_rules(rules: &str) -> String {
    format!(r#"variables: {{ "n": () }}, rules: {{ {rules} }},"#)
}

#[test]
fn a_rule_acts_each_time_that_it_comes_true_unless_once() {
    for (once, times) in [(false, 2), (true, 1)] {
        let mut scene =
            play(&with_rules(&format!(r#""R": (when: [In("Store")], once: {once}, then: [Add("n", 1)])"#)));
        assert_eq!(scene.go("55 17").go("36 17").wait(40).variable("n"), times);
    }
}

#[test]
fn a_rule_repeats_while_it_holds() {
    let mut scene = play(&with_rules(r#""R": (when: [Before("7:10")], repeat: 20, then: [Add("n", 1)])"#));
    assert_eq!(scene.wait(300).variable("n"), 5);
}

#[test]
fn a_rule_that_sets_itself_off_acts_once_a_tick() {
    let mut scene = play(&with_rules(
        r#""First": (then: [Signal("Go")]),
        "Again": (on: Signal("Go"), then: [Add("n", 1), Unsignal("Go"), Signal("Go")])"#,
    ));
    assert_eq!(scene.wait(14).variable("n"), 10);
}

#[test]
fn a_rule_knows_where_a_stimulus_came_from() {
    let mut scene =
        play(&with_rules(r#""R": (on: Stimulus("gong"), then: [Say("$me rang $it by $hamper")])"#));
    let told = Event::Told { text: "Pim rang the gong by the hamper".into() };
    assert!(scene.go("gong").tap("USE").events.contains(&told));
}

#[test]
fn a_variable_keeps_within_its_range() {
    let mut scene = play(
        r#"variables: { "n": (range: (-3, 7)), "low": (range: (-3, 7)) },
        rules: { "R": (on: Begin, then: [Add("n", 2147483647), Add("n", 2147483647), SetTo("low", -9)]) }"#,
    );
    assert_eq!((scene.wait(1).variable("n"), scene.variable("low")), (7, -3));
}

#[test]
fn steps_skip_stop_and_wait_alike_in_a_duty_and_in_a_call() {
    let steps = r#"SkipUnless([Never], 1), Remark(["skipped"]), SkipUnless([], 1), Remark(["one"]),
        WaitFor([After("7:10")]), Do([If([Before("7:10")], [Remark("$me", ["early"])], [Remark("$me", ["two"])])]),
        StopUnless([Never]), Remark(["stopped"]), SkipUnless([Never], 1), Remark(["last"])"#;
    assert_eq!(play(&cook_does(steps)).wait(200).remarks(), ["one", "two"]);
    let called = format!(r#"{} lists: {{ "L": [{steps}] }}"#, cook_does(r#"Call("L"), Remark(["back"])"#));
    assert_eq!(play(&called).wait(200).remarks(), ["one", "two", "back"]);
}

#[test]
fn remarks_come_in_turn() {
    let mut scene = play(&cook_does(r#"Remark(["a", "b"]), Wait(50), Restart"#));
    assert_eq!(scene.wait(140).remarks(), ["a", "b", "a"]);
}

#[test]
fn the_hero_can_be_sent_and_then_has_his_keys_again() {
    let mut scene =
        play(&(cook_does(r#"Do([Send("HERO", "Come")])"#) + r#"lists: { "Come": [Approach("$it")] }"#));
    assert_eq!(scene.wait(10).keys("1 RIGHT 30\n100 END").at("HERO"), (22, 17));
    assert!(scene.keys("1 RIGHT 20").at("HERO").0 > 24);
}

#[test]
fn names_cannot_swell_a_sentence_without_end() {
    let (name, words) = ("n".repeat(4000), "$me".repeat(1000));
    let cook = format!(r#"characters: {{ "COOK": (name: "{name}") }}"#);
    let mut scene = play(&(cook_does(&format!(r#"Remark(["{words}"])"#)) + cook.as_str()));
    assert!((16_000..32_000).contains(&scene.wait(10).remarks()[0].len()));
}
