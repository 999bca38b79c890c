use skoolyard_content::{Interval, Point, Pose};
use skoolyard_guide::{Outcome, Piece, Progress, Remark, pieces, school_rules, timetable};
use skoolyard_loader::testing::{built_in, load_built_in};
use skoolyard_sim::{Action, Item, Tweak};

use crate::pupil::{CALM, Pupil, id};

/// An idle hero would soon be knocked down, and then be told only to get up.
const UNTOUCHABLE: &str = r#"hero: { "HERO": (traits: []) }"#;

fn plan(game: &str, fields: &str) -> Vec<&'static str> {
    Pupil::new(game, fields, 1).guide().plan().iter().map(|step| step.id.as_str()).collect()
}

#[test]
fn the_plan_follows_the_mechanics_that_a_game_has() {
    let shields = "HitShields GetLetters HearClue WriteWord WatchQuizzer WriteGuess TrySafe StopShields";
    assert_eq!(plan("old_mill", "").join(" "), shields);
    let no_quiz = plan("old_mill", r#"questions: { "QUILL": None }"#);
    assert_eq!(no_quiz.join(" "), "HitShields GetLetters WriteGuess TrySafe StopShields");
    let keys = plan("summer_term", "");
    assert_eq!((keys[0], keys.len(), keys[keys.len() - 1]), ("FindPistol", 14, "UnlockSafe"));

    let both = |x| {
        let holder = r#"characters: { "THORNE": (traits: (add: [KnowsSafeLetter])) }"#;
        plan("summer_term", &format!("frogs: (only: {{}}), shields: [(at: ({x}, 2), score: 1)], {holder}"))
    };
    assert_eq!(both(76).join(" "), "HitShields GetLetters WriteGuess TrySafe StopShields");
    let locked = both(38);
    assert!(
        locked.contains(&"GetSherry")
            && locked.contains(&"HitLockedShields")
            && !locked.contains(&"FreeBike")
    );

    assert!(Pupil::new("old_mill", "shields: []", 1).is_on("Behave"));
}

#[test]
fn a_newcomer_reaches_each_lesson_and_gets_no_lines_for_missing_it() {
    let no_plan = r#"objectives: { "HitShields": (target: Lesson), "FindPistol": (target: Lesson) }"#;
    for game in ["old_mill", "summer_term"] {
        let mut pupil = Pupil::new(game, &format!("{CALM}, {no_plan}"), 3);
        for _ in 0..4 {
            pupil.obey_until(9000, |pupil| pupil.school.clock().home_room.is_some());
            let room = &pupil.school.game().rooms[&pupil.school.clock().home_room.unwrap()];
            assert!(room.holds(pupil.school.hero().body.at));
            pupil.obey_until(200, |pupil| pupil.school.hero_offence().is_none());
            pupil.obey_until(9000, |pupil| pupil.school.clock().home_room.is_none());
        }
        assert!(["GoToLesson", "SitDown"].iter().all(|goal| pupil.goals.contains(goal)));
    }
}

#[test]
fn each_special_playtime_names_its_culprit_once_the_hero_has_been_warned() {
    for (playtime, text) in
        [("Nits", "Avoid Bruno"), ("Telltale", "Hold up Otto"), ("Flour", "Hold up Dr Thorne")]
    {
        let mut pupil = Pupil::new(
            "old_mill",
            &format!(r#"{CALM}, {UNTOUCHABLE}, timetable: ["Playtime-{playtime}"]"#),
            1,
        );
        pupil.idle_until(3000, |pupil| pupil.school.hero_status().must_answer);
        assert_eq!(pupil.goal().text, "Listen to Ollie");
        assert!(!pupil.goals.iter().any(|goal| ["StopInformer", "AvoidContagion"].contains(goal)));
        assert_eq!(pupil.guide().prompt(None, true).unwrap().action, Some(Action::Understood));
        pupil.tap(Action::Understood, 2);
        pupil.idle_until(300, |pupil| pupil.goal().text == text);
        assert!(matches!(pupil.goal().progress, Some(Progress::Seconds(40..=65))));
        if playtime == "Telltale" {
            pupil.idle_until(1500, |pupil| pupil.goal().text == "Dr Thorne wants you");
        }
    }
}

#[test]
fn an_expelled_truant_is_told_so_and_gets_his_report() {
    let mut pupil = Pupil::new("old_mill", "settings: (max_lines: 900, special_playtime_chance: 0.0)", 1);
    pupil.idle_until(20_000, |pupil| pupil.school.score().expelled);
    assert!(pupil.is_on("Expelled"));
    pupil.idle_until(3000, |pupil| !pupil.reports.is_empty());
    let report = &pupil.reports[0];
    assert_eq!((report.outcome, report.marks[3].result.as_str()), (Outcome::SentHome, "0 of 8 steps"));
    assert_eq!(report.lines.iter().map(|(_, lines)| lines).sum::<i64>(), pupil.school.score().lines);
    assert!(report.lines.iter().all(|(rule, _)| school_rules(pupil.school.game()).contains(rule)));
}

#[test]
fn sherry_before_the_digits_is_put_right_by_swapping_the_pistol() {
    let mut pupil = Pupil::new("summer_term", CALM, 1);
    pupil.school.tweak(Tweak::Give(Item::SherryPistol));
    assert!(pupil.is_on("DeadEnd"));
    pupil.tap(Action::DumpWaterPistol, 12);
    assert!(pupil.is_on("FindPistol"));
    pupil.obey_until(12_000, |pupil| pupil.is_on("FillWithWater"));
    assert!(pupil.guide().plan().iter().any(|step| step.id == id("GetSherry") && !step.is_done));

    pupil.school.tweak(Tweak::Give(Item::SherryPistol));
    pupil.school.tweak(Tweak::UnchainBike);
    assert_eq!(pupil.guide().next_step().unwrap().id, id("FillWithSherry"));
    pupil.school.tweak(Tweak::Give(Item::SafeKey));
    assert_eq!(pupil.guide().next_step().unwrap().id, id("UnlockSafe"));
}

#[test]
fn a_mod_rewords_adds_and_removes_objectives() {
    let fields = r#"hero: { "HERO": (name: "Zoë") }, objectives: {
        "HitShields": (text: "Clang them, $HERO"),
        "GetUp": None,
        "Snoop": (text: "See $WHERE", order: 1, until: [In("BinRoom")], target: Room("BinRoom")),
    }"#;
    let mut pupil = Pupil::new("old_mill", &format!("{CALM}, {fields}"), 1);
    assert_eq!(pupil.goal().text, "See Bin Room");
    pupil.obey_until(600, |pupil| pupil.goal().text == "Clang them, Zoë");
    pupil.hold(&[Action::Right], 24);
    pupil.tap(Action::SitStand, 8);
    assert_eq!(pupil.school.hero().body.pose, Pose::SittingOnFloor);
    assert!(!pupil.is_on("GetUp"));
}

#[test]
fn an_objective_about_something_that_is_not_there_is_refused() {
    for said in [r#"when: [Not(Any([In("Attic")]))]"#, r#"target: Character("Attic")"#] {
        let loaded =
            load_built_in("old_mill", &[("a.ron", &format!(r#"(objectives: {{ "Wait": ({said}) }})"#))]);
        assert!(loaded.game.is_none() && loaded.report.render(&loaded.sources, false).contains("`Attic`"));
    }
}

#[test]
fn hints_come_one_at_a_time() {
    let (mut pupil, objective) = (Pupil::new("old_mill", "", 1), id("HitShields"));
    for asked in 0..6 {
        let (shown, more) = pupil.guide().hints(objective);
        assert_eq!((shown.len(), more), (asked.min(4), 4 - asked.min(4)));
        pupil.notebook.ask_for_hint(objective);
    }
}

#[test]
fn every_key_in_the_stock_words_is_a_real_one() {
    for objective in built_in("old_mill", "()").objectives.values() {
        for text in objective.hints.iter().chain(&objective.advice) {
            let is_clean = |piece: &Piece| !matches!(piece, Piece::Words(words) if words.contains('['));
            assert!(pieces(text.as_str()).iter().all(is_clean), "{text}");
        }
    }
    let odd = [Piece::Words("[é] ["), Piece::Key(Action::Up), Piece::Key(Action::Jump), Piece::Words("[UP")];
    assert_eq!(pieces("[é] [[UP][JUMP][UP"), odd);
}

#[test]
fn a_key_is_taught_until_it_has_been_used() {
    let mut pupil = Pupil::new("old_mill", CALM, 1);
    let words = |pupil: &Pupil| pupil.guide().prompt(Some(&pupil.goal()), true).map(|prompt| prompt.words);
    assert!(words(&pupil).unwrap().starts_with("Walk with"));
    pupil.tap(Action::Right, 4);
    assert_eq!(words(&pupil), pupil.goal().advice);

    let offers_catapult = |pupil: &Pupil| words(pupil).is_some_and(|words| words.contains("catapult"));
    pupil.obey_until(3000, offers_catapult);
    pupil.tap(Action::FireCatapult, 12);
    let end = pupil.school.clock().tick + 3000;
    pupil.obey_until(3001, |pupil| {
        assert!(!offers_catapult(pupil));
        pupil.school.clock().tick >= end
    });
}

#[test]
fn the_timetable_and_the_rules_are_this_games() {
    let pupil = Pupil::new("old_mill", CALM, 1);
    let periods =
        Vec::from_iter(timetable(&pupil.school).take(3).map(|it| format!("{}: {}", it.name, it.details)));
    assert_eq!(periods, ["Playtime: ", "Weather: Bin Room, Mr Flint", "Reading: Keep out of classrooms"]);
    let forbids = |game, rule: &str| school_rules(&built_in(game, "()")).contains(&rule.into());
    assert!(forbids("old_mill", "No jumping.") && !forbids("summer_term", "No jumping."));
    assert!(forbids("summer_term", "No stinkbombs.") && !forbids("old_mill", "No stinkbombs."));
}

#[test]
fn an_errand_names_the_step_that_it_holds_up() {
    let mut pupil = Pupil::new("old_mill", CALM, 1);
    let step = pupil.goal().text;
    pupil.tap(Action::SitStand, 12);
    assert!(pupil.is_on("GetUp"));
    assert_eq!(pupil.goal().progress, Some(Progress::Then(step)));
}

#[test]
fn one_step_from_a_shield_the_arrow_gives_way_to_the_jump_if_keys_are_forgiving() {
    let mut pupil = Pupil::new("old_mill", CALM, 1);
    let is_a_step_away = |pupil: &Pupil| pupil.goal().way.is_some_and(|way| way.steps() == 1);
    pupil.obey_until(3000, |pupil| pupil.is_on("HitShields") && is_a_step_away(pupil));
    let (guide, goal) = (pupil.guide(), pupil.goal());
    assert_eq!(guide.key_towards(&goal, true), None);
    assert!(guide.key_towards(&goal, false).is_some());
    assert_eq!(guide.prompt(Some(&goal), true).unwrap().action, Some(Action::Jump));
    pupil.tap(Action::Jump, 30);
    assert!(pupil.school.shields().any(|(shield, _)| shield.flashing));
}

#[test]
fn losing_a_chair_is_explained() {
    let mut pupil = Pupil::new("old_mill", CALM, 1);
    let (room, chairs) = pupil.school.game().chairs.get_key_value(&id("BinRoom")).unwrap();
    let back = Point::new(*chairs.last().unwrap(), pupil.school.game().rooms[room].y);
    pupil.idle_until(3000, |pupil| pupil.is_on("GoToLesson"));
    pupil.school.tweak(Tweak::Move(pupil.school.game().hero_id(), back));
    pupil.tap(Action::SitStand, 20);
    pupil.idle_until(2000, |pupil| pupil.school.hero().body.pose != Pose::SittingOnChair);
    assert_eq!(pupil.remarks, [Remark::Unseated]);
}

#[test]
fn the_catapults_range_is_shown_only_when_it_is_needed_and_too_close_is_said() {
    let mut pupil = Pupil::new("old_mill", CALM, 1);
    pupil.school.tweak(Tweak::FlashMostShields);
    pupil.obey_until(9000, |pupil| pupil.is_on("GetLetters"));
    let (hero, teacher) = (pupil.school.game().hero_id(), pupil.goal().destination.unwrap().who.unwrap());
    pupil.school.tweak(Tweak::Move(hero, Point::new(40, 17)));
    for (x, words) in [(43, "Too close!"), (50, "Fire with")] {
        pupil.school.tweak(Tweak::Move(teacher, Point::new(x, 17)));
        let (guide, goal) = (pupil.guide(), pupil.goal());
        assert_eq!(guide.firing_range(&goal), Some(Interval::new(6, 12)));
        assert!(guide.prompt(Some(&goal), true).unwrap().words.starts_with(words));
    }
    let pupil = Pupil::new("old_mill", CALM, 1);
    assert_eq!(pupil.guide().firing_range(&pupil.goal()), None);
}

#[test]
fn no_hint_speaks_of_a_clue_or_a_code_before_it_is_known() {
    for game in ["old_mill", "summer_term"] {
        let mut pupil = Pupil::new(game, CALM, 1);
        for step in pupil.guide().plan() {
            (0..5).for_each(|_| pupil.notebook.ask_for_hint(step.id));
            for text in pupil.guide().hints(step.id).0.into_iter().chain(pupil.guide().advice(step.id)) {
                assert!(!text.contains("??") && !text.contains("Write the word"), "{text}");
            }
        }
    }
}

#[test]
fn the_safe_beats_a_lesson_once_its_key_is_in_hand_and_its_door_is_open() {
    let mut pupil = Pupil::new("summer_term", &format!("{CALM}, {UNTOUCHABLE}"), 1);
    pupil.idle_until(9000, |pupil| pupil.is_on("GoToLesson"));
    let game = pupil.school.game().clone();
    let outside = game.nearest_floor_spot(game.safe.as_ref().unwrap().at + Point::new(8, 0));
    for tweak in [Tweak::Move(game.hero_id(), outside), Tweak::ShutDoors(false)] {
        pupil.school.tweak(tweak);
    }
    assert!(pupil.is_on("GoToLesson"));
    pupil.school.tweak(Tweak::Give(Item::SafeKey));
    assert!(pupil.is_on("DashForSafe"));
}
