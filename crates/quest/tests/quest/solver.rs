//! What the solver finds, and what it admits that it has not.

use skoolyard_quest::{Budget, Ending, Findings, Route, Session, Verdict, solve};

use crate::support::rules;

fn findings(fields: &str) -> Findings {
    solve(&rules(fields), Budget::default(), &mut |_| {})
}

/// The winning route, which must replay to a win.
#[track_caller]
fn win(fields: &str) -> Route {
    let Verdict::Won { route, .. } = findings(fields).verdict else { panic!("no win") };
    let (mut session, _) = Session::begin(rules(fields), route.seed.unwrap_or(99), None);
    route.commands.iter().for_each(|command| drop(session.answer(command)));
    assert_eq!((session.status().ending, session.status().moves as usize), (Some(Ending::Won), route.moves));
    route
}

#[test]
fn several_things_are_taken_in_one_move_when_time_is_short() {
    let route = win(
        r#"start: "a", rooms: {"a": (exits: [(dir: Out, to: "b", needs: [Has("x1"), Has("x2")], then: [Win])]), "b": ()},
        objects: {"x1": (at: ["a"], portable: true), "x2": (at: ["a"], portable: true)},
        timers: {"t": (stages: [(after: 2, then: [Die])])}, actions: [(on: Begin, then: [Start("t")])]"#,
    );
    assert_eq!(route.commands, ["take x1 and x2", "out"]);
}

#[test]
fn a_race_against_the_keys_is_typed_briefly() {
    let route = win(r#"start: "a", rooms: {"a": (exits: [(dir: North, to: "b")]), "b": ()},
        objects: {"cup": (names: ["trophy", "cup"], at: ["b"], portable: true)},
        timers: {"t": (per_key: true, stages: [(after: 9, then: [Die])])},
        actions: [(on: Begin, then: [Start("t")]), (on: Turn, when: [Has("cup")], then: [Win])]"#);
    assert_eq!(route.commands, ["n", "get cup"]);
}

#[test]
fn a_win_that_needs_luck_comes_with_a_seed_and_a_sure_one_is_preferred() {
    let lucky =
        r#"start: "a", rooms: {"a": ()}, actions: [(verbs: ["bet"], needs: [Chance(2)], then: [Win]),]"#;
    assert!(win(lucky).seed.is_some());
    assert_eq!(win(&lucky.replace(",]", r#", (verbs: ["work"], then: [Win])]"#)).commands, ["work"]);
}

#[test]
fn the_answer_to_which_is_part_of_the_route() {
    let route = win(r#"start: "a", rooms: {"a": ()}, objects: {
        "k1": (names: ["key"], at: ["a"], portable: true), "k2": (names: ["key"], at: ["a"], portable: true)},
        actions: [(on: Turn, when: [Has("k2"), Not(Has("k1"))], then: [Win])]"#);
    assert_eq!(route.commands, ["take key", "2"]);
}

const KEY: &str = r#"start: "a", carrying: ["key"],
    rooms: {"a": (exits: [(dir: Out, to: "b", needs: [Has("key")], then: [Win])]), "b": (points: 0)},
    objects: {"key": (portable: true, actions: [(verbs: ["eat"], then: [Remove("key")])])},
    timers: {"dusk": (stages: [(after: 5, then: [Die])])}, actions: [(on: Begin, then: [Start("dusk")])]"#;

#[test]
fn a_lost_key_is_a_dead_end_but_running_out_of_time_is_not() {
    let findings = findings(KEY);
    assert_eq!(Vec::from_iter(findings.dead_ends.iter().map(|it| it.route.commands.join(". "))), ["eat key"]);
    assert_eq!(findings.unproved, [""; 0]);
}

#[test]
fn leaving_something_behind_a_door_that_shuts_for_good_is_found_with_little_search() {
    let vault = rules(
        r#"start: "hall", flags: ["used"],
        rooms: {
            "hall": (exits: [(dir: In, to: "vault", needs: [Running("door")]), (dir: Out, to: "hall", needs: [Has("gem")], then: [Win])]),
            "vault": (exits: [(dir: Out, to: "hall")]),
        },
        objects: {"gem": (portable: true)}, timers: {"door": (stages: [(after: 30)])},
        actions: [
            (verbs: ["knock"], when: [Not(Flag("used"))], then: [Start("door")]),
            (on: Enter("vault"), when: [Not(Flag("used"))], then: [Set("used"), Take("gem")]),
        ]"#,
    );
    let findings = solve(&vault, Budget { leavings: 40, untidy: 0, ..Budget::default() }, &mut |_| {});
    assert_eq!(findings.dead_ends[0].route.commands[..4], ["knock", "in", "drop gem", "out"]);
}

#[test]
fn what_can_never_be_reached_is_named() {
    let findings = findings(
        r#"start: "a", flags: ["left", "right"],
        rooms: {"a": (exits: [(dir: In, to: "vault", needs: [Flag("left"), Flag("right")])]), "vault": ()},
        objects: {"gold": (at: ["vault"])},
        actions: [
            (verbs: ["left"], then: [Set("left"), Clear("right")]), (verbs: ["right"], then: [Set("right"), Clear("left")]),
            (verbs: ["gloat"], needs: [In("vault")], then: [Points("rich", 9), Win]), (verbs: ["fly"], needs: [Never]),
        ]"#,
    );
    assert_eq!(findings.verdict, Verdict::Impossible);
    assert_eq!(
        Vec::from_iter(findings.unreached.iter().map(|it| it.message.as_str())),
        [
            "the room `vault` can never be reached",
            "the object `gold` can never be reached",
            "the action `gloat` of the adventure can never succeed",
            "the points `rich` can never be earned",
        ]
    );
}

#[test]
fn a_search_past_its_budget_shows_progress_and_claims_nothing() {
    let far = rules(
        r#"start: "a", flags: ["n"], rooms: {"a": ()},
        actions: [(verbs: ["count"], then: [Add("n", 1)]), (on: Turn, when: [AtLeast("n", 1000000)], then: [Win])]"#,
    );
    let mut reports = 0;
    let findings =
        solve(&far, Budget { win: 60_000, tidy: 0, leavings: 0, untidy: 0 }, &mut |_| reports += 1);
    assert_eq!((&findings.verdict, findings.unreached.len()), (&Verdict::Unknown, 0));
    assert!(reports > 0 && findings.to_string().contains("unproved:\n  - that it can be won"));
}

#[test]
fn with_too_many_states_for_a_shortest_win_some_win_is_still_found() {
    let list = |each: fn(u32) -> String| String::from_iter((0..40).map(each));
    let (flags, all_set) = (list(|n| format!(r#""f{n}","#)), list(|n| format!(r#"Flag("f{n}"),"#)));
    let switches = list(|n| format!(r#"(verbs: ["flip{n}"], then: [Set("f{n}")]),"#));
    let rules = rules(&format!(
        r#"start: "a", rooms: {{"a": ()}}, flags: [{flags}], actions: [{switches} (on: Turn, when: [{all_set}], then: [Win])]"#
    ));
    let findings = solve(&rules, Budget { win: 30_000, tidy: 0, leavings: 0, untidy: 0 }, &mut |_| {});
    assert!(matches!(findings.verdict, Verdict::Won { route: Route { moves: 40, .. }, is_shortest: false }));
}

#[test]
fn an_adventure_with_no_win_is_a_tour() {
    assert_eq!(findings(r#"start: "a", rooms: {"a": ()}"#).verdict, Verdict::Tour);
}

#[test]
fn moves_that_run_many_rules_use_up_more_of_the_budget() {
    let states = |turns: usize| {
        let busywork = r#"(on: Turn, say: "Tick."),"#.repeat(turns);
        let rules = rules(&format!(
            r#"start: "a", rooms: {{"a": ()}}, flags: ["n"],
            actions: [{busywork} (verbs: ["count"], then: [Add("n", 1)]), (on: Turn, when: [AtLeast("n", 99999)], then: [Win])]"#
        ));
        solve(&rules, Budget { win: 3000, tidy: 0, leavings: 0, untidy: 0 }, &mut |_| {}).states
    };
    assert!(states(500) < states(0) / 10);
}

#[test]
fn a_state_with_too_many_commands_is_left_unfinished_and_nothing_is_claimed_of_it() {
    let coins = String::from_iter((0..9000).map(|n| format!(r#""coin{n}": (at: ["a"], portable: true),"#)));
    let findings = findings(&format!(r#"start: "a", rooms: {{"a": ()}}, objects: {{{coins}}}"#));
    assert!(findings.states < 9000 && findings.unreached.is_empty() && !findings.unproved.is_empty());
}
