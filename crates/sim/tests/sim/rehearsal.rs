//! What a rehearsal finds.

use skoolyard_content::{Id, Point};
use skoolyard_sim::{Rehearsal, Trouble, rehearse};

use crate::lessons::class;
use crate::player::games;
use crate::scene::SceneBuilder;

fn troubles(stage: SceneBuilder) -> Vec<(&'static str, usize, Trouble)> {
    let hitches = rehearse(&stage.with("settings: (lesson_length: 600)").build()).hitches;
    hitches.into_iter().map(|hitch| (hitch.who.as_str(), hitch.command, hitch.trouble)).collect()
}

#[test]
fn whole_games_go_without_a_hitch() {
    for game in games() {
        assert_eq!(rehearse(&game), Rehearsal::default(), "{}", game.title);
    }
}

#[test]
fn a_wall_or_a_door_that_nobody_opens_is_in_the_way() {
    for (table, extra) in [("walls", ""), ("doors", ", shut: true")] {
        let stage = SceneBuilder::new("old_mill")
            .with(&format!(r#"{table}: {{ "New": (x: 30, rows: (14, 20){extra}) }}"#));
        let stage = stage.put("QUILL", (20, 17), "Right", r#"Say("Off I go"), GoToXY(40, 17),"#);
        assert_eq!(troubles(stage), [("QUILL", 1, Trouble::Blocked(Id::new("New")))]);
    }
}

#[test]
fn a_journey_can_be_too_long_for_the_period() {
    let stage = SceneBuilder::new("old_mill").put("QUILL", (1, 3), "Right", "GoToXY(90, 3),");
    assert_eq!(troubles(stage), [("QUILL", 0, Trouble::TooFar(Point::new(90, 3)))]);
}

#[test]
fn a_class_with_no_swot_never_starts() {
    assert_eq!(troubles(class()), []);
    assert_eq!(
        troubles(class().with(r#"lists: { "OTTO's": [SitStill] }"#)),
        [("FLINT", 1, Trouble::ClassNeverStarts)]
    );
}

#[test]
fn a_rehearsal_that_would_take_too_long_says_what_it_left_out() {
    let lessons = Vec::from_iter((0..20_000).map(|number| format!("\"Playtime-{number}x\"")));
    let rows: String =
        lessons.iter().map(|lesson| format!("{lesson}: (cast: {{ \"*\": \"Idle\" }}),")).collect();
    let day =
        format!("settings: (lesson_length: 60), lessons: {{ {rows} }}, timetable: [{}]", lessons.join(","));
    let left_out = rehearse(&SceneBuilder::new("old_mill").with(&day).build()).left_out;
    assert!((1..lessons.len()).contains(&left_out.len()), "{}", left_out.len());
    assert_eq!(left_out.last(), Some(&Id::new("Playtime-19999x")));
}
