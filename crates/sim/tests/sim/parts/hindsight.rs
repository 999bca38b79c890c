//! What the simulation can tell a player about his day: its finale, what each lever did, and what is in the way.

use skoolyard_content::schema::Time;
use skoolyard_sim::{Event, Hindrance, Input, School};

use super::play;
use crate::scene::Scene;

const FINALE: &str =
    r#"days: { "Monday": (finale: (begin: [Add("ferried", 5), Say("Off she goes."), Lose("No.")])) }"#;

fn monday_won() -> Scene {
    let mut scene = play(FINALE);
    scene.go("GOOSE").tap("USE").keys("1 GO Jetty").until(400, |it| it.school.today().is_won());
    scene
}

#[test]
fn a_finale_plays_on_and_leaves_no_trace() {
    let (mut watched, mut skipped) = (monday_won(), monday_won());
    watched.school.play_finale();
    assert!(watched.school.events().contains(&Event::Told { text: "Off she goes.".into() }));
    (1..50).for_each(|_| watched.school.play_finale());
    assert_eq!((watched.school.finale_age(), watched.variable("ferried")), (Some(50), 6));
    assert!(watched.school.today().is_won());
    assert_eq!(watched.school.save(), skipped.school.save());

    assert!(watched.school.begin_day(2) && !watched.school.is_in_finale());
    [&mut watched, &mut skipped].into_iter().for_each(|it| it.school.tick(Input::default()));
    assert_eq!(watched.school.save(), skipped.school.save());
}

#[test]
fn there_is_no_finale_before_a_win_or_after_going_back() {
    let mut scene = monday_won();
    scene.school.play_finale();
    scene.school.restart_day();
    scene.school.play_finale();
    assert_eq!((scene.school.finale_age(), scene.school.clock().tick), (None, 0));
}

#[test]
fn a_lever_is_credited_only_with_what_it_brought_about() {
    let mut scene = play(
        r#"uses: { "Wave": (label: "Wave", on: "sack", priority: 5, lever: "Waved", then: [Send("GOOSE", "Sulk")]) },
           lists: { "Sulk": [Wait(900)] }"#,
    );
    let usual = scene.school.fork().into_forecast();
    let mut earlier = usual.clone();
    for place in ["sack", "gong"] {
        let without = scene.go(place).school.fork().into_forecast();
        let mut forecast = scene.tap("USE").school.fork().into_forecast();
        forecast.credit(scene.school.milestones().last().unwrap(), &without);
        forecast.inherit(&earlier);
        earlier = forecast;
    }
    let credited = |school: &School| {
        let strips = school.strips(&earlier, &usual).into_iter();
        let levers = strips.flat_map(|it| {
            it.blocks.into_iter().filter_map(move |block| Some((it.who.as_str(), block.lever?)))
        });
        Vec::from_iter(levers)
    };
    assert_eq!(credited(&scene.school), [("COOK", 1), ("GOOSE", 0)]);
    scene.school.restart_day();
    assert_eq!(credited(&scene.school), []);
}

#[test]
fn a_forecast_is_the_same_in_slices() {
    let mut scene = play("");
    let whole = scene.go("gong").tap("USE").school.fork().into_forecast();
    assert_eq!(std::iter::repeat_with(|| scene.school.look_ahead(7)).flatten().next(), Some(whole));
}

#[test]
fn the_first_to_notice_something_is_remembered() {
    let mut scene = play("");
    assert_eq!(scene.school.witness_of("gong".into()), None);
    let witness = scene.go("gong").tap("USE").school.witness_of("gong".into()).unwrap();
    assert_eq!(witness.who.as_str(), "COOK");
}

#[test]
fn a_thing_that_offers_nothing_has_a_reason() {
    let cases = [
        ("", None),
        (r#"Has("food")"#, Some(Hindrance::Lacks("corn".into()))),
        (r#"After("9:00")"#, Some(Hindrance::NotBefore(Time(9 * 60)))),
        (r#"Flag("locked")"#, Some(Hindrance::Other)),
        (r#"Has("bird"), Day("Tuesday")"#, Some(Hindrance::AnotherDay)),
    ];
    for (when, hindrance) in cases {
        let scene = play(&format!(r#"uses: {{ "Strike": (when: [{when}]) }}"#));
        assert_eq!(scene.school.hindrance("gong".into()), hindrance, "{when}");
    }
    let mut scene = play(r#"uses: { "Strike": (when: [Not(Used("Strike"))]) }"#);
    assert_eq!(scene.go("gong").tap("USE").school.hindrance("gong".into()), Some(Hindrance::Done));
}
