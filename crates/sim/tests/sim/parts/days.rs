//! Days, routines, recordings and the logbook.

use skoolyard_content::schema::Time;
use skoolyard_sim::{Event, Outcome, Recorder, School, Script};

use super::{Fidget, game, play};

const WIN_MONDAY: &str = include_str!("../../../../../tests/fixture/goose_ferry/walkthroughs/1-carry.keys");

#[test]
fn a_day_in_which_nothing_is_done_is_lost() {
    let mut scene = play("");
    scene.wait(2000);
    assert!(scene.events.contains(&Event::DayLost { day: 1, why: "The ferry has gone.".into() }));
    assert_eq!((scene.school.clock().tick, scene.school.today().time), (1800, Time(600)));
}

#[test]
fn a_day_that_is_won_gives_way_to_the_next_with_what_is_kept() {
    let mut scene = play(r#"rules: { "Lock": (when: [Day("Monday")], then: [Set("locked")]) }"#);
    scene.keys(WIN_MONDAY);
    assert!(
        scene.events.contains(&Event::DayWon { day: 1 })
            && scene.events.contains(&Event::DayBegan { day: 2 })
    );
    assert_eq!((scene.variable("ferried"), scene.variable("locked")), (1, 0));
    assert_eq!((scene.at("HERO"), scene.at("FERRYMAN")), ((36, 17), (78, 17)));
    assert!(scene.school.is_concealed("GOOSE".into()));
    assert!(scene.go("gong").tap("USE").events.contains(&Event::GameWon));
    scene.school.restart_day();
    assert_eq!((scene.variable("ferried"), scene.school.score().game_over), (1, false));
}

#[test]
fn feats_are_judged_as_the_day_is_won() {
    for (strikes, feats) in [(false, vec!["Quiet".into()]), (true, Vec::new())] {
        let mut scene = play(r#"days: { "Tuesday": None }, heeds: { "COOK": None }"#);
        if strikes {
            scene.go("gong").tap("USE");
        }
        scene.go("GOOSE").tap("USE").keys("1 GO Jetty\n300 END");
        assert_eq!(scene.school.today().outcome, Some(Outcome::Won { feats }));
    }
}

#[test]
fn a_day_plays_alike_however_it_was_reached() {
    let restless = r#"routines: { "COOK": { "Porridge": (steps: [WalkAround(99)]) } }"#;
    let (mut direct, mut again, mut in_turn) = (play(restless), play(restless), play(restless));
    assert!(direct.school.begin_day(2) && again.school.begin_day(2) && !again.school.begin_day(3));
    again.go("gong").school.restart_day();
    in_turn.go("GOOSE").tap("USE").keys("1 GO Jetty").until(400, |it| it.school.today().is_won());
    for _ in 0..300 {
        let cooks = [&mut direct, &mut again, &mut in_turn].map(|scene| scene.wait(1).body("COOK"));
        assert_eq!(cooks, [cooks[0]; 3]);
    }
}

#[test]
fn the_latest_duty_that_applies_is_followed() {
    let mut scene = play(
        r#"routines: { "*": {
            "Drill": (from: "7:10", until: "7:20", steps: [Wait(1)]),
            "Bolt": (from: "8:00", when: [Flag("slides")], steps: [Wait(1)]),
        } }"#,
    );
    let duties = [50, 100, 100, 400].map(|ticks| scene.wait(ticks).pursuit("COOK").to_owned());
    assert_eq!(duties, ["Porridge", "Drill", "Porridge", "Nap"]);
    assert_eq!(scene.go("58 10").tap("DOWN").wait(40).pursuit("COOK"), "Bolt");
    assert_eq!(scene.pursuit("FERRYMAN"), "");
}

#[test]
fn bells_begin_periods_for_those_with_no_routine() {
    let mut scene = play(
        r#"lessons: { "Graze": (cast: { "GOOSE": "Graze" }) }, lists: { "Graze": [GoToXY(50, 17), SitStill] },
        days: { "Monday": (timetable: [("7:30", "Graze")]) }"#,
    );
    assert_eq!(scene.wait(299).at("GOOSE"), (44, 17));
    assert_eq!(scene.wait(1).school.events(), [Event::Bell]);
    assert_eq!((scene.wait(100).at("GOOSE"), scene.pursuit("COOK")), ((50, 17), "Porridge"));
}

#[test]
fn the_logbook_shows_what_a_lever_has_bent() {
    let mut scene = play("");
    let usual = scene.school.fork().into_forecast();
    assert!(matches!(&usual.outcome, Some(Outcome::Lost(loss)) if loss.time == Time(600)));
    let blocks = |school: &School| {
        let strips = school.strips(&school.fork().into_forecast(), &usual);
        let cook = strips.into_iter().find(|strip| strip.who == "COOK".into()).unwrap();
        Vec::from_iter(cook.blocks.iter().map(|it| (it.label.as_str(), it.is_known, it.is_bent)))
    };
    let expected = [("Stirs the porridge", true, false), ("Nap", false, false), ("Pluck", false, false)];
    assert_eq!(blocks(&scene.school), expected);
    scene.go("gong").tap("USE");
    assert_eq!(blocks(&scene.school)[..2], [expected[0], ("Answer", true, true)]);
    assert_eq!(scene.school.milestones()[0].text, "Struck the gong");
}

#[test]
fn a_forecast_is_what_then_happens() {
    let mut scene = play("");
    let forecast = scene.go("gong").tap("USE").school.fork().into_forecast();
    assert_eq!(scene.wait(2000).school.fork().into_forecast(), forecast);
}

#[test]
fn a_recording_of_declared_keys_replays_exactly() {
    let game = game("");
    for seed in 0..4 {
        let (mut school, mut player) = (School::new(game.clone(), seed), Fidget::new(seed));
        let mut recorder = Recorder::default();
        while school.clock().tick < 600 && !school.score().game_over {
            player.play(&mut school, 1);
            recorder.follow(&school);
        }
        let script = Script::parse_for(&game, &recorder.to_string()).unwrap();
        let mut replay = School::new(game.clone(), seed);
        (1..=school.clock().tick).for_each(|tick| replay.tick(script.input_at(tick)));
        assert_eq!(replay.snapshot(), school.snapshot());
    }
}

#[test]
fn keys_that_lead_nowhere_are_refused() {
    let game = game("");
    for (line, problem, help) in [
        ("1 GO Jety", "no place called `Jety`", "`Jetty`"),
        ("1 GO 12,17", "no place called `12,17`", "TICK GO X Y"),
        ("1 GO", "does not say where", "TICK GO X Y"),
        ("1 CATCH", "no action called `CATCH`", "USE"),
    ] {
        let error = Script::parse_for(&game, line).unwrap_err();
        assert!(error.message.contains(problem) && error.help.contains(help), "{error:?}");
    }
}

#[test]
fn a_higher_duty_outranks_a_later_one() {
    let mut scene = play(r#"routines: { "COOK": { "Porridge": (priority: 1, until: "9:00") } }"#);
    assert_eq!(scene.wait(1100).pursuit("COOK"), "Porridge");
    assert_eq!(scene.wait(200).pursuit("COOK"), "Nap");
}

#[test]
fn having_read_the_logbook_outlasts_the_day() {
    let (mut school, read) = (play("").school, [skoolyard_content::schema::Condition::ReadLogbook]);
    assert!(!school.holds(&read));
    school.read_logbook();
    school.restart_day();
    assert!(school.holds(&read));
}
