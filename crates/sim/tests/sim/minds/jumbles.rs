//! Scripts made of hooks, changes and commands in any jumble.

use proptest::prelude::*;
use proptest::sample::select;
use skoolyard_sim::{Save, School};

use super::mastered;
use crate::player::{Player, cases};

const HOOKS: &[&str] = &[
    "pause(me)",
    "resume(me)",
    "stop(me, why)",
    "drop(me)",
    "on_bell(me, lesson)",
    "on_signal(me, name)",
    "on_see(me, who)",
    "on_offence(me, who, what)",
    "on_hit(me, by)",
    "on_timer(me, name)",
];

/// `ACTIVITY` stands for any of the activities.
const CHANGES: &[&str] = &[
    "me.done();",
    "me.queue(ACTIVITY);",
    "me.clear_queue();",
    r#"me.after(me.random(30), "timer");"#,
    r#"me.signal("x");"#,
    r#"me.unsignal("x");"#,
    r#"me.hold(me.pick(["HERO", "QUILL", "BRUNO"]));"#,
    r#"me.release("HERO");"#,
    r#"me.set_master(me.pick(["master", "worker", "timetable"]));"#,
    "this.count = (this.count ?? 0) + 1;",
    "if me.random(5) == 0 { throw 1 }",
];

/// The arguments of `task`. Some are meant for things, and not for people.
const ACTIVITIES: &[&str] = &[
    r#""worker""#,
    r#""worker""#,
    r#""timetable""#,
    r#""Idle""#,
    r#""GoToXY", 15 + me.random(30), 17"#,
    r#""GoTo", "Gym""#,
    r#""WalkAround", 1"#,
    r#""Wait", me.random(20) - 5"#,
    r#""Approach", me.pick(["HERO", "BRUNO", "QUILL"])"#,
    r#""Flee", "HERO""#,
    r#""SayTo", me.pick(["HERO", "BRUNO", "QUILL"]), "Oi""#,
    r#""GiveLines", "HERO", 4000"#,
    r#""SetControllingCommand", me.pick(["Hit", "HitNowAndThen", "SitStill", "Restart"])"#,
    r#""SetSubcommand", me.pick(["TripPeopleUp", "FindSeat", "ShadowEric"])"#,
    r#""SetClock", me.random(40)"#,
    r#""TellEricAndWait", "Well?""#,
    r#"me.pick(["Hit", "FireCatapult", "FindEric", "Restart", "SetRestartPoint", "WipeBoard"])"#,
    r#"me.pick(["ConductClassWithEric", "GrassAndAnswerQuestions", "ConductAssembly"])"#,
    r#"me.pick(["MovePellet", "MoveWater", "MoveBike"])"#,
    r#""SitForAssembly", "x", "Left""#,
];

fn activity() -> impl Strategy<Value = String> {
    (select(ACTIVITIES), select(&["", ".within(25)", ".past_bell()", ".within(0)"]))
        .prop_map(|(arguments, ending)| format!("task({arguments}){ending}"))
}

fn changes() -> impl Strategy<Value = String> {
    let change = (select(CHANGES), activity()).prop_map(|(change, it)| change.replace("ACTIVITY", &it));
    prop::collection::vec(change, 0..3).prop_map(|changes| changes.concat())
}

fn script() -> impl Strategy<Value = String> {
    let steps = (changes(), prop::collection::vec(activity(), 0..4));
    let hooks = prop::collection::btree_map(select(HOOKS), changes(), 0..6);
    (steps, hooks).prop_map(|((changes, steps), hooks)| {
        let body = format!("{changes} [{}]", steps.join(", "));
        let hooks = String::from_iter(hooks.iter().map(|(hook, body)| format!("fn {hook} {{ {body} }}\n")));
        format!("fn run(me) {{ {body} }}\nfn start(me) {{ {body} }}\n{hooks}")
    })
}

#[test]
fn any_jumble_plays_and_goes_on_the_same_from_a_save() {
    let bully = r#"characters: { "BRUNO": (brain: Script("worker")) }, settings: (lesson_length: 150)"#;
    proptest!(cases(100), |(master in script(), worker in script(), seed: u64, ticks in 1..500_u32)| {
        let stage = mastered(&master).script("worker", &worker).put("BRUNO", (36, 17), "Right", "");
        let game = stage.hero((38, 17), "Right").with(bully).build();
        let (mut school, mut player) = (School::new(game.clone(), seed), Player::new(seed));
        player.play(&mut school, ticks);
        let mut loaded = School::load(game, Save::from_json(&school.save().to_json()).unwrap()).unwrap();
        prop_assert_eq!(loaded.snapshot(), school.snapshot());
        player.clone().play(&mut loaded, 200);
        player.play(&mut school, 200);
        prop_assert_eq!(loaded.snapshot(), school.snapshot());
    });
}
