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
        ("throw \"oops\"", "oops"),
        ("let n = 0; 1 / n", "zero"),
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
        let mut scene = stage.put("CREAK", (40, 17), "Right", "GoToXY(45, 17),").play();
        assert_eq!(scene.wait(70).at("CREAK"), (45, 17), "{body}");
        let errors = scene.wait(200).errors();
        assert!(
            matches!(errors[..], [("master.rhai", 2, message)] if message.contains(cause)),
            "{body}: {errors:?}"
        );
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
fn a_script_can_use_another() {
    let stage =
        mastered(&format!("import \"words\" as words;\n{}", once(r#"task("Say", words::greeting())"#)));
    assert_eq!(
        stage.script("words", r#"fn greeting() { "Good day" }"#).play().speech("CREAK"),
        Some("Good day")
    );
}
