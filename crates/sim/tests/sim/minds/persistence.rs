//! Brains through saves, replays and edits.

use proptest::prelude::*;
use skoolyard_loader::testing::{expect_game, load_built_in};
use skoolyard_sim::{Event, Recorder, Save, School, Script};

use super::{mastered, once};
use crate::invariants::Invariants;
use crate::player::{Player, cases};

/// A master with a use for every hook and every kind of activity, and the worker that it sends out.
const BUSYBODY: [(&str, &str); 3] = [
    (
        "scripts/busy.rhai",
        r#"fn init(me) { this.seen = #{}; }
        fn run(me) {
            me.after(1 + me.random(200), "itch");
            let who = me.pick(me.cast());
            me.pick([timetable().within(300), task("visit", who).within(400).past_bell(), task("Gym").within(99),
                [task("Flee", who), task("GoToRandomLocation")]])
        }
        fn on_see(me, who) { this.seen[who] = (this.seen[who] ?? 0) + 1; }
        fn on_timer(me, name) { if me.random(4) == 0 { me.done(); } }
        fn on_offence(me, who, what) { me.clear_queue(); me.queue(task("visit", who).within(200)); me.done(); }
        fn on_hit(me, by) { me.signal(by); }
        fn on_bell(me, lesson) { print(this.seen); }
        fn pause(me) { print(me.tick); }"#,
    ),
    (
        "scripts/visit.rhai",
        r#"fn start(me, who) { this.who = who; [task("Approach", who), task("SayTo", who, `Hello ${me.random(9)}`)] }
        fn on_enter(me, room) { me.hold(this.who); }
        fn stop(me, why) { print(why); }"#,
    ),
    (
        "cast.ron",
        r#"(characters: { "QUILL": (brain: Script("busy")), "KIT": (brain: Script("busy")), "OTTO": (brain: Script("busy")),
            "BRUNO": (brain: Pick([(when: [Chance(50)], activity: "Gym")])) })"#,
    ),
];

#[test]
fn saving_at_any_tick_and_replaying_give_the_same_trace() {
    let game = expect_game(&load_built_in("old_mill", &BUSYBODY));
    proptest!(cases(24), |(seed: u64, ticks in 1..4000_u64)| {
        let (mut school, mut player, mut recorder) = (School::new(game.clone(), seed), Player::new(seed), Recorder::default());
        for tick in 1..=ticks {
            school.tick(player.input());
            recorder.note(tick, school.last_input());
        }
        let script = Script::parse(&recorder.to_string()).unwrap();
        let mut replayed = School::new(game.clone(), seed);
        (1..=ticks).for_each(|tick| replayed.tick(script.input_at(tick)));
        let loaded = School::load(game.clone(), Save::from_json(&school.save().to_json()).unwrap()).unwrap();
        let others = [replayed, loaded, school.fork()];
        let expected = player.clone().trace(&mut school, 500);
        for mut other in others {
            prop_assert_eq!(&player.clone().trace(&mut other, 500), &expected);
        }
    });
}

#[test]
fn busy_minds_break_nothing() {
    let mut school = School::new(expect_game(&load_built_in("old_mill", &BUSYBODY)), 5);
    let (mut player, mut invariants) = (Player::new(5), Invariants::default());
    for _ in 0..200_000 {
        player.play(&mut school, 1);
        invariants.check(&school);
        assert!(
            !school.events().iter().any(|it| matches!(it, Event::ScriptError { .. })),
            "{:?}",
            school.events()
        );
    }
}

#[test]
fn loading_calls_no_hook() {
    let mut scene = mastered(&once(r#"task("echo", "A", 0)"#)).play();
    scene.school = School::load(scene.school.game().clone(), scene.school.save()).unwrap();
    assert_eq!(scene.wait(30).printed(), ["init A", "start A"]);
}

#[test]
fn an_edited_script_keeps_this_and_gains_what_init_adds() {
    let before = r#"fn init(me) { this.n = 0; } fn run(me) { this.n += 1; task("Wait", 30) }"#;
    let after = r#"fn init(me) { this.n = 0; this.more = 9; } fn run(me) { print(this); task("SitStill") }"#;
    let mut scene = mastered(before).play();
    scene.wait(40).school.reload(mastered(after).build());
    assert_eq!(scene.wait(40).printed(), [r#"#{"more": 9, "n": 2}"#]);
}

#[test]
fn a_worker_finishes_its_old_steps_under_its_new_hooks() {
    let stage = |x: i32, word: &str| {
        let worker = format!(
            r#"fn start(me) {{ [task("Wait", 20), task("GoToXY", {x}, 17)] }} fn drop(me) {{ print("{word}"); }}"#
        );
        mastered(&once(r#"task("worker")"#)).script("worker", &worker)
    };
    let mut scene = stage(43, "old").play();
    scene.school.reload(stage(30, "new").build());
    assert_eq!(scene.wait(80).printed(), ["new", "again"]);
    assert_eq!(scene.at("QUILL"), (43, 17));
}

#[test]
fn mending_a_broken_master_takes_effect_at_once() {
    let mut scene = mastered("fn run(me) { throw 1 }").play();
    scene.school.reload(mastered(r#"fn run(me) { task("Say", "Mended") }"#).build());
    scene.until(10, |scene| scene.speech("QUILL") == Some("Mended"));
}

#[test]
fn a_script_that_has_gone_leaves_the_timetable_and_a_warning() {
    let stage = || {
        mastered(&once(r#"me.set_master("gone" + this.ran); task("Wait", 1)"#)).put(
            "QUILL",
            (40, 17),
            "Right",
            r#"Say("Lesson"),"#,
        )
    };
    let mut scene = stage().script("gonetrue", r#"fn run(me) { task("SitStill") }"#).play();
    scene.wait(20).school.reload(stage().build());
    assert!(
        scene
            .school
            .events()
            .iter()
            .any(|it| matches!(it, Event::ScriptError { file, .. } if file.contains("gonetrue")))
    );
    scene.until(10, |scene| scene.speech("QUILL") == Some("Lesson"));
}

#[test]
fn a_brain_can_be_given_and_taken_away_in_mid_play() {
    let stock = || {
        mastered(r#"fn run(me) { task("Say", "Mind") }"#).put(
            "QUILL",
            (40, 17),
            "Right",
            r#"Say("List"), Restart,"#,
        )
    };
    let mindless = || stock().with(r#"characters: { "QUILL": (brain: Timetable) }"#);
    let mut scene = mindless().play();
    for (game, words) in [(stock().build(), "Mind"), (mindless().build(), "List")] {
        scene.school.reload(game);
        scene.until(10, |scene| scene.speech("QUILL") == Some(words));
    }
}

#[test]
fn a_minds_dice_leave_everyone_elses_alone() {
    let trace = |rolls: u32| {
        let script = format!("fn run(me) {{ for n in 0..{rolls} {{ me.random(6); }} timetable() }}");
        let files = [
            ("scripts/m.rhai", script.as_str()),
            ("a.ron", r#"(characters: { "QUILL": (brain: Script("m")) })"#),
        ];
        Player::new(1).trace(&mut School::new(expect_game(&load_built_in("old_mill", &files)), 1), 3000)
    };
    assert_eq!(trace(0), trace(9));
}
