//! Scripts, quests and `Pick` among the general parts.

use super::play_with;
use crate::scene::Scene;

fn scripted(script: &str, more: &str) -> Scene {
    let fields = format!(r#"characters: {{ "COOK": (brain: Script("cook")) }}, {more}"#);
    play_with(&fields, &[("scripts/cook.rhai", script)])
}

#[test]
fn a_script_reads_the_day_and_its_things() {
    let script = r#"fn run(me) {
        print(`${me.day} ${me.time} ${me.variable("tide")} ${me.nearest("food")} ${me.holder("food")}`);
        print(`${me.place("food").x} ${me.name("bird")} [${me.nearest("feather")}] ${me.is_at("bird", "Store")}`);
        task("SitStill")
    }"#;
    assert_eq!(scripted(script, "").wait(9).remarks(), ["Monday 420 0 corn sack", "33 the goose [] true"]);
}

#[test]
fn a_script_changes_things_and_starts_the_steps_of_a_routine() {
    let script = r#"fn run(me) {
        if this.ran == true { return task("SitStill"); }
        this.ran = true;
        me.set("slides", 1 << 40); me.put("food", me.id); me.emit("gong"); me.remark("Mine, says $me");
        [task("Face", "Right"), task("Pose", "STIR", 5), task("Search", 2), task("Call", "Grumble"), task("GoTo", "hamper")]
    }"#;
    let mut scene = scripted(script, r#"heeds: { "GOOSE": { "Start": (notices: "gong") } }"#);
    scene.until(400, |it| it.at("COOK") == (40, 17));
    assert_eq!((scene.variable("slides"), scene.holder("corn")), (1_000_000_000, Some("COOK")));
    assert_eq!(
        (scene.heeded(), scene.remarks()),
        (vec!["Start"], vec!["Mine, says Cook", "Where is the goose?"])
    );
}

#[test]
fn a_script_is_told_once_of_each_stimulus_that_reaches_him() {
    let script = "fn on_notice(me, stimulus, source) { print(`${stimulus} from ${source}`); }";
    let mut scene = scripted(script, r#"heeds: { "COOK": None }"#);
    assert_eq!(scene.go("gong").tap("USE").wait(40).tap("USE").remarks(), ["gong from gong"; 2]);
}

#[test]
fn a_script_sees_what_the_senses_do() {
    let script =
        r#"fn on_see(me, who) { print(who); } fn run(me) { print(me.sees("HERO")); task("SitStill") }"#;
    let seen = |x: i32, more: &str| {
        let fields = format!(r#"hero: {{ "HERO": (at: ({x}, 17)) }}, {more}"#);
        scripted(script, &fields).wait(9).remarks().join(" ")
    };
    assert_eq!(seen(14, ""), "HERO true");
    assert_eq!(seen(14, r#"doors: { "Gate": (x: 17, shut: true) }"#), "false");
    assert_eq!(
        seen(
            14,
            r#"things: { "hamper": (at: (14, 17)) }, days: { "Monday": (begin: [Put("HERO", "hamper")]) }"#
        ),
        "false"
    );
}

#[test]
fn a_scripted_character_goes_back_to_his_post_after_a_heed() {
    let mut scene = scripted(r#"fn run(me) { task("Stay", "STIR") }"#, "");
    scene
        .go("gong")
        .tap("USE")
        .until(700, |it| it.at("COOK") == (40, 10))
        .until(800, |it| it.at("COOK") == (20, 17));
}

#[test]
fn a_quest_and_a_pick_share_the_games_variables_and_things() {
    let quest = r#"Adventure(flags: ["told"], actions: [(
        on: Turn, when: [Has("food"), In("Ford"), Not(Flag("told"))], then: [Set("told"), Add("slides", 2), Put("food", "Bed")],
    )])"#;
    let fields = r#"characters: { "GOOSE": (brain: Pick([
        (when: [Exactly("slides", 2), At("food", "Attic")], activity: "Grumble"), (activity: "Doze"),
    ])) }, lists: { "Doze": [Wait(5)] }"#;
    let mut scene = play_with(fields, &[("quests/corn.ron", quest)]);
    assert!(scene.go("sack").tap("USE").go("60 17").remarks().is_empty());
    assert_eq!(scene.go("70 17").wait(40).remarks()[0], "Where is the goose?");
    assert_eq!((scene.variable("slides"), scene.at("corn")), (2, (30, 10)));
}
