//! Scripts that use one another.

use super::{mastered, once};
use crate::scene::SceneBuilder;

/// A master that says whatever `words::greeting` gives.
fn greeter(words: &str) -> SceneBuilder {
    let master = format!("import \"words\" as words;\n{}", once(r#"task("Say", words::greeting())"#));
    mastered(&master).script("words", words)
}

fn report(stage: &SceneBuilder) -> String {
    let loaded = stage.load();
    loaded.report.render(&loaded.sources, false)
}

#[test]
fn a_script_can_use_one_that_uses_a_third() {
    let stage = greeter(r#"import "z" as z; fn greeting() { `Good ${z::time()}` }"#)
        .script("z", r#"import "a" as a; fn time() { a::time() }"#)
        .script("a", r#"fn time() { "day" }"#);
    assert!(!report(&stage).contains(".rhai"), "{}", report(&stage));
    assert_eq!(stage.play().speech("QUILL"), Some("Good day"));
}

#[test]
fn check_and_play_both_say_why_a_script_cannot_be_imported() {
    let twice = |n: u32| format!(r#"import "level{n}" as a; import "level{n}" as b; fn greeting() {{}}"#);
    let doubling =
        (0..12).fold(greeter(&twice(0)), |stage, n| stage.script(&format!("level{n}"), &twice(n + 1)));
    for (stage, cause) in [
        (greeter(r#"import "master" as master; fn greeting() {}"#), "circle"),
        (greeter(r#"throw "not today"; fn greeting() {}"#), "not today"),
        (greeter("loop {} fn greeting() {}"), "operations"),
        (doubling.script("level12", "fn greeting() {}"), "one that fails"),
    ] {
        let report = report(&stage);
        assert!(report.contains("master.rhai:1") && report.contains(cause), "{cause}: {report}");
        let scene = stage.play();
        let errors = scene.errors();
        assert!(matches!(errors[..], [("master.rhai", 1, message)] if message.contains(cause)), "{errors:?}");
    }
}

#[test]
fn the_top_levels_of_all_the_scripts_share_one_allowance() {
    let hoard = "let sum = 0; for n in 0..12000 { sum += n; }";
    let stage = (0..40).fold(greeter(r#"import "z" as z; fn greeting() {}"#), |stage, n| {
        stage.script(&format!("hoard{n}"), hoard)
    });
    let report = report(&stage.script("z", ""));
    assert!(report.contains("already taken 1000000 operations"), "{report}");
}

#[test]
fn check_notices_a_function_that_the_imported_script_lacks() {
    let report = report(&greeter("fn greetings() {}"));
    assert!(report.contains("master.rhai:2") && report.contains("`greetings`"), "{report}");
}

#[test]
fn mending_an_imported_script_gives_its_user_another_try_at_once() {
    let mut scene = greeter("fn greeting() {\n throw 1 }").play();
    assert_eq!(scene.errors(), [("words.rhai", 2, "1")]);
    scene.school.reload(greeter(r#"fn greeting() { "Good day" }"#).build());
    scene.until(20, |scene| scene.speech("QUILL") == Some("Good day"));
}
