//! Scripts, quests and senses share one budget, which no mod can get round.

use skoolyard_content::Id;
use skoolyard_loader::testing::{expect_game, load_files};
use skoolyard_sim::{Event, Fault, Input, School};

/// A school with a crowd, each of whom has `script` for a master, and with these other files.
fn school(crowd: usize, script: &str, others: &[(&str, &str)]) -> School {
    let person = |n| {
        let (x, facing) = (30 + n % 4, ["Right", "Left"][n % 2]);
        format!(
            r#""C{n}": (name: "c", sprites: "KID", at: ({x}, 17), facing: {facing}, brain: Script("s")),"#
        )
    };
    let game = format!(
        r#"(
            floors: {{ "Ground": (x: (0, 63), y: 17) }},
            sprites: {{ "KID": (poses: {{ "WALK0": 0, "WALK1": 1, "WALK2": 2, "WALK3": 3 }}) }},
            hero: {{ "HERO": (name: "Sam", sprites: "KID", at: (2, 17)) }},
            characters: {{ {} }},
            timetable: ["Playtime"],
            lessons: {{ "Playtime": () }},
        )"#,
        String::from_iter((0..crowd).map(person))
    );
    let files = [&[("game.ron", game.as_str()), ("scripts/s.rhai", script)], others].concat();
    School::new(expect_game(&load_files(&files)), 1)
}

fn play(school: &mut School, ticks: usize) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        school.tick(Input::default());
        events.extend_from_slice(school.events());
    }
    events
}

fn printed(events: &[Event]) -> Vec<&str> {
    let texts =
        events.iter().filter_map(|it| if let Event::Printed { text, .. } = it { Some(text) } else { None });
    texts.map(String::as_str).collect()
}

fn errors(events: &[Event]) -> Vec<&str> {
    let errors = events
        .iter()
        .filter_map(|it| if let Event::ScriptError { message, .. } = it { Some(message) } else { None });
    errors.map(String::as_str).collect()
}

fn busy(work: &str) -> String {
    format!(r#"fn run(me) {{ {work}; print("ran"); task("Signal", "x") }}"#)
}

const HOARD: &str = "let big = []; big.pad(1000, #{ a: 1 });";

#[test]
fn work_on_a_large_value_counts_for_more_than_on_a_small_one() {
    for (make, work) in [
        (r#"let v = ""; v.pad(SIZE, "é")"#, "v.make_upper()"),
        (r#"this.v = ""; this.v.pad(SIZE, "é")"#, "this.v.to_lower()"),
        ("let v = []; v.pad(SIZE, 1)", "v.sort()"),
        ("let v = blob(SIZE)", "v.reverse()"),
    ] {
        let calls = |size: &str| {
            let script = busy(&format!("{}; for n in 0..1500 {{ {work} }}", make.replace("SIZE", size)));
            let events = play(&mut school(1, &script, &[]), 12);
            assert_eq!(errors(&events), [""; 0], "{work}");
            printed(&events).len()
        };
        assert!(calls("1000") * 2 < calls("2"), "{work}");
    }
}

#[test]
fn one_call_can_do_only_so_much_to_long_text() {
    let script = busy(r#"let s = ""; s.pad(2000, "é"); for n in 0..6000 { s.make_upper() }"#);
    assert!(errors(&play(&mut school(1, &script, &[]), 5))[0].contains("long text"));
}

#[test]
fn functions_that_are_charged_for_work_as_they_did() {
    let script = r#"#!/usr/bin/env rhai
        fn init(me) {
            this.list = [3, 1]; this.list.push(2); this.list.sort();
            let text = "ab"; text.replace("a", "c"); to_upper(text);
            print(`${this.list} ${text + 1} ${me.id.to_lower()} ${[task("Wait", 1)]} ${"b" in text}`);
            print(this.list.map(|n| n * 2).contains(6));
        }
        fn run(me) { const FIXED = [1]; FIXED.push(2); }"#;
    let events = play(&mut school(1, script, &[]), 5);
    assert_eq!(printed(&events)[1], "true");
    assert!(printed(&events)[0].starts_with("[1, 2, 3] cb1 c0 ["), "{:?}", printed(&events));
    assert!(errors(&events)[0].contains("constant"), "{:?}", errors(&events));
}

#[test]
fn memory_never_decides_whose_turn_it_is() {
    let turns = |copied: &str| {
        let script = busy(&format!("{HOARD} let small = 1; for n in 0..4 {{ let copy = {copied}; }}"));
        play(&mut school(1, &script, &[]), 8)
    };
    assert_eq!(turns("big"), turns("small"));
}

#[test]
fn the_calls_of_a_tick_share_their_memory() {
    let script = busy(&format!("{HOARD} for n in 0..60 {{ let copy = big; }}"));
    assert!(errors(&play(&mut school(1, &script, &[]), 5))[0].contains("128 MiB"));
}

#[test]
fn a_quest_that_doubles_its_signals_is_held_in_check_and_spares_the_others() {
    let echo = r#"(on: Signal("A"), then: [Unsignal("A"), Signal("A")])"#;
    let greedy = format!(r#"Adventure(actions: [(on: Begin, then: [Signal("A")]), {echo}, {echo}])"#);
    let modest = "Adventure(actions: [(on: Turn, then: [Win])])";
    let mut school = school(0, "", &[("quests/greedy.ron", &greedy), ("quests/modest.ron", modest)]);
    let events = play(&mut school, 60);
    assert!(events.contains(&Event::Fault { who: Id::new("greedy"), fault: Fault::Overworked }));
    assert!(events.contains(&Event::QuestEnded { quest: Id::new("modest"), won: true }));
    assert!(school.events().len() < 1000);
}

#[test]
fn a_quests_tunes_and_sentences_count_by_their_length() {
    let (notes, words) = ("(1, 0),".repeat(5000), "{moves} word ".repeat(10_000));
    let plays = format!(
        r#"Adventure(sounds: {{"t": (notes: [{notes}])}}, actions: [(on: Turn, then: [{}])])"#,
        r#"Play("t"),"#.repeat(100)
    );
    let says = format!("Adventure(actions: [(on: Turn, then: [{}])])", format!("Say({words:?}),").repeat(30));
    for quest in [plays, says] {
        let events = play(&mut school(0, "", &[("quests/q.ron", &quest)]), 21);
        let outputs =
            events.iter().filter(|it| matches!(it, Event::QuestSound { .. } | Event::QuestText { .. }));
        assert!((1..=25).contains(&outputs.count()));
        assert!(events.contains(&Event::Fault { who: Id::new("q"), fault: Fault::Overworked }));
    }
}

#[test]
fn a_crowd_takes_turns_to_look_and_a_save_keeps_its_place() {
    let mut school = school(400, "fn on_see(me, who) {}", &[]);
    let have_looked = |school: &School| school.save().to_json().matches(r#""in_sight":[""#).count();
    play(&mut school, 1);
    assert!(have_looked(&school) < 200);
    let mut loaded = School::load(school.game().clone(), school.save()).unwrap();
    assert_eq!(play(&mut loaded, 10), play(&mut school, 10));
    assert_eq!(loaded.snapshot(), school.snapshot());
    assert_eq!(have_looked(&school), 400);
}

#[test]
fn a_function_that_another_script_calls_earns_no_warning() {
    let warnings = |caller: &str| {
        let files = [("scripts/lib.rhai", "fn rung(me) {} fn on_top(me) {}"), ("scripts/user.rhai", caller)];
        let game = school(0, "", &files).game().clone();
        let mut report = skoolyard_content::Report::default();
        skoolyard_script::check(&game, &mut report);
        report.warnings()
    };
    assert_eq!(warnings(r#"import "lib" as lib; fn run(me) { lib::rung(me); lib::on_top(me) }"#), 0);
    assert_eq!(warnings("fn run(me) {}"), 2);
}
