use skoolyard_content::language::Time;
use skoolyard_sim::{Destination, Input};
use skoolyard_solver::{Limits, Search};

use crate::bakery::{GONG, bakery, limits, solve, uses};

fn uses_with(changes: &[&str]) -> Vec<&'static str> {
    uses(&solve(&bakery(changes), limits(&[])).unwrap())
}

#[test]
fn a_guard_is_lured_away_and_nothing_else_is_done() {
    assert_eq!(uses_with(&[]), ["Ring", "Eat"]);
}

#[test]
fn a_forbidden_lever_is_left_alone() {
    for (forbidden, other) in [("Ring", "Bang"), ("Bang", "Ring")] {
        let plan = solve(&bakery(&[GONG]), limits(&[forbidden])).unwrap();
        assert_eq!(plan.levers, [other.into()]);
    }
}

#[test]
fn a_lever_is_found_wherever_a_mod_puts_it() {
    let plan = solve(&bakery(&[r#"(things: { "bell": (at: (44, 10)) })"#]), limits(&[])).unwrap();
    assert!(plan.steps.iter().any(|step| step.at.y == 10 && step.at.x > 40), "{:?}", plan.steps);
}

#[test]
fn a_gap_in_a_routine_is_waited_for() {
    let lunch =
        r#"(routines: { "BAKER": { "Lunch": (from: "9:00", until: "9:40", steps: [GoTo("Yard")]) } })"#;
    let plan = solve(&bakery(&[lunch]), limits(&["Ring"])).unwrap();
    assert_eq!(uses(&plan), ["Eat"]);
    assert!(plan.steps.last().unwrap().time >= Time(9 * 60));
}

#[test]
fn locked_doors_are_opened_in_turn() {
    let locks = r#"(
        doors: {
            "Inner": (x: 22, rows: (10, 13), shut: true, when: [Has("brass")]),
            "Outer": (x: 40, rows: (10, 13), shut: true, when: [Has("iron")]),
        },
        things: {
            "bell": (at: (16, 10)),
            "brass": (name: "a brass key", at: (50, 10), tags: ["key"], bulk: (size: Small)),
            "iron": (name: "an iron key", at: (50, 17), tags: ["key"], bulk: (size: Small)),
        },
        uses: { "Pocket": (label: "Pocket", on: "key", when: [Loose("$it")], then: [Take("$it")]) },
    )"#;
    assert_eq!(uses_with(&[locks]), ["Pocket", "Pocket", "Ring", "Eat"]);
}

#[test]
fn uses_that_take_the_same_key_first_are_got_out_of_the_way() {
    let wrapped = r#"(uses: {
        "Untie": (label: "Untie", on: "bell", priority: 3, when: [Not(Used("Untie"))], say: "Knots."),
        "Unwrap": (label: "Unwrap", on: "bell", priority: 2, when: [Not(Used("Unwrap"))], say: "Paper."),
        "Dust": (label: "Dust", on: "bell", priority: 1, when: [Not(Used("Dust"))], say: "Achoo."),
    })"#;
    let plan = solve(&bakery(&[wrapped]), Limits { ticks: 10_000, ..limits(&[]) }).unwrap();
    assert_eq!(uses(&plan), ["Untie", "Unwrap", "Dust", "Ring", "Eat"]);
}

#[test]
fn several_guards_are_lured_away_at_once() {
    let guards = Vec::from_iter((0..5).map(|n| {
        let (post, bell) = (9 + n, 20 + 4 * n);
        format!(
            r#"(
                characters: {{ "COOK{n}": (name: "A cook", sprites: "FOLK", at: ({post}, 17), traits: [NeverRuns]) }},
                routines: {{ "COOK{n}": {{ "Stir": (from: "7:00", steps: [GoToXY({post}, 17), Face(Left)]) }} }},
                things: {{ "horn{n}": (name: "a horn", at: ({bell}, 17), reach: 1) }},
                uses: {{ "Blow{n}": (label: "Blow", on: "horn{n}", lever: "Blew", then: [Emit("toot{n}", "$it")]) }},
                stimuli: {{ "toot{n}": (name: "a horn", sense: Sound, strength: 60) }},
                heeds: {{ "COOK{n}": {{
                    "Guard": (notices: "loitering", after: 10, then: [Lose("$me saw $it at the pie.")]),
                    "Answer": (notices: "toot{n}", steps: [GoTo("Yard"), Wait(100)]),
                }} }},
            )"#
        )
    }));
    let school = bakery(&Vec::from_iter(guards.iter().map(String::as_str)));
    assert_eq!(solve(&school, Limits { ticks: 60_000, ..limits(&[]) }).unwrap().levers.len(), 6);
}

#[test]
fn a_step_hurries_only_if_it_has_to() {
    let running = r#"(actions: { "RUN": (label: "Run", keys: ["ShiftLeft"], speed: 200) })"#;
    let plan = solve(&bakery(&[running]), limits(&[])).unwrap();
    assert!(plan.steps.iter().all(|step| !step.hurries), "{:?}", plan.steps);

    let unguarded = r#"(heeds: { "BAKER": { "Guard": None } }, things: { "pie": (at: (58, 17)) })"#;
    let walked = solve(&bakery(&[running, unguarded]), limits(&[])).unwrap().steps[0].time;
    let early = format!(r#"(days: {{ "Baking": (ends: "{}") }})"#, Time(walked.0 - 2));
    assert!(solve(&bakery(&[running, unguarded, &early]), limits(&[])).unwrap().steps[0].hurries);
}

#[test]
fn no_step_hurries_in_a_game_with_no_key_for_it() {
    // With so few ticks there are none left to tidy up with.
    let plans = (1..40).filter_map(|it| solve(&bakery(&[]), Limits { ticks: it * 200, ..limits(&[]) }).ok());
    let steps = Vec::from_iter(plans.flat_map(|plan| plan.steps));
    assert!(!steps.is_empty() && steps.iter().all(|step| !step.hurries), "{steps:?}");
}

#[test]
fn a_step_says_who_would_end_the_day_without_it() {
    let plan = solve(&bakery(&[]), limits(&[])).unwrap();
    let foiled = plan.steps.iter().map(|step| step.foils.map(|who| who.as_str()));
    assert_eq!(Vec::from_iter(foiled), [Some("BAKER"), None], "{:?}", plan.steps);
}

#[test]
fn the_percentage_only_rises_and_ends_at_a_hundred() {
    for without in [&[][..], &["Ring"]] {
        let mut search = Search::new(&bakery(&[]), Limits { ticks: 8000, ..limits(without) });
        let told = Vec::from_iter(std::iter::from_fn(|| search.work(50).is_none().then(|| search.percent())));
        assert!(told.is_sorted() && told.iter().any(|it| (1..100).contains(it)), "{told:?}");
        assert_eq!((told.first(), told.last()), (Some(&0), Some(&100)));
    }
}

#[test]
fn a_step_names_what_it_is_done_to() {
    let school = bakery(&[r#"(uses: { "Ring": (label: "Ring $it") })"#]);
    let plan = solve(&school, limits(&[])).unwrap();
    let steps = Vec::from_iter(plan.steps.iter().map(|it| it.deed.describe(school.game()).to_string()));
    assert!(steps.iter().any(|it| it.starts_with("Ring the bell (lever")), "{steps:?}");
}

#[test]
fn a_count_is_reached_one_at_a_time() {
    let winding = r#"(
        variables: { "turns": (range: (0, 9)) },
        things: { "crank": (name: "the crank", at: (50, 10)) },
        uses: {
            "Wind": (label: "Wind", on: "crank", then: [Add("turns", 1)]),
            "Ring": (needs: [AtLeast("turns", 9)]),
        },
    )"#;
    assert_eq!(uses_with(&[winding]), [&["Wind"; 9][..], &["Ring", "Eat"]].concat());
}

#[test]
fn a_load_is_carried_to_where_the_goal_wants_it() {
    let delivery = r#"(
        locations: { "Sill": (50, 10) },
        things: { "pie": (bulk: (size: Big)) },
        stimuli: { "loitering": (when: [Never]) },
        days: { "Baking": (goal: [At("pie", "Sill"), Loose("pie")]) },
        uses: {
            "Eat": (when: [Loose("$it")], needs: [Not(Sees("BAKER", "$me"))], then: [Take("$it")]),
            "SetDown": (label: "Put down", on: "pie", when: [Has("$it")], then: [Drop("$it")]),
        },
    )"#;
    assert_eq!(uses_with(&[delivery]), ["Ring", "Eat", "SetDown"]);
}

#[test]
fn an_errand_is_followed_through_to_its_effect() {
    let friend = r#"(
        variables: { "ordered": () },
        characters: { "PAL": (name: "Pal", sprites: "FOLK", at: (45, 10)) },
        lists: { "Order": [GoTo("Yard"), Wait(60), Do([Set("ordered")])] },
        rules: { "Sold": (when: [Flag("ordered")], then: [Win]) },
        uses: {
            "Eat": (when: [Never]),
            "Ask": (label: "Ask", on: "PAL", lever: "Asked", then: [Send("$it", "Order")]),
        },
    )"#;
    assert_eq!(uses_with(&[friend]), ["Ask"]);
}

#[test]
fn it_starts_from_wherever_the_hero_is() {
    let mut school = bakery(&[]);
    let first = solve(&school, limits(&[])).unwrap();
    (1..=first.steps[0].tick).for_each(|tick| school.tick(first.input_at(tick)));
    let rest = solve(&school, limits(&[])).unwrap();
    assert_eq!((uses(&rest), rest.levers.len()), (vec!["Eat"], 0));

    // In mid-stride, on his way somewhere else.
    let mut school = bakery(&[]);
    school.tick(Input { go: Some(Destination::Named("Yard".into())), ..Input::default() });
    (0..41).for_each(|_| school.tick(Input::default()));
    assert_eq!(uses(&solve(&school, limits(&[])).unwrap()), ["Ring", "Eat"]);
}

#[test]
fn the_answer_does_not_depend_on_the_slices() {
    let school = bakery(&[GONG]);
    let whole = Search::new(&school, limits(&[])).finish();
    for slice in [1, 97, 5000] {
        let mut search = Search::new(&school, limits(&[]));
        assert_eq!(std::iter::repeat_with(|| search.work(slice)).flatten().next().unwrap(), whole);
    }
}
