use skoolyard_guide::{Fact, Notebook, Remark};
use skoolyard_sim::{Action, Event, Item, Lock, Meddling};

use crate::pupil::{CALM, Pupil, id};

const HISTORY: &str =
    r#"timetable: ["Creak-WhiteRoom"], settings: (max_lines: 2000000000, questions_chance: 1.0)"#;

#[test]
fn it_holds_what_was_said_in_class_and_survives_a_save() {
    let mut pupil = Pupil::new("skool_daze", HISTORY, 1);
    pupil.obey_until(5000, |pupil| pupil.notebook.facts().len() == 2);
    let known = &pupil.school.game().questions[&id("CREAK")].topics[0].facts;
    assert!(pupil.notebook.facts().iter().all(|Fact(year, battle)| known.contains(&(*year, *battle))));
    let clue = pupil.notebook.clue(id("CREAK")).unwrap();
    assert!(known.iter().any(|(_, battle)| *battle == clue.heard));
    assert_eq!(pupil.remarks, [Remark::ClueNoted(clue.heard)]);

    let saved = serde_json::to_string(&pupil.notebook).unwrap();
    assert_eq!(serde_json::from_str::<Notebook>(&saved).unwrap(), pupil.notebook);
}

#[test]
fn a_truant_learns_nothing() {
    let deaf = r#"lists: { "WhiteRoom-Swot": [SitStill] }"#;
    let mut pupil = Pupil::new("skool_daze", &format!("{HISTORY}, {deaf}"), 1);
    pupil.hold(&[], 5000);
    assert!(pupil.notebook.facts().is_empty() && pupil.notebook.clue(id("CREAK")).is_none());
    assert!(pupil.guide().parts(Lock::Safe).iter().all(|(_, part)| part.is_none()));
}

/// One teacher stands so many columns ahead of the hero, who can reach the only shield from where he is.
fn shooting_gallery(game: &str, teacher: &str, columns: i32, more: &str) -> Pupil {
    let fields = format!(
        r#"hero: {{ "HERO": (at: (44, 17), facing: Left) }}, timetable: ["Still"], lessons: {{ "Still": () }},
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
        let mut pupil = shooting_gallery("skool_daze", teacher, 11, &more);
        if is_lit {
            pupil.tap(Action::Jump, 16);
        }
        pupil.tap(Action::FireCatapult, 70);
        (pupil.notebook.part(Lock::Safe, id(teacher)).is_some(), pupil.remarks)
    };
    assert_eq!(after_a_shot("WITHIT", 32, true), (true, vec![]));
    assert_eq!(after_a_shot("WITHIT", 32, false), (false, vec![Remark::ShieldsFirst(id("WITHIT"))]));
    assert_eq!(after_a_shot("WITHIT", 36, true), (false, vec![Remark::TooFar(id("WITHIT"))]));
    assert_eq!(after_a_shot("CREAK", 32, true), (false, vec![Remark::WantsAnswer(id("CREAK"))]));

    let mut pupil = shooting_gallery("back_to_skool", "WITHIT", 8, "settings: (view_start: 32)");
    pupil.school.meddle(Meddling::Give(Item::WaterPistol));
    pupil.tap(Action::FireCatapult, 70);
    assert!(matches!(pupil.remarks[..], [Remark::WantsSoaking(..)]), "{:?}", pupil.remarks);
}

#[test]
fn no_desk_is_searched_twice_and_the_stinkbombs_are_remembered() {
    let mut pupil =
        Pupil::new("back_to_skool", &format!(r#"{CALM}, desks: (only: {{ "BlueRoom": [11, 13, 15] }})"#), 2);
    pupil.obey_until(9000, |pupil| pupil.school.pockets().pistol.is_some());
    let searched = pupil.notebook.desks_searched();
    assert!(!searched.is_empty() && searched.iter().all(|desk| [11, 13, 15].contains(&desk.x)));
    assert_eq!(pupil.notebook.stinkbomb_desk().is_some(), pupil.school.pockets().stinkbombs > 0);

    pupil.idle_until(40, |pupil| pupil.school.actor(id("DeskLid")).unwrap().body.hidden);
    pupil.obey_until(100, |pupil| pupil.school.hero().body.pose.is_standing());
    pupil.tap(Action::DumpWaterPistol, 12);
    assert_eq!(pupil.guide().next_step().unwrap().id, id("FindPistol"));
    assert_eq!(pupil.notebook.desks_searched(), []);
    pupil.obey_until(9000, |pupil| pupil.school.events().contains(&Event::Got { item: Item::WaterPistol }));
}
