//! Stimuli, and what people do about them.

use skoolyard_content::{Facing, Pose};
use skoolyard_sim::Outcome;

use super::play;

/// Whether the cook, at (20, 17) and facing left, notices a stimulus from a thing with these fields.
fn notices(sense: &str, thing: &str, more: &str) -> bool {
    let mut scene = play(&format!(
        r#"stimuli: {{ "it": (name: "", sense: {sense}, strength: 16), "din": (name: "", sense: {sense}, strength: 40, masks: true) }},
        things: {{ "source": (name: "", gives: ["it"], {thing}) }},
        heeds: {{ "COOK": {{ "Notice": (notices: "it") }} }}, {more}"#
    ));
    scene.wait(8).heeded() == ["Notice"]
}

#[test]
fn each_sense_carries_in_its_own_way() {
    let shut = r#"doors: { "Gate": (shut: true) }"#;
    let screen = r#"doors: { "Screen": (x: 17, rows: (14, 20), shut: true) }"#;
    let din = r#"characters: { "GOOSE": (at: (22, 17), gives: ["din"]) }"#;
    let keen = r#"characters: { "COOK": (sight: 30) }"#;
    let in_reeds = r#"regions: { "Reeds": (x: (10, 16)) }"#;
    for (sense, thing, more, expected) in [
        ("Sight", "at: (12, 17)", "", true),
        ("Sight", "at: (24, 17)", "", false),
        ("Sight", "at: (12, 17)", screen, false),
        ("Sight", "at: (12, 17)", in_reeds, false),
        ("Sight", "at: (8, 17)", "", false),
        ("Sight", "at: (8, 17)", keen, true),
        ("Sight", "at: (19, 10)", "", false),
        ("Sound", "at: (36, 17)", "", true),
        ("Sound", "at: (37, 17)", "", false),
        ("Sound", "at: (31, 17)", shut, false),
        ("Sound", "at: (22, 10)", "", true),
        ("Sound", "at: (23, 10)", "", false),
        ("Sound", "at: (24, 17)", din, false),
        ("Smell", "at: (36, 17)", "", true),
        ("Smell", "at: (20, 10)", "", false),
        ("Smell", r#"inside: "sack""#, "", true),
        ("Smell", "", "", false),
        ("News", "at: (60, 10)", shut, true),
    ] {
        assert_eq!(notices(sense, thing, more), expected, "{sense} {thing} {more}");
    }
}

#[test]
fn he_breaks_off_and_then_goes_back_to_what_he_was_doing() {
    let mut scene = play(r#"routines: { "COOK": { "Nap": None, "Pluck": None } }"#);
    scene.go("gong").tap("USE").until(700, |it| it.at("COOK") == (40, 10));
    assert_eq!(scene.pursuit("COOK"), "Answer");
    scene.until(800, |it| it.body("COOK").pose == Pose::Other("STIR".into()));
    assert_eq!((scene.at("COOK"), scene.body("COOK").facing), ((20, 17), Facing::Left));
    assert_eq!(scene.remarks(), ["Where is the goose?"]);
}

#[test]
fn a_change_of_duty_waits_for_a_heed() {
    let mut scene = play(r#"routines: { "COOK": { "Nap": (from: "7:20") } }"#);
    assert_eq!(scene.go("gong").tap("USE").wait(200).pursuit("COOK"), "Answer");
    scene.until(700, |it| !it.remarks().is_empty()).until(150, |it| it.at("COOK") == (30, 10));
}

#[test]
fn only_a_more_pressing_heed_breaks_in_on_another() {
    for (priority, heeded) in [(2, &["Answer"][..]), (3, &["Answer", "Flap"])] {
        let mut scene = play(&format!(
            r#"stimuli: {{ "honk": (name: "", sense: Sound, strength: 200) }},
            rules: {{ "Honk": (when: [Doing("COOK", "Answer")], then: [Emit("honk", "GOOSE")]) }},
            heeds: {{ "COOK": {{ "Flap": (notices: "honk", priority: {priority}, steps: [Wait(5)]) }} }}"#
        ));
        assert_eq!(scene.go("gong").tap("USE").wait(60).heeded(), heeded);
    }
}

#[test]
fn a_heed_is_given_up_if_the_way_is_barred() {
    let mut scene = play(
        r#"links: { "Ladder": (when: [Is("$me", "HERO")]) }, staircases: { "Stairs": (when: [Never]) }"#,
    );
    scene.go("gong").tap("USE").until(400, |it| it.pursuit("COOK") == "Porridge");
    assert_eq!((scene.heeded(), scene.remarks()), (vec!["Answer"], vec![]));
}

#[test]
fn suspicion_grows_and_fades_and_at_last_loses_the_day() {
    let mut scene = play(r#"heeds: { "COOK": { "Catch": (after: 100) } }"#);
    let percent =
        |scene: &crate::scene::Scene| scene.school.suspicion_of("COOK".into()).map_or(0, |it| it.percent);
    assert!((20..90).contains(&percent(scene.go("GOOSE").tap("USE").go("17 17").wait(20))));
    assert_eq!(percent(scene.go("25 17").wait(100)), 0);
    let Some(Outcome::Lost(loss)) = &scene.go("17 17").wait(110).school.today().outcome else { panic!() };
    assert_eq!((loss.why.as_str(), loss.by), ("Cook saw you with the goose.", Some("COOK".into())));
}

#[test]
fn a_trail_of_corn_is_followed_and_eaten() {
    let mut scene = play("");
    scene.go("sack").tap("USE").go("54 17").tap("DOWN").wait(150);
    assert_eq!(scene.at("GOOSE"), (52, 17));
    assert!(scene.school.things().all(|it| it.id != "corn".into()));
}

#[test]
fn what_everyone_heeds_does_not_take_the_hero_over() {
    let mut scene = play(r#"heeds: { "*": { "Freeze": (notices: "gong", steps: [Wait(900)]) } }"#);
    assert_eq!(scene.go("gong").tap("USE").wait(8).pursuit("GOOSE"), "Freeze");
    assert!(scene.school.hero().stack.is_empty());
}
