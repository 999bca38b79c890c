//! The life of masters and workers, hook by hook.

use skoolyard_content::{Id, Pose};
use skoolyard_sim::{Action, Event, Input};

use super::{mastered, once};
use crate::lessons::class;

#[test]
fn scripts_run_only_in_hooks_and_commands_do_the_work_between() {
    let mut scene = mastered(r#"fn run(me) { print("run"); task("GoToXY", 80, 17) }"#).play();
    scene.until(500, |scene| scene.at("QUILL") == (79, 17));
    assert_eq!(scene.printed(), ["run"]);
}

#[test]
fn a_worker_is_made_started_stopped_and_dropped_before_the_master_runs_again() {
    let mut scene = mastered(&once(r#"task("echo", "A", 20)"#)).play();
    assert_eq!(scene.printed(), ["init A", "start A"]);
    assert_eq!(scene.wait(30).printed(), ["init A", "start A", "stop A done", "drop A", "again"]);
}

#[test]
fn the_rest_of_an_array_is_queued_and_the_master_is_not_asked_in_between() {
    let mut scene = mastered(&once(r#"[task("echo", "A", 5), task("echo", "B", 5)]"#)).play();
    let expected =
        ["init A", "start A", "stop A done", "drop A", "init B", "start B", "stop B done", "drop B", "again"];
    assert_eq!(scene.wait(30).printed(), expected);
}

#[test]
fn each_character_has_a_master_of_his_own_that_remembers() {
    let master = r#"
        fn init(me, step) { this.count = 0; this.step = step; }
        fn run(me) { this.count += this.step; print(`${me.id} ${this.count}`); task("Wait", 50) }"#;
    let brains = r#"characters: { "QUILL": (brain: Script("master", [1])), "THORNE": (brain: Script("master", [10])) }"#;
    let mut scene = mastered(master).with(brains).play();
    let mut printed = scene.wait(70).printed();
    printed.sort_unstable();
    assert_eq!(printed, ["QUILL 1", "QUILL 2", "THORNE 10", "THORNE 20"]);
}

#[test]
fn a_workers_this_starts_empty_each_time() {
    let stage = mastered(r#"fn run(me) { task("count") }"#);
    let mut scene = stage
        .script("count", r#"fn start(me) { this.n = (this.n ?? 0) + 1; print(this.n); task("Wait", 9) }"#)
        .play();
    assert_eq!(scene.wait(25).printed()[..3], ["1"; 3]);
}

#[test]
fn init_may_only_fill_this() {
    let scene = mastered("fn init(me) {\n me.signal(\"x\"); }").play();
    assert_eq!(scene.errors(), [("master.rhai", 2, "`init` may only fill `this`")]);
    assert_eq!(scene.school.signals(), []);
}

#[test]
fn me_reads_the_school() {
    let reads = r#"print([me.id, me.lesson, me.room, me.doing, me.tick > 0, me.cast().len(), me.name("HERO")]);
        print([me.sees("HERO"), me.sees("THORNE"), me.distance("HERO"), me.place("OTTO"), me.signalled("x")]); task("SitStill")"#;
    let scene = mastered(&once(reads))
        .put("QUILL", (78, 17), "Right", "")
        .hero((83, 17), "Left")
        .put("OTTO", (50, 3), "Right", "")
        .play();
    let place = r#"#{"facing": 1, "room": "BinRoom", "x": 50, "y": 3}"#;
    let expected = [
        r#"["QUILL", "Playtime-Scene", "Canteen", "", true, 11, "Wren"]"#,
        &format!("[true, false, 5, {place}, false]"),
    ];
    assert_eq!(scene.printed(), expected);
}

#[test]
fn arguments_are_plain_values() {
    let show = r#"fn start(me, a, b, c) { print([a, b, c]); }"#;
    let scene = mastered(&once(r#"task("show", "x", -1, [true, ["y"]])"#)).script("show", show).play();
    assert_eq!(scene.printed(), [r#"["x", -1, [true, ["y"]]]"#]);
    for bad in ["#{}", "()", "me", "|| 1"] {
        let scene = mastered(&once(&format!(r#"let bad = {bad}; task("show", 1, 2, bad)"#)))
            .script("show", show)
            .play();
        assert!(scene.errors()[0].2.starts_with("an argument must be"), "{bad}");
    }
}

#[test]
fn a_worker_with_no_steps_waits_for_events_and_ends_itself() {
    let waiter = r#"
        fn start(me) { me.after(40, "go"); }
        fn on_timer(me, name) { me.done(); print("still here"); }
        fn stop(me, why) { print(why); }"#;
    let mut scene = mastered(&once(r#"task("waiter")"#)).script("waiter", waiter).play();
    assert_eq!(scene.wait(30).printed(), [""; 0]);
    assert_eq!(scene.wait(20).printed(), ["still here", "done", "again"]);
}

#[test]
fn steps_run_in_order_and_lists_and_workers_nest() {
    let outer = r#"
        fn start(me) { [task("Say", "One"), task("Errand"), task("echo", "inner", 5), task("GoToXY", 44, 17)] }
        fn stop(me, why) { print(`outer ${why}`); }"#;
    let stage = mastered(&once(r#"task("outer")"#)).script("outer", outer);
    let mut scene = stage.with(r#"lists: { "Errand": [GoToXY(42, 17), Say("Two")] }"#).play();
    assert_eq!(scene.speech("QUILL"), Some("One"));
    assert_eq!(scene.until(80, |scene| scene.speech("QUILL") == Some("Two")).at("QUILL"), (42, 17));
    assert_eq!(scene.wait(80).printed()[2..], ["stop inner done", "drop inner", "outer done", "again"]);
    assert_eq!(scene.at("QUILL"), (44, 17));
}

#[test]
fn a_controlling_command_covers_the_next_step() {
    let steps =
        r#"[task("SetControllingCommand", "TripPeopleUp"), task("GoToXY", 46, 17), task("GoToXY", 52, 17)]"#;
    let stage = mastered(&once(steps)).put("OTTO", (44, 17), "Left", "");
    let mut scene = stage.put("BRUNO", (50, 17), "Left", "").play();
    scene.until(200, |scene| scene.at("QUILL") == (52, 17));
    let hits = scene.events.iter().filter(|event| matches!(event, Event::Hit { .. }));
    assert_eq!(Vec::from_iter(hits), [&Event::Hit { by: Id::new("QUILL"), who: Id::new("OTTO") }]);
}

#[test]
fn a_failed_step_fails_its_worker() {
    let lost = r#"
        fn start(me) { let place = "No" + me.id; [task("GoTo", place), task("Say", "Here")] }
        fn stop(me, why) { print(why); }"#;
    let mut scene = mastered(&once(r#"task("lost")"#)).script("lost", lost).play();
    assert_eq!(scene.wait(20).printed(), ["failed", "again"]);
    assert!(!scene.events.iter().any(|event| matches!(event, Event::Speech { .. })));
}

#[test]
fn pauses_nest_and_only_the_outermost_calls_the_hooks() {
    let holder = r#"fn run(me) { me.after(30, "hold"); me.after(200, "release"); task("SitStill") }
        fn on_timer(me, name) { print(name); if name == "hold" { me.hold("QUILL") } else { me.release("QUILL") } }"#;
    let stage = mastered(&once(r#"task("echo", "A", 0)"#)).script("holder", holder).hero((32, 17), "Right");
    let mut scene = stage.with(r#"characters: { "THORNE": (brain: Script("holder")) }"#).play();
    scene.press(Action::FireCatapult).until(30, |scene| scene.body("QUILL").pose == Pose::KnockedOver);
    assert_eq!(scene.wait(300).printed()[2..], ["hold", "pause A", "release", "resume A"]);
}

#[test]
fn a_knock_down_a_speech_and_the_games_pause_each_pause_him() {
    let echoing = || mastered(&once(r#"task("echo", "A", 0)"#));
    let mut felled = echoing().hero((32, 17), "Right").play();
    assert_eq!(felled.press(Action::FireCatapult).wait(40).printed()[2..], ["pause A"]);
    let mut spoken_to =
        echoing().put("THORNE", (44, 17), "Left", r#"Wait(9), SayTo("QUILL", "A word"),"#).play();
    assert_eq!(spoken_to.wait(20).printed()[2..], ["pause A"]);
    let mut paused = echoing().play();
    paused.tick(Input { after_pause: true, ..Input::default() });
    for mut scene in [felled, spoken_to, paused] {
        assert_eq!(scene.wait(100).printed()[2..], ["pause A", "resume A"]);
    }
}

#[test]
fn a_workers_timers_and_holds_go_when_it_is_dropped() {
    let grabber = r#"fn start(me) { me.hold("HERO"); me.after(60, "late"); task("Wait", 30) }"#;
    let master = once(r#"task("grabber")"#) + "fn on_timer(me, name) { print(name); }";
    let mut scene = mastered(&master).script("grabber", grabber).play();
    assert_eq!(scene.walk(Action::Left, 3).at("HERO"), (20, 17));
    assert!(!scene.school.clock().stopped);
    assert_eq!(scene.wait(20).walk(Action::Left, 3).at("HERO"), (17, 17));
    assert_eq!(scene.wait(60).printed(), ["again"]);
}

#[test]
fn what_a_worker_queues_starts_after_it_has_stopped_and_sees_its_changes() {
    let first =
        r#"fn start(me) { me.queue(task("second")); me.done(); } fn drop(me) { me.signal("dropped"); }"#;
    let second = r#"fn start(me) { print(me.signalled("dropped")); me.done(); }"#;
    let mut scene =
        mastered(&once(r#"task("first")"#)).script("first", first).script("second", second).play();
    assert_eq!(scene.wait(20).printed(), ["true", "again"]);
}

#[test]
fn the_queue_holds_sixteen() {
    for (count, errors) in [(16, 0), (17, 1)] {
        let scene = mastered(&once(&format!(
            r#"for n in 0..{count} {{ me.queue(task("Wait", 1)); }} task("SitStill")"#
        )))
        .play();
        assert_eq!(scene.errors().len(), errors);
    }
}

#[test]
fn the_master_is_asked_if_what_is_queued_cannot_start() {
    let worker = r#"fn start(me) { me.queue(task("No" + me.id)); me.done(); }"#;
    let mut scene = mastered(&once(r#"task("worker")"#)).script("worker", worker).play();
    assert_eq!(scene.wait(10).printed(), ["again"]);
    assert!(scene.errors()[0].2.contains("NoQUILL"));
}

#[test]
fn an_alarm_ends_an_activity_in_time_queued_or_not() {
    let activities = r#"[task("echo", "A", 0).within(20), task("echo", "B", 0).by_tick(60), task("echo", "C", 0).by_tick(9)]"#;
    let mut scene = mastered(&once(activities)).play();
    scene.until(25, |scene| scene.printed().contains(&"stop A alarm"));
    assert_eq!(scene.until(60, |scene| scene.printed().contains(&"stop B alarm")).school.clock().tick, 60);
    assert_eq!(scene.wait(10).printed()[6..], ["stop B alarm", "drop B", "again"]);
}

#[test]
fn the_bell_ends_an_activity_and_empties_the_queue_unless_it_lasts_past_it() {
    let short = "settings: (lesson_length: 50)";
    let mut scene = mastered(&once(r#"[task("echo", "A", 0), task("echo", "B", 0)]"#)).with(short).play();
    assert_eq!(scene.wait(55).printed()[2..], ["stop A bell", "drop A", "again"]);
    let mut scene = mastered(&once(r#"task("echo", "A", 80).past_bell()"#)).with(short).play();
    assert_eq!(scene.wait(90).printed()[2..], ["stop A done", "drop A", "again"]);
}

#[test]
fn a_new_master_replaces_the_old_ones_activity() {
    let old = once(r#"me.after(10, "x"); task("echo", "A", 0)"#)
        + r#"fn on_timer(me, name) { me.set_master("next", 7); }"#;
    let next = r#"fn init(me, n) { print(`next ${n}`); } fn run(me) { print("run"); task("SitStill") }"#;
    let mut scene = mastered(&old).script("next", next).play();
    assert_eq!(scene.wait(30).printed()[2..], ["stop A replaced", "drop A", "next 7", "run"]);
}

#[test]
fn others_can_ask_about_a_masters_state() {
    let asker = r#"fn run(me) { print([me.ask("QUILL", "mood"), me.ask("QUILL", "age"), me.ask("HERO", "x")]); task("SitStill") }"#;
    let stage = mastered(r#"fn init(me) { this.mood = "cross"; }"#).script("asker", asker);
    let scene = stage.with(r#"characters: { "THORNE": (brain: Script("asker")) }"#).play();
    assert_eq!(scene.printed(), [r#"["cross", (), ()]"#]);
}

#[test]
fn pick_takes_the_first_choice_that_holds_or_else_the_timetable() {
    let brain = r#"lists: { "Left": [GoToXY(35, 17), SitStill], "Right": [GoToXY(45, 17), SitStill] },
        characters: { "QUILL": (brain: Pick([
            (when: [Lesson("Playtime-Scene"), Between(0, 10)], activity: "Left"),
            (when: [Any([Never, SeenBy("QUILL")])], activity: "Right"),
        ])) }"#;
    for (hero, end) in [(5, 35), (46, 45), (20, 41)] {
        let stage = mastered("").put("QUILL", (40, 17), "Right", "GoToXY(41, 17),").hero((hero, 17), "Left");
        assert_eq!(stage.with(brain).play().wait(100).at("QUILL"), (end, 17));
    }
}

#[test]
fn the_stock_errands_reach_scold_and_flee() {
    let errands = r#"[task("Approach", "HERO"), task("GiveLines", "HERO", 150, "Tuck your shirt in"), task("Flee", "HERO")]"#;
    let mut scene = mastered(&once(errands)).play();
    assert_eq!(scene.until(300, |scene| scene.school.score().lines == 150).at("QUILL"), (22, 17));
    assert_eq!(scene.lines(), [("QUILL", "HERO", "Tuck your shirt in")]);
    assert_eq!(scene.until(200, |scene| scene.printed() == ["again"]).at("QUILL"), (41, 17));
}

#[test]
fn a_teacher_or_a_swot_who_is_called_away_comes_back_to_his_class() {
    for who in ["FLINT", "OTTO"] {
        for when in (20..260).step_by(12) {
            let master = format!(
                r#"fn run(me) {{ me.after({when}, "go"); timetable() }}
                fn on_timer(me, name) {{ if this.went == () {{ this.went = true; me.queue(task("outing")); me.done(); }} }}"#
            );
            let outing = r#"fn start(me) { [task("GoToXY", 73, 3), task("GoToXY", 63, 3)] } fn drop(me) { print("back"); }"#;
            let brain = format!(r#"characters: {{ "{who}": (brain: Script("master")) }}"#);
            let mut scene = class().script("master", &master).script("outing", outing).with(&brain).play();
            scene.press(Action::SitStand).until(800, |scene| scene.printed() == ["back"]).wait(60);
            scene.until(500, |scene| scene.speech("FLINT") == Some("Twice 2?"));
            scene.until(200, |scene| scene.speech("OTTO") == Some("4, Sir"));
        }
    }
}

#[test]
fn the_timetable_carries_on_from_its_restart_point() {
    let master = once("timetable().within(60)").replace(r#"task("SitStill")"#, "timetable()");
    let mut scene =
        mastered(&master).put("QUILL", (40, 17), "Right", r#"Say("A"), SetRestartPoint, Say("B"),"#).play();
    assert_eq!(scene.until(80, |scene| scene.printed() == ["again"]).speech("QUILL"), Some("B"));
}

#[test]
fn a_hold_waits_for_the_hero_to_finish_writing() {
    let master = r#"fn on_offence(me, who, what) { me.hold(who); } fn run(me) { task("SitStill") }"#;
    let stage = mastered(master).put("QUILL", (53, 3), "Left", "").hero((49, 3), "Right");
    let mut scene = stage.play();
    scene.write("Hello").wait(10);
    assert_eq!(scene.school.hero_status().frozen_by, Some("QUILL".into()));
}

#[test]
fn no_script_can_keep_the_expeller_from_his_duty() {
    let master = r#"fn run(me) { me.after(1, "x"); task("Wait", 9) } fn on_timer(me, name) { me.done(); me.after(1, "x"); }"#;
    let stage = mastered(master).with(r#"settings: (expeller: "QUILL")"#).put(
        "THORNE",
        (5, 17),
        "Left",
        "Wait(20), AddLines(20000),",
    );
    stage.play().until(1000, |scene| scene.school.score().game_over);
}

#[test]
fn a_script_can_tell_who_is_down() {
    let nurse = r#"fn run(me) { me.after(35, "look"); task("SitStill") }
        fn on_timer(me, name) { print([me.is_down("QUILL"), me.is_down("HERO")]); }"#;
    let stage = mastered(r#"fn run(me) { task("SitStill") }"#).script("nurse", nurse).hero((32, 17), "Right");
    let mut scene = stage.with(r#"characters: { "THORNE": (brain: Script("nurse")) }"#).play();
    assert_eq!(scene.press(Action::FireCatapult).wait(60).printed(), ["[true, false]"]);
}
