//! What `check` finds in scripts.

use super::mastered;

#[test]
fn each_slip_is_named_with_its_file_and_line() {
    for (script, words) in [
        ("fn run(me) {\n let = 1; }", &["variable"][..]),
        ("fn run(me) {\n 1.5 }", &["numbers are whole"]),
        ("const N = 1; fn run(me) {\n N }", &["global::N"]),
        ("fn run(me) {\n print('hello') }", &["double quotes"]),
        ("fn run(me) {\n print(\u{a0}1) }", &["looks like a space"]),
        ("fn run(me) {\n eval(\"1\") }", &["eval"]),
        ("fn run(me) {\n mee.done() }", &["mee"]),
        ("\nfn on_hit(me) {}", &["fn on_hit(me, by)"]),
        ("\nfn on_bel(me, lesson) {}", &["never calls", "on_bell"]),
        ("fn run(me) {\n task(\"GoTo\", \"Gymn\") }", &["Gymn", "`Gym`"]),
        ("fn run(me) {\n [task(\"Aproach\", me.id).within(5)] }", &["`Approach`"]),
        ("fn run(me) {\n task(\"GoTo\") }", &["not the arguments"]),
        ("fn run(me) {\n me.queue(task(\"echo\", 1)); }", &["takes 2", "given 1"]),
        ("fn run(me) {\n if me.sees(\"HREO\") { } }", &["`HERO`"]),
        ("fn init(me) {\n me.after(5, \"x\"); }", &["only fill `this`", "me.after"]),
        ("fn run(me) {\n me.sigal(\"x\"); }", &["`signal`"]),
        ("fn run(me) {\n print(me.romm); }", &["`room`"]),
        ("fn run(me) {\n me.set_master(\"ecko\"); }", &["`echo`"]),
        ("fn run(me) {\n import \"/etc/passwd\" as x; }", &["no script called"]),
    ] {
        let loaded = mastered(script).load();
        let report = loaded.report.render(&loaded.sources, false);
        assert!(
            words.iter().chain(&["master.rhai:2"]).all(|word| report.contains(word)),
            "{script}\n{report}"
        );
    }
}

#[test]
fn so_is_each_slip_in_a_brain() {
    for (brain, words) in [
        (r#"Script("mastre")"#, "`master`"),
        (r#"Script("echo", [1])"#, "takes 2"),
        (r#"Script("master", [{}])"#, "arguments must be"),
        (r#"Pick([(activity: "Gymn")])"#, "`Gym`"),
        (r#"Pick([(when: [Not(Lesson("PlaytimeTag"))], activity: "Gym")])"#, "`Playtime-Tag`"),
        (r#"Pick([(when: [Visited("Gym")], activity: "Gym")])"#, "about a quest"),
    ] {
        let loaded = mastered("").with(&format!(r#"characters: {{ "QUILL": (brain: {brain}) }}"#)).load();
        let report = loaded.report.render(&loaded.sources, false);
        assert!(
            loaded.game.is_none() && report.contains(words) && report.contains(".ron:1"),
            "{brain}\n{report}"
        );
    }
}
