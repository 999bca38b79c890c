//! What scripts are told of, and in what order.

use skoolyard_content::Pose;
use skoolyard_sim::{Action, Event};

use super::{mastered, once};

#[test]
fn events_come_on_the_next_tick_in_cast_order_to_the_worker_and_then_the_master() {
    let master = r#"fn run(me) { task("ear") } fn on_signal(me, name) { print(`${me.id} master ${name}`); }"#;
    let stage =
        mastered(master).script("ear", r#"fn on_signal(me, name) { print(`${me.id} worker ${name}`); }"#);
    let stage = stage.with(r#"characters: { "THORNE": (brain: Script("master")) }"#);
    let mut scene = stage.put("OTTO", (5, 17), "Left", r#"Wait(20), Signal("a"), Signal("b"),"#).play();
    scene.until(40, |scene| scene.events.iter().any(|event| matches!(event, Event::Signal { .. })));
    assert_eq!(scene.printed(), [""; 0]);
    let heard = |who| ["worker a", "master a", "worker b", "master b"].map(|what| format!("{who} {what}"));
    assert_eq!(scene.wait(1).printed(), [heard("THORNE"), heard("QUILL")].concat());
}

#[test]
fn he_hears_the_bell_and_notices_rooms_and_people() {
    let hooks = r#"
        fn on_bell(me, lesson) { print(`bell ${lesson}`); }
        fn on_enter(me, room) { print(`enter ${room}`); }
        fn on_see(me, who) { print(`see ${who}`); }"#;
    let stage = mastered(&(once(r#"task("GoToXY", 74, 17)"#) + hooks)).put("QUILL", (68, 17), "Right", "");
    let mut scene = stage.hero((80, 17), "Left").with("settings: (lesson_length: 100)").play();
    assert_eq!(scene.wait(97).printed()[..4], ["see HERO", "enter Canteen", "again", "bell Playtime-Scene"]);
}

#[test]
fn he_is_told_of_offences_that_he_sees_and_of_a_lasting_one_once() {
    let hook = "fn on_offence(me, who, what) { print(`${who} ${what}`); }";
    let stage = mastered(hook).hero((45, 17), "Left").put("BRUNO", (47, 17), "Right", "Wait(9), Hit,");
    let mut scene = stage.put("ZIGGY", (35, 17), "Left", "FireCatapult,").play();
    scene.wait(30).press(Action::Jump).press(Action::SitStand).wait(100);
    assert_eq!(scene.printed(), ["BRUNO NO_HITTING", "HERO NO_JUMPING", "HERO GET_UP"]);
}

#[test]
fn he_learns_who_hit_him_once_he_is_up_again() {
    let mut scene = mastered("fn on_hit(me, by) { print(by); }").hero((32, 17), "Right").play();
    scene.press(Action::FireCatapult).until(30, |scene| scene.body("QUILL").pose == Pose::KnockedOver);
    assert_eq!(scene.wait(70).printed(), [""; 0]);
    assert_eq!(scene.wait(30).printed(), ["HERO"]);
}

#[test]
fn calls_past_sixteen_on_a_tick_wait_for_the_next() {
    let master = once(r#"for n in 0..40 { me.after(20, `${n}`); } task("SitStill")"#)
        + "fn on_timer(me, name) { print(name); }";
    let mut scene = mastered(&master).play();
    let counts =
        [0, 1, 1].map(|ticks| scene.until(30, |it| !it.printed().is_empty()).wait(ticks).printed().len());
    assert_eq!(counts, [16, 32, 40]);
    assert_eq!(scene.printed(), Vec::from_iter((0..40).map(|n| n.to_string())));
}
