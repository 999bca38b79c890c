//! Each slip that an author can make is reported where it was written.

use super::{cook_does, load};

/// Lays these fields over the game, and expects this complaint about the line that has them.
#[track_caller]
fn assert_reports(fields: &str, complaint: &str) -> String {
    let loaded = load(&format!("\n\n{fields}\n"), &[]);
    let report = loaded.report.render(&loaded.sources, false);
    assert!(report.contains(complaint) && report.contains("b.ron:3:"), "{fields}\n{report}");
    assert_eq!(loaded.game.is_none(), report.contains("error"), "{report}");
    report
}

#[test]
fn the_game_itself_has_no_slips() {
    let loaded = load("", &[]);
    assert_eq!(loaded.report.render(&loaded.sources, false), "");
}

#[test]
fn slips_in_tables_are_reported() {
    for (fields, complaint) in [
        (r#"things: { "Store": (name: "") }"#, "error: `Store` is also the ID of a room"),
        (r#"things: { "gong": (tags: ["COOK"]) }"#, "error: `COOK` is also the ID of a character"),
        (r#"things: { "$me": (name: "") }"#, "a meaning of its own"),
        (r#"things: { "corn#2": (name: "") }"#, "a copy of `corn`"),
        (r#"things: { "COOK": (name: "") }"#, "two things are called `COOK`"),
        (r#"things: { "a": (name: "", inside: "b"), "b": (name: "", inside: "a") }"#, "inside itself"),
        (r#"things: { "gong": (inside: "sack") }"#, "both `at` and `inside`"),
        (r#"things: { "a": (name: "", inside: "food") }"#, "a tag or a group"),
        (r#"things: { "gong": (at: (70, 10)) }"#, "on no floor"),
        (r#"things: { "gong": (gives: ["gnog"]) }"#, "no stimulus called `gnog`"),
        (
            r#"characters: { "Bed": (name: "", sprites: "FOLK", at: (9, 17)) }"#,
            "warning: `Bed` is also the ID",
        ),
        (r#"variables: { "tide": (start: 11) }"#, "outside its `range`"),
        (r#"rules: { "Moult": (on: Bell) }"#, "both `on` and `repeat`"),
        (r#"rules: { "R": (on: Turn) }"#, "only an adventure or a quest"),
        (r#"rules: { "R": (then: [Die]) }"#, "only an adventure or a quest"),
        (r#"rules: { "R": (when: [HasFrog]) }"#, "what the player knows"),
        (r#"rules: { "R": (when: [Chance(101)]) }"#, "from 0 (never) to 100"),
        (r#"rules: { "R": (when: [Flag("tied")]) }"#, "did you mean `tide`?"),
        (r#"rules: { "R": (when: [After("7.30")]) }"#, "a time is written like"),
        (r#"rules: { "R": (then: [Queue("COOK", "GoTo")]) }"#, "needs arguments"),
        (r#"rules: { "R": (then: [Drop("$it")]) }"#, "error: there is no `$it` here"),
        (r#"rules: { "R": (then: [If([], [Lose("It was $it.")])]) }"#, "no `$it` here"),
        (r#"doors: { "Gate": (when: [Not(Has("$it"))]) }"#, "no `$it` here"),
        (r#"uses: { "U": (label: "", then: [Take("$it")]) }"#, "no `$it` here"),
        (r#"uses: { "U": (label: "", action: "KICK") }"#, "no action called `KICK`"),
        (r#"uses: { "U": (label: "", pose: "STIRR") }"#, "`HERO` has no picture for the pose `STIRR`"),
        (r#"regions: { "Ford": (pose: "SWIM") }"#, "nobody has a picture"),
        (r#"regions: { "Ford": (y: 3) }"#, "on no floor"),
        (r#"actions: { "GO": (label: "") }"#, "cannot be the name of an action"),
        (r#"links: { "Ladder": (to: (50, 17)) }"#, "ends where it starts"),
        (r#"links: { "Ladder": (to: (50, 3)) }"#, "on no floor"),
        (r#"links: (only: {}), regions: { "Flood": () }, settings: (routing: ByFloor)"#, "take no notice"),
        (r#"days: { "Monday": (ends: "6:00") }"#, "not after it starts"),
        (r#"days: { "Monday": (curves: { "tide": [("9:00", 1), ("8:00", 2)] }) }"#, "not in order"),
        (r#"routines: { "COOK": { "Nap": (until: "7:00") } }"#, "over before it begins"),
        (r#"routines: { "HERO": { "Nap": (from: "7:00") } }"#, "he has no routine"),
        (r#"heeds: { "COOK": { "Answer": (steps: [Stay("STIR")]) } }"#, "never go back"),
        (r#"heeds: { "COOK": { "Answer": (steps: [SetSubcommand(WalkFast)]) } }"#, "does nothing in a heed"),
        (r#"lists: { "Grumble": [Call("Moan")], "Moan": [Call("Grumble")] }"#, "calling itself"),
        (r#"lists: { "Grumble": [Approach("$it")] }"#, "warning: there is no `$it` here"),
    ] {
        assert_reports(fields, complaint);
    }
}

#[test]
fn slips_in_steps_are_reported() {
    for (steps, complaint) in [
        (r#"GoTo("$it")"#, "error: there is no `$it` here"),
        (r#"GoTo("Stoev")"#, "did you mean `Stove`?"),
        (r#"Pose("STIRR", 9)"#, "did you mean `STIR`?"),
        ("Remark([])", "at least one line"),
        ("SkipUnless([], 2), Wait(1)", "jumps out of the list `COOK: Test`"),
        ("Do([]), Restart", "without any time passing"),
        (r#"WaitFor([Signalled("Dinner")])"#, "nothing ever raises"),
    ] {
        assert_reports(&cook_does(steps), complaint);
    }
}

#[test]
fn limits_are_enforced() {
    let rows = |count: usize, row: &dyn Fn(usize) -> String| String::from_iter((0..count).map(row));
    let calls = rows(17, &|n| format!(r#""L{n}": [Call("L{}")],"#, n + 1));
    assert_reports(&format!(r#"lists: {{ {calls} "L17": [Wait(1)] }}"#), "16 deep");
    let nest = rows(9, &|n| format!(r#""t{n}": (name: "", inside: "t{}"),"#, n + 1));
    assert_reports(&format!(r#"things: {{ {nest} "t9": (name: "") }}"#), "8 deep");
    let heaps = |count| rows(count, &|n| format!(r#""t{n}": (name: "", count: 100, tags: ["dust"]),"#));
    assert_reports(&format!("things: {{ {} }}", heaps(50)), "there may be 5000");
    let rule = r#"rules: { "R": (when: [Within("dust", "dust", 0)]) }"#;
    assert_reports(&format!("things: {{ {} }}, {rule}", heaps(40)), "tests on one tick");
    let heeds = rows(1000, &|n| format!(r#""H{n}": (notices: "gong"),"#));
    assert_reports(&format!(r#"heeds: {{ "*": {{ {heeds} }} }}"#), "heeds between them");
}

#[test]
fn old_spellings_work_but_are_never_offered() {
    let old = r#"rules: { "R": (when: [InRoom("Store"), Open("Gate"), ScoreAtLeast(0), CharacterIn("COOK", "Kitchen")], then: [Set("slides")]) }"#;
    assert_eq!(super::play(old).wait(4).variable("slides"), 1);
    for slip in ["Xyzzy", "InRooms"] {
        let report = assert_reports(&format!(r#"rules: {{ "R": (when: [{slip}]) }}"#), "no condition called");
        assert!(
            report.contains("`Flag`") && !report.contains("`InRoom`") && !report.contains("Frog"),
            "{report}"
        );
    }
}

#[test]
fn slips_in_scripts_are_reported() {
    for (call, complaint) in [
        (r#"me.variable("tied")"#, "no variable called `tied`"),
        (r#"me.emit("gnog")"#, "no stimulus called `gnog`"),
        (r#"me.nearest("fod")"#, "did you mean `food`?"),
        (r#"me.put("food", "Stoev")"#, "did you mean `Stove`?"),
        (r#"task("Remark", "Hello")"#, "call `me.remark`"),
        (r#"task("WaitFor", [])"#, "put it in a list"),
    ] {
        let loaded = load("", &[("scripts/slip.rhai", &format!("\nfn run(me) {{ {call} }}"))]);
        let report = loaded.report.render(&loaded.sources, false);
        assert!(report.contains(complaint) && report.contains("slip.rhai:2:"), "{report}");
    }
}

#[test]
fn a_quest_is_held_to_the_same() {
    let dust =
        String::from_iter((0..9).map(|n| format!(r#""t{n}": (name: "", count: 100, tags: ["dust"]),"#)));
    for (when, complaint) in
        [(r#"Has("$it")"#, "no `$it` here"), (r#"Sees("dust", "dust")"#, "tests on one tick")]
    {
        let quest = format!("Adventure(actions: [\n(on: Turn, when: [{when}], then: [Win])])");
        let loaded = load(&format!("things: {{ {dust} }}"), &[("quests/slip.ron", &quest)]);
        let report = loaded.report.render(&loaded.sources, false);
        assert!(report.contains(complaint) && report.contains("slip.ron:2:"), "{report}");
    }
}

#[test]
fn a_command_means_the_same_by_either_name_for_the_hero() {
    let list = |name: &str| {
        let game = super::game(&format!(r#"lists: {{ "Grumble": [Tell{name}("Boo"), Shadow{name}] }}"#));
        game.lists[&skoolyard_content::Id::new("Grumble")].clone()
    };
    assert_eq!(list("Hero"), list("Eric"));
}
