use skoolyard_guide::{Fact, Notebook, Remark};
use skoolyard_loader::testing::built_in;
use skoolyard_sim::{Action, Event, Item, Lock, Tweak};

use crate::pupil::{CALM, Pupil, id};

const NATURE: &str = r#"timetable: ["Nature"], settings: (max_lines: 2000000000, questions_chance: 1.0)"#;

#[test]
fn it_holds_what_was_said_in_class_and_survives_a_save() {
    let mut pupil = Pupil::new("old_mill", NATURE, 1);
    pupil.obey_until(5000, |pupil| pupil.notebook.facts().len() == 2);
    let known = &pupil.school.game().questions[&id("QUILL")].topics[0].facts;
    assert!(pupil.notebook.facts().iter().all(|Fact(young, grown)| known.contains(&(*young, *grown))));
    let clue = pupil.notebook.clue(id("QUILL")).unwrap();
    assert!(known.iter().any(|(_, grown)| *grown == clue.heard));
    assert_eq!(pupil.remarks, [Remark::ClueNoted(clue.heard)]);

    pupil.notebook.ask_for_hint(id("WriteWord"));
    let (hints, _) = pupil.guide().hints(id("WriteWord"));
    assert!(
        hints[0].contains("What did I rear as a boy?") && hints[0].contains(clue.heard.as_str()),
        "{hints:?}"
    );

    let saved = serde_json::to_string(&pupil.notebook).unwrap();
    assert_eq!(serde_json::from_str::<Notebook>(&saved).unwrap(), pupil.notebook);
}

#[test]
fn a_clue_is_noted_though_the_game_no_longer_lists_its_fact() {
    let mut pupil = Pupil::new("old_mill", NATURE, 1);
    let (_, drawn) = pupil.school.special_fact(id("QUILL")).unwrap();
    let other_facts = r#"questions: { "QUILL": (topics: { "Young": (facts: [("kid", "goat")]) }) }"#;
    pupil.school.reload(built_in("old_mill", &format!("({NATURE}, {other_facts})")));
    pupil.obey_until(5000, |pupil| pupil.notebook.clue(id("QUILL")).is_some());
    assert_eq!(pupil.remarks, [Remark::ClueNoted(drawn)]);
}

#[test]
fn a_truant_learns_nothing() {
    let deaf = r#"lists: { "SackRoom:Swot": [SitStill] }"#;
    let mut pupil = Pupil::new("old_mill", &format!("{NATURE}, {deaf}"), 1);
    pupil.hold(&[], 5000);
    assert!(pupil.notebook.facts().is_empty() && pupil.notebook.clue(id("QUILL")).is_none());
    assert!(pupil.guide().parts(Lock::Safe).iter().all(|(_, part)| part.is_none()));
}

/// One teacher stands so many columns ahead of the hero, who can reach the only shield from where he is.
fn shooting_gallery(game: &str, teacher: &str, columns: i32, more: &str) -> Pupil {
    let fields = format!(
        r#"hero: {{ "HERO": (at: (44, 17), facing: Left) }}, timetable: ["Still"],
        characters: {{ "{teacher}": (at: ({}, 17), facing: Left) }}, {more}"#,
        44 - columns
    );
    Pupil::new(game, &fields, 1)
}

#[test]
fn it_says_why_a_felled_teacher_gave_no_letter() {
    let after_a_shot = |teacher, view, is_lit| {
        let more = format!(
            "shields: [(at: (44, 16), score: 1)], settings: (view_start: {view}, scroll_margin_left: 0)"
        );
        let mut pupil = shooting_gallery("old_mill", teacher, 11, &more);
        if is_lit {
            pupil.tap(Action::Jump, 16);
        }
        pupil.tap(Action::FireCatapult, 70);
        (pupil.notebook.part(Lock::Safe, id(teacher)).is_some(), pupil.remarks)
    };
    assert_eq!(after_a_shot("FLINT", 32, true), (true, vec![]));
    assert_eq!(after_a_shot("FLINT", 32, false), (false, vec![Remark::ShieldsFirst(id("FLINT"))]));
    assert_eq!(after_a_shot("FLINT", 36, true), (false, vec![Remark::TooFar(id("FLINT"))]));
    assert_eq!(after_a_shot("QUILL", 32, true), (false, vec![Remark::WantsAnswer(id("QUILL"))]));

    let mut pupil = shooting_gallery("summer_term", "FLINT", 8, "settings: (view_start: 32)");
    pupil.school.tweak(Tweak::Give(Item::WaterPistol));
    pupil.tap(Action::FireCatapult, 70);
    assert!(matches!(pupil.remarks[..], [Remark::WantsSoaking(..)]), "{:?}", pupil.remarks);
}

#[test]
fn no_desk_is_searched_twice_and_the_stinkbombs_are_remembered() {
    let mut pupil =
        Pupil::new("summer_term", &format!(r#"{CALM}, desks: (only: {{ "SackRoom": [10, 12, 14] }})"#), 2);
    pupil.obey_until(9000, |pupil| pupil.school.pockets().pistol.is_some());
    let searched = pupil.notebook.desks_searched();
    assert!(!searched.is_empty() && searched.iter().all(|desk| [10, 12, 14].contains(&desk.x)));
    assert_eq!(pupil.notebook.stinkbomb_desk().is_some(), pupil.school.pockets().stinkbombs > 0);

    pupil.idle_until(40, |pupil| pupil.school.actor(id("DeskLid")).unwrap().body.hidden);
    pupil.obey_until(100, |pupil| pupil.school.hero().body.pose.is_standing());
    pupil.tap(Action::DumpWaterPistol, 12);
    assert_eq!(pupil.guide().next_step().unwrap().id, id("FindPistol"));
    assert_eq!(pupil.notebook.desks_searched(), []);
    pupil.obey_until(9000, |pupil| pupil.school.events().contains(&Event::Got { item: Item::WaterPistol }));
}
