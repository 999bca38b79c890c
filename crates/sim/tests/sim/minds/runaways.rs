//! A script that goes wrong is stopped and reported, and the game goes on.

use skoolyard_sim::Event;

use super::{mastered, once};

#[test]
fn a_master_that_goes_wrong_is_reported_once_and_follows_the_timetable() {
    for (body, cause) in [
        ("loop {}", "operations"),
        ("run(me)", "nested"),
        ("let s = \"x\"; loop { s += s; }", "too large"),
        ("let a = [1]; loop { a += a; }", "too large"),
        ("this.a = [1]; loop { this.a = [this.a, this.a]; }", "too large"),
        (
            "let a = []; a.pad(999, 0); a.map(|x| { let b = []; b.pad(999, 0); b.map(|y| 0); 0 })",
            "operations",
        ),
        ("let f = Fn(\"run\"); loop { f = f.curry(f); }", "curried"),
        ("let f = Fn(\"run\"); loop { f = curry(f, \"some text\"); }", "too large"),
        ("let key = \"\"; key.pad(4000, 'x'); for n in 0..99 { this[key + n] = 1; }", "keys"),
        ("throw \"oops\"", "oops"),
        ("let n = 0; 1 / n", "zero"),
        ("this.n += 1;", "never set"),
        ("if this.done { print(1) }", "never set"),
        ("Say(\"Hello\")", "task(\"Say\""),
        ("shout(\"Hello\", 1)", "no `shout` that takes (string, number)"),
        ("sleep(100)", "cannot sleep"),
        ("let path = \"../\" + me.id; import path as x; 1", "no script called"),
        ("this.me = me;", "cannot be saved"),
        ("this = 1;", "must stay a map"),
        ("42", "must return an activity"),
        ("loop { me.signal(\"x\"); }", "changes at most"),
        ("me.sees(me.id + \"2\")", "no character"),
        ("let far = me.id; task(\"GoToXY\", far)", "not the arguments"),
    ] {
        let stage = mastered(&format!("\nfn run(me) {{ {body} }}")).with("settings: (lesson_length: 80)");
        let mut scene = stage.put("QUILL", (40, 17), "Right", "GoToXY(45, 17),").play();
        assert_eq!(scene.wait(70).at("QUILL"), (45, 17), "{body}");
        let errors = scene.wait(200).errors();
        assert!(
            matches!(errors[..], [("master.rhai", 2, message)] if message.contains(cause)),
            "{body}: {errors:?}"
        );
    }
}

/// Fills `big` with values that Rhai takes to be small.
const HOARDS: [&str; 3] = [
    r#"let key = ""; key.pad(4000, 'x'); let big = #{}; for n in 0..1000 { big[key + n] = 1; }"#,
    r#"let text = ""; text.pad(4000, 'x'); let big = []; big.pad(1000, task("Say", text));"#,
    r#"let big = []; big.pad(1000, #{ a: 1 });"#,
];

#[test]
fn a_script_that_copies_and_copies_is_stopped_whatever_it_copies() {
    for hoard in HOARDS {
        for copying in ["loop { let copy = big; }", "loop { try { throw big } catch {} }"] {
            let scene = mastered(&format!("fn run(me) {{ {hoard} {copying} }}")).play();
            assert!(scene.errors()[0].2.contains("128 MiB"), "{hoard} {copying}: {:?}", scene.errors());
        }
    }
}

#[test]
fn a_hoard_cannot_be_hidden_in_a_curried_function() {
    for hoard in HOARDS {
        let scene =
            mastered(&format!(r#"fn run(me) {{ {hoard} [].pad(1000, Fn("run").curry(big)); }}"#)).play();
        assert!(scene.errors()[0].2.contains("128 KiB"), "{hoard}: {:?}", scene.errors());
    }
}

#[test]
fn the_changes_of_a_call_that_goes_wrong_are_discarded() {
    let master =
        r#"fn init(me) { this.n = 1; } fn run(me) { this.n = 2; me.signal("x"); print("x"); throw "no" }"#;
    let scene = mastered(master).play();
    assert_eq!((scene.school.signals(), scene.printed()), (&[][..], vec![]));
    assert!(scene.school.save().to_json().contains(r#""this":{"n":1}"#));
}

#[test]
fn a_worker_that_goes_wrong_fails_and_its_master_carries_on() {
    let worker = "fn start(me) {\n helper() }\n fn helper() {\n throw 7 }\n fn stop(me, why) { print(why); }";
    let mut scene = mastered(&once(r#"task("worker")"#)).script("worker", worker).play();
    assert_eq!(scene.wait(10).printed(), ["failed", "again"]);
    assert_eq!(scene.errors(), [("worker.rhai", 4, "7")]);
}

#[test]
fn a_worker_that_is_its_own_step_is_stopped() {
    let mut scene =
        mastered(&once(r#"task("mirror")"#)).script("mirror", r#"fn start(me) { task("mirror") }"#).play();
    assert!(scene.wait(60).errors()[0].2.contains("nested"));
    assert_eq!(scene.printed(), ["again"]);
}

#[test]
fn a_master_that_only_picks_what_takes_no_time_cannot_hog_a_tick() {
    let mut scene = mastered(r#"fn run(me) { task("Signal", "x") }"#).play();
    for _ in 0..50 {
        assert!(
            scene.wait(1).school.events().iter().filter(|it| matches!(it, Event::Started { .. })).count()
                <= 16
        );
    }
    assert_eq!(scene.errors(), []);
}

#[test]
fn constants_that_double_are_stopped_in_play_and_not_worked_out_beforehand() {
    for double in ["[N, N]", "`${N}${N}`"] {
        let constant = |n: u32| format!("const c{} = {};", n + 1, double.replace('N', &format!("c{n}")));
        let script =
            format!("const c0 = \"x\"; {} fn run(me) {{}}", String::from_iter((0..60).map(constant)));
        assert!(mastered(&script).play().errors()[0].2.contains("too large"));
    }
}

#[test]
fn a_function_can_be_curried() {
    let script = format!("fn add(a, b) {{ a + b }} {}", once(r#"print([1, 2].map(Fn("add").curry(5)));"#));
    assert_eq!(mastered(&script).play().printed(), ["[6, 7]"]);
}

#[test]
fn a_command_with_wild_arguments_ends_or_goes_on_harmlessly() {
    for arguments in [r#""GoToXY", MOST, -MOST"#, r#""SetClock", -MOST"#, r#""Grow", MOST, -MOST, 0"#] {
        let task = format!("task({})", arguments.replace("MOST", &i32::MAX.to_string()));
        let mut scene = mastered(&once(&task)).play();
        assert_eq!(scene.wait(50).at("QUILL"), (40, 17), "{arguments}");
    }
}
